import signal

import pytest
from hypothesis import HealthCheck, settings

from dragonbee.storage.home import Home
from dragonbee.ui.appearance import Appearance
from tests.support.unix import WINDOWS, SkipOnWindows

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure(config):
    if WINDOWS:
        config.pluginmanager.register(SkipOnWindows())


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a player's folder of its own, and the same terminal."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DRAGONBEE_HOME", str(folder))
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in ("NO_COLOR", "LC_ALL", "LC_CTYPE", "SSH_CONNECTION", "SSH_TTY", "SSH_CLIENT"):
        monkeypatch.delenv(name, raising=False)
    return Home.under(folder)


@pytest.fixture
def pictures_on(monkeypatch):
    look = Appearance.look
    monkeypatch.setattr(Appearance, "look", lambda *args: look(*args)._replace(cell=(6, 12), outlet="kitty"))


@pytest.fixture(autouse=True, scope="session")
def interrupts_are_heard():
    """A shell's background job ignores Ctrl+C, and the programs under test would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
