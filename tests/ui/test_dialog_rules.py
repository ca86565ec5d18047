"""What every dialog must get right, on Dragon and the shared pages."""

import re

import pytest
from textual import events

from dragonbee.dragon.screens.page import DragonPage
from dragonbee.drawing.canvas import width_of
from dragonbee.games import GAMES
from dragonbee.storage.saves import SaveStore
from dragonbee.storage.settings import SettingsStore
from dragonbee.ui import routes
from dragonbee.ui.home import HomePage
from dragonbee.ui.records.saves import SavesPage
from dragonbee.ui.shell import guards
from tests.support.app import playing
from tests.support.dragon import opening, row_of
from tests.support.every_screen import do
from tests.support.saves import dragon, entries, put, win

ROWS = row_of("b1 b2 b2 b1", "d1 d2 d2 d1")
# On each of these, ONE_MOVE takes the last two tiles.
DEAD_END, LAST_PAIR = row_of("b1 d1 b1 d1", "c1 c1"), row_of("c1 c1")
ONE_MOVE = " s "
TRAP = row_of("b1 d1 b1 d1", "b1", "b1")
JOINED_NAMES = ["क्\u200dषमा", "र्\u200cया", "👩\u200d💻 Ann", "❤\ufe0f Bo"]

# The board, or None for the home screen; the way in; the heading; and the words of the way out.
DIALOGS = [
    (ROWS, ["n"], "New game?", "No"),
    (ROWS, ["r"], "Restart?", "No"),
    (ROWS, ["q"], "Quit?", "No"),
    (ROWS, ["v"], "A name for this game", "Cancel"),
    (ROWS, ["m"], "Back to the game", "Back to the game"),
    (ROWS, ["m", "Get help"], "Count the tiles left", "Back"),
    (ROWS, ["m", "Get help", "Show me"], "Show me?", "No"),
    (ROWS, ["m", "Options"], "Difficulty", "Esc Back"),
    (ROWS, ["?"], "How to play", "Esc Back"),
    (DEAD_END, ONE_MOVE, "Shuffle the tiles", "Look at the board"),
    (TRAP, [*" e ", "Show the move"], "Rewind to here", "Back"),
    (LAST_PAIR, ONE_MOVE, "You win!", "Home"),
    (None, ["Dragon  "], "Difficulty", "Esc Back"),
    (None, ["Dragon  ", "Number"], "A number from", "Cancel"),
    (None, ["Dragon  ", "Layout  "], "Choose a layout", "Esc Back"),
    (None, ["Dragon  ", "Layout  ", "Search"], "Part of a layout", "Cancel"),
    (None, ["Settings"], "Done", "Esc Back"),
    (None, ["Settings", "Your name"], "For the hiscore tables", "Cancel"),
    (None, ["Saved games"], "Rename", "Esc Back"),
    (None, ["Saved games", "  Rename  "], "A name for this game", "Cancel"),
    (None, ["Saved games", "Delete"], "Delete?", "No"),
    (None, ["Saved games", "Replay"], "Move ", "Esc Leave"),
    (None, ["Records"], "Won clean", "Esc Back"),
    (None, ["Records", "Hiscores", "Ann"], "Play this deal again", "Back"),
]


@pytest.fixture
def hurried(monkeypatch):
    """However slow the machine, each input follows hard on the last."""
    monkeypatch.setattr(guards, "QUIET_SECONDS", 60)
    monkeypatch.setattr(guards, "DOUBLE_CLICK_SECONDS", 60)


def place_of(game, words):
    """The last place where the words stand by themselves, passing over the rows below a dialog."""
    bottom = game.page.frame.region.bottom if game.page.is_modal else None
    lines = reversed(list(enumerate(game.text.split("\n")[:bottom])))
    pattern = rf"(?<!\w){re.escape(words)}(?![a-z])"
    return next((found.start(), y) for y, line in lines if (found := re.search(pattern, line)))


def saves_page(app):
    routes.home(app)
    app.open(SavesPage())


async def test_a_slip_onto_r_and_more_play_does_not_restart():
    async with playing(opening(ROWS)) as game:
        model = game.page.model
        await game.press(*" a ", *"rs ", "d", "enter")
        assert ("Restart?" in game.text, model.board.count) == (True, 6)


async def test_a_spare_space_at_a_dead_end_does_nothing(hurried):
    async with playing(opening(DEAD_END)) as game:
        model = game.page.model
        await game.press(*ONE_MOVE, *" x ")
        assert ("Shuffle the tiles" in game.text, model.game.done) == (True, 1)
        assert game.page.menu.current.label == "Backup one move"


async def test_after_a_moment_of_quiet_a_name_can_start_with_a_play_key(home):
    async with playing(opening(LAST_PAIR)) as game:
        await game.press(*ONE_MOVE)
        await game.stop_playing()
        await game.press(*"Dee", "enter")
    assert [entry.name for entry in entries(home)] == ["Dee"]


async def test_a_double_click_leaves_a_tile_selected(hurried):
    async with playing(opening(ROWS)) as game:
        await game.clicks(*game.cell_of(0), 2)
        assert game.page.model.selected == 0


@pytest.mark.parametrize(("answer", "left"), [("Yes", 1), ("No", 2)])
async def test_a_double_click_on_an_answer_to_delete_resumes_nothing(home, hurried, answer, left):
    for number in (7, 8):
        put(home, dragon(1, number))
    async with playing(saves_page) as game:
        await game.clicks(*place_of(game, "Delete"), 2)
        await game.wait_for("Delete?")
        await game.clicks(*place_of(game, answer), 2)
        assert (type(game.page), len(SaveStore(home, GAMES).listing().games)) == (SavesPage, left)


@pytest.mark.parametrize(
    ("board", "way_in", "heading", "way_out"), DIALOGS, ids=[f"{n} {row[2]}" for n, row in enumerate(DIALOGS)]
)
async def test_the_mouse_can_leave_and_escape_does_the_same(
    home, monkeypatch, board, way_in, heading, way_out
):
    monkeypatch.setattr(guards, "QUIET_SECONDS", 0)
    win(home)
    outcomes, begin = [], opening(board) if board else routes.home
    async with playing(begin) as game:
        for by_mouse in (True, False):
            if outcomes:
                await do(game, begin)
            first = game.page
            for step in way_in:
                await (game.press if len(step) == 1 else game.click_on)(step)
            await game.wait_for(heading)
            dialog = game.page
            await (game.click(*place_of(game, way_out)) if by_mouse else game.press("escape"))
            assert dialog not in game.app.pages
            outcomes.append(([type(page) for page in game.app.pages], board and first.model.board))
    assert outcomes[0] == outcomes[1]


@pytest.mark.parametrize(
    ("board", "keys", "label", "page"),
    [
        (DEAD_END, [], "Look at the board", DragonPage),
        (LAST_PAIR, [], "Home", HomePage),
    ],
)
async def test_escape_stands_beside_what_it_does(board, keys, label, page):
    async with playing(opening(board)) as game:
        await game.press(*ONE_MOVE, *keys)
        assert re.search(f"{label} +Esc", game.text)
        await game.press("escape")
        assert type(game.page) is page


async def test_arrows_and_tab_leave_a_field_alone_and_only_a_pad_dials():
    async with playing(opening(ROWS)) as game:
        await game.press("v", *"Monday")
        field = game.page.field
        for away, back in (("down", "up"), ("up", "down"), ("tab", "shift+tab")):
            await game.press(away)
            assert (field.value, field.has_focus) == ("Monday", False)
            await game.press(back)
            assert (field.value, field.has_focus) == ("Monday", True)
        await game.press("end", "left", "left", "left", "s", "right", "delete", "end")
        assert field.value == "Monsdy"
        await game.stop_playing()
        await game.app.perform("down", pad=0)
        assert field.value == "MonsdX"


@pytest.mark.parametrize(
    ("name", "pasted"),
    [*((name, False) for name in JOINED_NAMES), (JOINED_NAMES[0] + JOINED_NAMES[2], True)],
    ids=ascii,
)
async def test_a_name_keeps_its_joiners_and_does_not_tear_the_row(home, name, pasted):
    async with playing(opening(LAST_PAIR)) as game:
        await game.press(*ONE_MOVE)
        await game.stop_playing()
        if pasted:
            game.app.post_message(events.Paste(name))
        await game.press(*("" if pasted else name))
        for keys in ([], ["enter"], [*["down"] * 4, "enter"]):
            await game.press(*keys)
            await game.wait_for(name)
            assert {width_of(line) for line in game.text.split("\n")} == {80}
    assert ([entry.name for entry in entries(home)], SettingsStore(home, GAMES).settings.name) == (
        [name],
        name,
    )


@pytest.mark.parametrize("size", [(80, 22), (160, 48)])
async def test_a_notice_never_covers_the_board(home, size):
    SettingsStore(home, GAMES).update(reduced_motion=True)
    async with playing("dragon", "--deal", 7, size=size) as game:
        rows = game.page.board_widget.region.bottom
        before = game.text.split("\n")[:rows]
        for words in ("Short.", "A long story. " * 40):
            game.app.notices.withdraw("")
            game.app.notice(words, trouble=True)
            await game.wait_for(words[:12])
            assert game.text.split("\n")[:rows] == before


async def test_the_hiscore_cursor_stays_on_its_entry_when_another_score_arrives(home):
    marked = win(home, seconds=10, name="Ann")
    for seconds, name in ((20, "Bo"), (30, "Cy")):
        win(home, seconds=seconds, name=name)
    async with playing(lambda app: routes.hiscores(app, marked=marked)) as game:
        await game.press("up", "down")
        assert game.page.pane.scores.current.name == "Bo"
        win(home, seconds=5, name="Newcomer")
        await game.wait_for("Newcomer")
        assert (game.page.pane.scores.current.name, game.page.pane.scores.has_focus) == ("Bo", True)
