import compileall
import gc
import signal

import pytest
from hypothesis import HealthCheck, settings

import dragonbee
from dragonbee import language
from dragonbee.storage.home import Home
from dragonbee.ui.appearance import Appearance
from scripts.translations import compile_all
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
    # Where Python is told to keep no bytecode, every program that a test starts would compile the game again.
    compileall.compile_dir(dragonbee.__path__[0], quiet=2)
    if not hasattr(config, "workerinput"):
        compile_all()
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
    for name in (
        "NO_COLOR",
        "LANGUAGE",
        "LC_ALL",
        "LC_CTYPE",
        "LC_MESSAGES",
        "SSH_CONNECTION",
        "SSH_TTY",
        "SSH_CLIENT",
    ):
        monkeypatch.delenv(name, raising=False)
    for name in ("TMUX", "TMUX_PANE", "STY", "ZELLIJ", "KONSOLE_VERSION", "WT_SESSION"):
        monkeypatch.delenv(name, raising=False)
    language.speak()
    return Home.under(folder)


@pytest.fixture
def pictures_on(monkeypatch):
    look = Appearance.look
    monkeypatch.setattr(Appearance, "look", lambda *args: look(*args)._replace(cell=(6, 12), outlet="kitty"))


@pytest.fixture
def quick_results(monkeypatch):
    """Moped's score is counted up at once, and a match's result comes with no time to admire the fields."""
    for delay in ("result._LINE_SECONDS", "versus.page._SECONDS_TO_RESULT"):
        monkeypatch.setattr(f"dragonbee.moped.screens.{delay}", 0.001)


@pytest.fixture(autouse=True, scope="session")
def interrupts_are_heard():
    """A shell's background job ignores Ctrl+C, and the programs under test would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    """Hundreds of apps come and go, and looking for their garbage so often takes a tenth of the time."""
    gc.set_threshold(50_000)
