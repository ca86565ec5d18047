"""Each screen at 80x24, as a picture in __snapshots__ that a browser or a diff viewer shows."""

import time
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from tests.support import saves
from tests.support.app import playing
from tests.support.svg import SvgSnapshot, svg_of

DRAGON = ("dragon", "--deal", 7)
SCREENS = {
    "home": ((), []),
    "settings": ((), ["up", "up", "space"]),
    "new-game": ((), ["down", "down", "space"]),
    "dragon": (DRAGON, []),
    "dragon-microbee-colour": ((*DRAGON, "--theme", "microbee-colour"), []),
    "dragon-microbee-green": ((*DRAGON, "--theme", "microbee-green"), []),
    "dragon-not-free": (DRAGON, ["s", "space"]),
    "dragon-paused": (DRAGON, ["p"]),
    "dragon-menu": (DRAGON, ["m"]),
    "dragon-question": (DRAGON, ["q"]),
    "dragon-rules": (DRAGON, ["?"]),
    "dragon-keys": (DRAGON, ["?", "right"]),
    "dragon-tiles": (DRAGON, ["?", "left"]),
    "moped-options": (("moped",), ["space"]),
    "moped-rules": (("moped", "--deal", 7), ["?"]),
    "moped": (("moped", "--deal", 7), []),
    "match": (("moped", "--deal", 7, "--versus", "human"), []),
    "picker": ((), ["down", "down", "space", "down", "space"]),
    "hiscores": ((), ["up", "up", "up", "space"]),
    "saves": ((), ["up", "up", "up", "up", "space"]),
}


@pytest.fixture(autouse=True)
def stopped_clocks(monkeypatch):
    noon = datetime(2026, 3, 1, 12, tzinfo=UTC)
    monkeypatch.setattr("dragonbee.storage.autosave.now", lambda: noon)
    monkeypatch.setattr("dragonbee.storage.saves.now", lambda: noon)
    monkeypatch.setattr("dragonbee.ui.game_model.time", SimpleNamespace(monotonic=lambda: 0.0))
    with monkeypatch.context() as zone:
        zone.setenv("TZ", "UTC")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize("name", SCREENS)
async def test_screen(name, home, snapshot):
    home.settings.parent.mkdir(parents=True)
    home.settings.write_text('format = 1\nreduced_motion = true\nsound = "off"\n')
    if name in ("hiscores", "saves"):
        for number, player in enumerate(("Ann", "Bob", "Cy"), 1):
            saves.win(home, saves.dragon(3, number), 50.0 + 20 * number, player)
        saves.put(home, saves.moped(1), name="Monday")
    start, keys = SCREENS[name]
    async with playing(*start) as game:
        await game.press(*keys)
        assert svg_of(game.strips) == snapshot.use_extension(SvgSnapshot)
