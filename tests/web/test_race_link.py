"""One browser profile wins and shares, and another races the link to the end."""

import pytest

from dragonbee.games import GAMES
from dragonbee.session.sharing import code_of, read_code
from dragonbee.ui.shell.guards import QUIET_SECONDS
from tests.support.chromium import Window
from tests.support.dragon import keys_for
from tests.support.friends import dragon_win
from tests.support.web import Server

pytestmark = pytest.mark.slow


def win(window):
    won = dragon_win().game
    window.wait_for("Tiles 144")
    keys = "".join(keys_for(won.deal.board, won.log))
    window.page.evaluate("(keys) => dragonbee.terminal.input(keys)", keys)
    window.wait_for("You win")


def test_a_shared_link_is_raced_in_another_profile(launch):
    with Server() as server:
        browser = launch()
        profile = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
        first = Window(profile, f"{server.url}?graphics=off&race={code_of(dragon_win())}")
        first.wait_for("Ann")
        first.page.reload()
        first.wait_for("Ann")
        win(first)
        first.page.wait_for_timeout(1000 * QUIET_SECONDS)
        first.click_on("Share")
        first.wait_for("?race=")
        first.wait_until(lambda: first.page.evaluate("navigator.clipboard.readText()"))
        link = first.page.evaluate("navigator.clipboard.readText()").split()[-1]
        first.page.close()

        second = Window(browser.new_context(), f"{link}&graphics=off")
        win(second)
        second.wait_for(f": {read_code(link, GAMES).result}")
        assert second.errors == []
    assert server.errors == ""
