"""The page, by keys, the mouse and a stick with one button."""

import pytest

from dragonbee.drawing.themes.colour import Colour, contrast
from dragonbee.errors import DragonbeeError
from dragonbee.session.player import Player
from dragonbee.ui.records.page import RecordsPage
from tests.support import every_screen
from tests.support.app import playing
from tests.support.saves import dragon, entries, moped, put, win
from tests.support.sessions import Headless
from tests.support.stick import Stick


def records(app):
    app.open(RecordsPage())


def line_with(words, game):
    return next(" ".join(line.split()) for line in game.text.splitlines() if words in line)


def won(home):
    return [report.games.won for report in Headless(home).records().games]


@pytest.fixture
def wins(home):
    for seconds in (200, 190, 100):
        win(home, seconds=seconds)
    win(home, dragon(3, 8).hinted(), 60)
    win(home, moped(2))


async def test_it_opens_on_the_plot_of_the_board_last_won(wins):
    async with playing() as game:
        await game.click_on("Records")
        await game.wait_for("Getting faster")
        assert game.page.pane.progress.plot.data == [200, 190, 100, 90]
        assert "Row 4 4 3 1:30" in line_with("│ Row ", game)
        assert "Won with help 1" in line_with("Won with help", game)
        assert "Mean of 2: 1:35, was 3:15" in game.text
        await game.press("down", "up")
        assert game.page.pane.progress.plot.data == []


async def test_one_tap_shows_a_rows_plot_and_another_its_hiscores(wins):
    async with playing(records) as game:
        await game.click_on("Shuffled easy")
        await game.wait_for("Shuffled easy, on Row")
        await game.click_on("Shuffled easy  ")
        await game.wait_for("row layout, easy deals")
        assert game.page.pane.scores.has_focus


async def test_a_recent_game_is_replayed_while_its_save_is_kept(wins, home):
    async with playing(records) as game:
        await game.click_on("Recent")
        await game.click_on("won with help")
        await game.click_on("Watch the replay")
        await game.wait_for("of 3")
        await game.press("escape")
        for path in home.saves.glob("finished-*"):
            path.unlink()
        await game.click_on("won with help")
        await game.wait_for("no longer kept")
        assert isinstance(game.page, RecordsPage) and "▸" not in game.text


async def test_a_game_that_was_put_down_is_played_on(home):
    with Headless(home) as player:
        player.resume(put(home, dragon(1))).tick()
    async with playing(records) as game:
        await game.press("d", "d", "x", "space", "space")
        assert "Tiles 4" in game.text


async def test_clearing_asks_and_no_play_key_answers(wins, home):
    async with playing(records) as game:
        await game.click_on("Clear")
        await game.press("space", "left", "enter", "n")
        assert won(home) == [4, 1]
        await game.press("space", "y")
        assert (won(home), len(entries(home))) == ([0, 1], 5)
        assert "Row" not in game.text and "Clear" not in game.text
        await game.press("tab", "tab")
        assert "Level 1" in game.text and "Row" not in game.text


async def test_a_refusal_to_clear_is_told(wins, monkeypatch):
    def refuse(*_):
        raise DragonbeeError("the disk is read-only")

    monkeypatch.setattr(Player, "clear_statistics", refuse)
    async with playing(records) as game:
        await game.click_on("Clear")
        await game.press("y")
        await game.wait_for("read-only")


async def test_one_button_reaches_every_tab_and_clears_a_table(wins, home):
    async with playing(records) as game:
        stick, tabs = Stick(game), []
        for _ in range(3):
            await stick.push("right")
            tabs.append(game.page.tab)
        assert tabs == ["moped", "recent", "hiscores"]
        await stick.push("down", "right")
        assert game.page.pane.model.table.key == "moped-1"
        await stick.push("up", "up", "right", "fire")
        await game.wait_for("Clear the table?")
        await stick.push("left", "fire")
        assert ({entry.table.kind for entry in entries(home)}, won(home)) == ({"dragon"}, [4, 1])
        await game.wait_for("No wins here yet")


async def test_the_players_own_keys_turn_the_tabs(home):
    home.settings.parent.mkdir(parents=True, exist_ok=True)
    home.settings.write_text('format = 1\n[keys]\nleft = ["right"]\nright = ["left"]\n')
    async with playing(records) as game:
        await game.press("right")
        assert game.page.tab == "hiscores"


@pytest.mark.parametrize(
    ("size", "touch"), [((80, 24), False), ((44, 20), False), ((44, 42), True), ((90, 20), True)]
)
async def test_every_tab_fits(wins, size, touch):
    async with playing(records, size=size, app_class=every_screen.app_with(touch)) as game:
        assert all(label in game.text for label in game.page.records.games[0].figures)
        for words in ("Shuffled easy", "Level 1", "won with help", "Ann"):
            await game.wait_for(words)
            table = game.page.pane.table
            assert table.virtual_size.width <= table.size.width
            assert all(label in game.text for label in ("Dragon", "Moped", "Recent", "Hiscores", "Back"))
            await game.press("tab")


@pytest.mark.parametrize("keys", ["x", "ddx", "sx", "sxx"])
async def test_every_word_can_be_read_after_each_change_of_theme(wins, keys):
    async with playing(records) as game:
        await game.press(*keys)
        for theme in game.app.appearance.library.names():
            await game.press("t")
            game.app.notices.withdraw("")
            await game.settle()
            table = game.page.pane.table
            for strip in game.strips[table.region.y : table.region.bottom]:
                for text, style, _ in strip.crop(table.region.x, table.region.right):
                    colours = (Colour(*each.get_truecolor()) for each in (style.color, style.bgcolor))
                    terminals_own = style.color.is_default or style.bgcolor.is_default
                    assert text.isspace() or terminals_own or contrast(*colours) > 2.5, (theme, text, style)
