"""The visitor's app in this process: codes, paths, themes and limits."""

import asyncio
import re
from functools import partial

import pytest
from textual import events

from dragonbee.dragon.drawing.tilesets.library import BUILT_IN
from dragonbee.dragon.events import Take
from dragonbee.dragon.screens.result import DragonResult
from dragonbee.games import GAMES
from dragonbee.storage.settings import SettingsStore
from dragonbee.ui import routes
from dragonbee.web import hooks
from dragonbee.web.hooks import PageReported
from dragonbee.web.launch import _race_by_link
from dragonbee.web.textual_web import TextualWebApp
from dragonbee.web.visitors import Visitors
from tests.support.app import playing
from tests.support.saves import build_in_the_row, dragon, win
from tests.support.stages import win_on_screen
from tests.support.visitors import visiting
from tests.support.web import visitors_saves

CODE = re.compile(r"\w{4}-\w{4}-\w{4}")


def by_code(*start):
    return playing(
        *start,
        app_class=lambda host, _, look, opens: TextualWebApp(Visitors(host), look, opens, 0),
    )


async def test_a_code_brings_back_the_games_and_the_settings(home):
    async with by_code("dragon") as first:
        code = CODE.search(first.text)[0]
        await first.press("enter", "t")
        first.page.send(Take(*first.page.session.board.pairs[0]))
        theme = first.app.look.palette.name
    async with by_code("dragon") as later:
        assert code not in later.text
        assert "Tiles 144" in later.text
        await later.press("down", "enter", *"ABC", "enter")
        assert "twelve letters" in later.text
        await later.press(*"0000-0000-0000", "enter")
        assert "No games are kept" in later.text
        await later.press(*code.lower().replace("-", " "), "enter")
        await later.wait_for("Tiles 142")
        assert later.app.look.palette.name == theme != "jade"
        await later.press("escape")
        await later.click_on("Your code")
        assert code in later.text
    assert len(visitors_saves(home)) == 1
    assert not home.saves.exists()
    assert not home.settings.exists()


async def test_a_code_can_be_dialled_with_a_stick(home):
    Visitors(home).home("BAAA-AAAA-AAAA").saves.mkdir(parents=True)
    async with by_code() as visit:
        await visit.stop_playing()
        for action in ("down", "fire", "right", "up", *["right"] * 11, "fire"):
            await visit.app.perform(action, 0)
        assert visit.app.secret == "BAAA-AAAA-AAAA"


async def test_changing_code_later_keeps_the_games_under_the_first(home):
    Visitors(home).home("AAAA-AAAA-AAAA").saves.mkdir(parents=True)
    async with by_code("dragon") as visit:
        first = visit.app.secret
        await visit.press("enter", "escape")
        await visit.click_on("Your code")
        await visit.press("down", "enter", *"A" * 12, "enter")
        assert "Continue" not in visit.text
    assert visitors_saves(home)[0].path.parent == Visitors(home).home(first).saves


@pytest.mark.parametrize("page", ["Saved games", "Records", "Settings", "Dragon  "])
async def test_no_page_shows_a_path_even_when_every_file_is_damaged(home, page):
    own = Visitors(home).home("t")
    own.saves.mkdir(parents=True)
    for path in (own.saves / "broken.toml", own.settings, own.hiscores, own.statistics):
        path.write_text("= not TOML")
    async with visiting() as visit:
        await visit.click_on(page)
        shown = visit.text + "".join(notice.text for notice in visit.app.notices)
    assert "settings.toml" in shown
    assert not re.search(r"/home|visitors|pytest|[0-9a-f]{16}", shown)


async def test_the_hosts_theme_is_only_for_those_who_have_not_chosen(home):
    async with visiting("--theme", "amiga") as visit:
        assert visit.app.look.palette.name == "amiga"
    SettingsStore(Visitors(home).home("t"), GAMES).update(theme="paper")
    async with visiting("--theme", "amiga") as visit:
        assert visit.app.look.palette.name == "paper"


async def test_what_a_visitor_stores_is_bounded(home, monkeypatch):
    monkeypatch.setattr("dragonbee.storage.room.QUOTA", 60_000)
    async with visiting("dragon") as visit:
        for name in "abcdefghijklmnopqrst":
            await visit.press("v", name, "enter")
            if list(visit.app.notices)[-1].trouble:
                break
        assert "Not saved" in list(visit.app.notices)[-1].text
    assert sum(path.stat().st_size for path in Visitors(home).home("t").saves.iterdir()) <= 60_000


async def test_hiscores_show_other_visitors_and_not_the_host(home, monkeypatch):
    build_in_the_row(monkeypatch)
    win(Visitors(home).home("another"), name="Ann")
    win(home, name="Host")
    async with visiting(lambda app: routes.hiscores(app, dragon())) as visit:
        assert "Ann" in visit.text
        assert "Host" not in visit.text


async def test_the_hosts_tiles_are_for_those_who_have_not_chosen_and_a_choice_is_never_a_path(home):
    async with visiting("--tiles", "bold") as visit:
        assert visit.app.look.tiles == "bold"
    SettingsStore(Visitors(home).home("t"), GAMES).update(tiles=str(BUILT_IN["bold"]))
    async with visiting("--tiles", "bold") as visit:
        await visit.wait_for("there is no tile set")
        assert visit.app.look.tiles == ""


async def test_a_visitor_is_not_sent_to_settings_toml(home):
    async with visiting(routes.settings) as visit:
        await visit.press("up")
        assert "Done" in visit.text
        assert "toml" not in visit.text


GAMES_IN_PLAY = [("dragon",), ("moped",), ("moped", "--versus", "human")]


@pytest.mark.parametrize("game", GAMES_IN_PLAY)
async def test_silence_pauses_and_says_so_but_a_move_that_was_on_its_way_plays_on(home, game):
    async with visiting(*game, "--deal", "1") as visit:
        await visit.press("space", *["enter"] * ("human" in game))
        session = visit.page.session
        visit.app.on_page_reported(PageReported(["silence", 40.0]))
        await visit.wait_until(lambda: "paused" in visit.text.lower(), "a pause")
        assert (session.running, visit.page.model.hidden) == (False, True)
        await visit.press("left")
        assert (session.running, visit.page.model.hidden) == (True, False)


@pytest.mark.parametrize("game", GAMES_IN_PLAY)
async def test_once_the_network_is_back_its_pause_is_like_any_other(home, game, monkeypatch):
    async with visiting(*game, "--deal", "1") as visit:
        await visit.press("space", *["enter"] * ("human" in game))
        session = visit.page.session
        with monkeypatch.context() as at_once:
            at_once.setattr(visit.app, "set_timer", lambda _, then: then())
            for report in (["silence", 40.0], ["contact"]):
                visit.app.on_page_reported(PageReported(report))
        before = session.summary.facts["position"]
        await visit.press("left")
        assert session.paused
        await visit.press("space")
        assert (session.running, session.summary.facts["position"]) == (True, before)


async def test_only_play_keeps_a_seat(home):
    async with visiting("dragon") as visit:
        app, before = visit.app, visit.app._played_at
        for report in (["hidden"], ["cell", ""], ["pad", ["events", 0, [[3, 0, 2000]]]]):
            app.on_page_reported(PageReported(report))
        await app.perform("left", 0)
        await app.on_event(events.MouseMove(None, 5, 5, 0, 0, 0, False, False, False))
        assert app._played_at == before
        await app.perform("fire", 0)
        assert app._played_at > before


async def test_ctrl_z_pauses(home):
    async with visiting("dragon") as visit:
        await visit.press("ctrl+z")
        assert visit.page.model.paused


async def test_pictures_are_bounded_whatever_the_page_asks_for(monkeypatch):
    monkeypatch.setenv("DRAGONBEE_CELL", "24x48")
    async with visiting() as visit:
        assert visit.app.look.cell == (24, 48)
        await visit.resize(100, 30)
        assert visit.app.look.cell is None


async def test_a_bad_links_reason_stays_until_it_is_dismissed():
    async with playing(partial(_race_by_link, code="DB1-AAAA", otherwise=routes.home)) as game:
        assert "That link cannot be raced" in game.text and "cut short" in game.page.query_one(".lead").spoken
        assert not game.app.notices
        await game.click_on("OK")
        assert len(game.app.pages) == 1 and "Race a friend" in game.text


async def test_a_celebration_in_pictures_goes_no_faster_than_the_page_shows_it(monkeypatch):
    told = []
    monkeypatch.setattr(hooks, "tell_page", lambda _, kind, *detail: told.append(kind))
    monkeypatch.setattr(DragonResult, "celebration_seconds", 600)
    async with visiting("dragon", "--tour", 1) as visit:
        visit.app.post_message(PageReported(["cell", "8x16"]))
        await visit.wait_until(lambda: visit.app.look.cell)
        visit.app.call_later(win_on_screen, visit.app)
        for frames in (1, 2):
            await visit.wait_until(lambda frames=frames: told.count("shown?") >= frames)
            await asyncio.sleep(6 * DragonResult.frame_seconds)
            assert told.count("shown?") == frames
            visit.app.post_message(PageReported(["shown"]))
