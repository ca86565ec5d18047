"""Names and notes are shown whole, a refusal says why, and nothing is spoken of that is not there."""

import pytest

from dragonbee.ui import routes
from dragonbee.ui.records.score_table import ScoreTable
from dragonbee.ui.widgets.menu import Note
from tests.support import every_screen, saves
from tests.support.app import playing
from tests.support.screens import stock
from tests.support.stick import Stick

NAME = "Maximiliana Voss"


def words_in(game, widget):
    x, y, width, height = widget.region
    return " ".join(line[x : x + width] for line in game.text.splitlines()[y : y + height]).split()


@pytest.mark.parametrize(("size", "touch"), [((44, 42), True), ((80, 24), False), ((170, 48), False)])
async def test_the_hiscores_are_drawn_once_with_whole_names_and_notes(size, touch, home, monkeypatch):
    saves.win(home, saves.dragon(3, 123456), 5000.0, NAME)
    fills, fill = [], ScoreTable._fill
    monkeypatch.setattr(ScoreTable, "_fill", lambda table: (fills.append(table), fill(table)))
    async with playing(routes.home, size=size, app_class=every_screen.app_with(touch)) as game:
        await every_screen.do(game, routes.hiscores, saves.dragon())
        page = game.page.pane
        assert NAME in game.text and len(fills) == 1
        assert page.scores.virtual_size.width <= page.scores.size.width <= page.scores.virtual_size.width + 1
        entry = page.scores.current
        variants = page.model.records.variants
        page.model.entries = [entry._replace(marks=("repeated", "helped"), variants=tuple(variants))]
        await game.settle()
        assert words_in(game, page._note) == page._note.content.split()
        assert page._note.content.endswith(f"{list(variants.values())[-1]}.")


async def test_every_note_of_the_settings_is_whole_on_a_phone():
    async with playing(routes.settings, size=(44, 30), app_class=every_screen.app_with(True)) as game:
        for item in game.page.menu.items():
            assert words_in(game, game.page.query_one(Note)) == item.note.split()
            await game.press("down")


async def test_save_as_asks_again_for_a_blank_name():
    async with playing("dragon", "--deal", 7) as game:
        await game.press("v", "backspace", "enter")
        assert "It needs a name." in game.text
        await game.press("x", "enter")
        await game.wait_for("Saved as x")


@pytest.mark.slow
@pytest.mark.parametrize("part", every_screen.PARTS)
async def test_no_screen_speaks_of_a_joystick_that_is_not_there(part, home):
    stock(home)
    async with playing(size=(100, 50)) as game:
        # These two list the layout of that name.
        screens = [name async for name in part(game) if "joystick" in game.text.lower()]
        assert set(screens) <= {"picker", "tour-map"}


async def test_a_joystick_is_spoken_of_while_it_is_plugged_in():
    async with playing("dragon", "--deal", 7) as game:
        stick = Stick(game)
        await game.press("v")
        assert "dial it in" in game.text
        await game.press("escape")
        stick.fed.disconnect(0)
        await game.press("v")
        assert "Save as" in game.text and "dial it in" not in game.text
