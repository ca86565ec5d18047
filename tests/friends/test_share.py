"""Share in a terminal."""

import pytest

from dragonbee.ui import routes
from dragonbee.ui.friends.clipboard import how_to_select, is_local_mac
from tests.support import every_screen, saves
from tests.support.app import playing
from tests.support.friends import dragon_win


@pytest.mark.parametrize("size", [(80, 24), (44, 30)])
async def test_the_rows_of_the_code_hold_nothing_else_and_ctrl_c_copies(size, home):
    saves.put(home, dragon_win().game, name="Won")
    async with playing(size=size) as game:
        await every_screen.do(game, routes.share, game.app.player.saves.find("Won"))
        share = game.page.share
        assert share.code in "".join(map(str.rstrip, game.text.splitlines()))
        assert game.text.isascii() and "Done" in game.text
        game.app.copy_to_clipboard("")
        await game.press("ctrl+c")
        assert (game.app.return_code, game.app.clipboard) == (None, share.text)
        await game.press("escape", "ctrl+c")
        assert game.app.return_code == 0


@pytest.mark.parametrize(
    ("platform", "environ", "hold", "copy", "pbcopy"),
    [
        ("linux", {}, "Shift", "Ctrl+Shift+C", False),
        ("linux", {"WT_SESSION": "1"}, "Shift", "Ctrl+C", False),
        ("win32", {}, "Shift", "Ctrl+C", False),
        ("darwin", {"TERM_PROGRAM": "Apple_Terminal"}, "Fn", "Cmd+C", True),
        ("darwin", {"TERM_PROGRAM": "iTerm.app"}, "Option", "Cmd+C", True),
        ("linux", {"SSH_TTY": "1", "LC_TERMINAL": "iTerm2"}, "Option", "Cmd+C", False),
        ("darwin", {"SSH_TTY": "1"}, "Shift (on a Mac, Option)", "choose Copy", False),
    ],
)
def test_the_advice_fits_the_system_that_the_player_sits_at(platform, environ, hold, copy, pbcopy):
    advice = how_to_select(environ, platform)
    assert advice.startswith(f"If not, hold {hold},") and advice.endswith(f"{copy}.")
    assert is_local_mac(environ, platform) == pbcopy
