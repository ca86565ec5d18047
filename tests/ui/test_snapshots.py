"""The text of each screen at 80x24, and a digest of its colours."""

import zlib

import pytest

from dragonbee.ui.kit.view import View
from tests.support.app import playing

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
}


@pytest.mark.parametrize("name", SCREENS)
async def test_screen(name, home, snapshot):
    home.settings.parent.mkdir(parents=True)
    home.settings.write_text('format = 1\nreduced_motion = true\nsound = "off"\n')
    start, keys = SCREENS[name]
    async with playing(*start) as game:
        await game.press(*keys)
        cells = repr([view.sheet.rows for view in game.page.query(View)])
        lines = [line.rstrip() for line in game.text.split("\n")]
        assert "\n".join([*lines, f"colours {zlib.crc32(cells.encode()):08x}"]) == snapshot
