"""One browser profile wins and shares, and another races the link to the end."""

import pytest

from dragonbee.games import GAMES
from dragonbee.session.sharing import code_of, read_code
from dragonbee.ui.shell.guards import QUIET_SECONDS
from tests.support.chromium import Window
from tests.support.dragon import keys_for
from tests.support.fingers import Phone
from tests.support.friends import dragon_win
from tests.support.web import Server
from tests.web.test_chromium import picture

pytestmark = pytest.mark.slow

AS_ON_A_PHONE_OVER_HTTP = """
delete Navigator.prototype.clipboard;
navigator.share = async ({ text }) => (window.sent = [navigator.userActivation.isActive, text]);
"""


def win(window):
    won = dragon_win().game
    window.wait_for("Not now")
    window.press("Enter")
    keys = "".join(keys_for(won.deal.board, won.log))
    window.page.evaluate("(keys) => dragonbee.terminal.input(keys)", keys)
    window.wait_for("You win")


def copied_from_the_panel(window):
    """The browser has granted nothing, so the clipboard is read by pasting."""
    page = window.page
    page.get_by_role("button", name="Copy").click()
    page.get_by_text("Copied.").wait_for()
    page.evaluate("document.getElementById('share').append(document.createElement('textarea'))")
    pad = page.locator("#share textarea").last
    pad.press("Control+v")
    return window.wait_until(pad.input_value)


def test_a_shared_link_is_raced_in_another_profile(launch):
    with Server() as server:
        browser = launch()
        first = Window(browser.new_context(), f"{server.url}?graphics=off&race={code_of(dragon_win())}")
        first.wait_for("Ann")
        first.page.reload()
        first.wait_for("Ann")
        win(first)
        first.page.wait_for_timeout(1000 * QUIET_SECONDS)
        first.click_on("Share")
        link = copied_from_the_panel(first).split()[-1]
        first.page.close()

        second = Window(browser.new_context(), f"{link}&graphics=off")
        win(second)
        second.wait_for(f": {read_code(link, GAMES).result}")
        assert second.errors == []
    assert server.errors == ""


def test_a_phone_has_the_share_sheet_and_copies_over_plain_http(launch):
    with Server() as server:
        phone = Phone(launch, "about:blank", 844, 390, 1)
        page = phone.page
        page.add_init_script(AS_ON_A_PHONE_OVER_HTTP)
        page.goto(f"{server.url}?graphics=off&race={code_of(dragon_win())}")
        # The keys that win are those of a board that has not turned.
        win(phone)
        page.set_viewport_size({"width": 390, "height": 844})
        phone.wait_until(lambda: phone.size[0] < 80 and "Hiscores" in phone.text)
        phone.rest(QUIET_SECONDS)
        phone.tap_on("Share")
        page.get_by_role("button", name="Send").tap()
        picture(phone, "share-panel")
        assert page.evaluate("window.sent") == [True, copied_from_the_panel(phone)]
        page.get_by_role("button", name="Done").tap()
        phone.wait_until(lambda: "Done" not in phone.text and "Hiscores" in phone.text)
        assert not page.locator("#share").is_visible() and phone.errors == []
