"""Faults that players have met in similar games, where no test of one area covers the whole case."""

import pytest

from dragonbee.dragon.drawing.characters.board import draw_tile
from dragonbee.dragon.drawing.characters.geometry import SIZES
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.tiles import FACES, KIND_OF
from dragonbee.drawing.canvas import Box, Canvas
from dragonbee.drawing.themes.colour import Depth
from dragonbee.drawing.themes.library import default_theme
from dragonbee.moped.drawing.characters.shapes import draw_shape
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.drawing.geometry import SIZES as SHAPE_SIZES
from dragonbee.moped.field import COLOURS
from tests.support.app import playing
from tests.support.commands import call
from tests.support.dragon import opening, row_of
from tests.support.looks import look_of

UNPLAYABLE = {
    "an odd number": 'layers = ["[][][]"]',
    "no deal can clear": 'layers = ["[]", "[]"]',
    "not valid TOML": 'layers = ["[]',
}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def cells(sheet):
    return {(x, y): cell for y, row in enumerate(sheet.rows) for x, cell in enumerate(row)}


def to_the_eye(canvas):
    """The glyphs, less any that are drawn in the colour of their own paper."""
    return tuple(" " if cell.ink == cell.paper else cell.char for row in canvas.rows for cell in row)


@pytest.mark.parametrize("size", ["medium", "large"])
async def test_the_tile_under_the_mouse_is_the_one_drawn_there_however_the_board_is_scrolled(home, size):
    write(home.settings, f'tile_size = "{size}"\nreduced_motion = true')
    async with playing("dragon", "--deal", 7) as game:
        widget, model, corners, lit = game.page.board_widget, game.page.model, set(), set()
        for turn in ((0, 0), (1, 1), (-99, -99), (99, 99)):
            widget.scroll_by(*turn)
            before = cells(widget.sheet)
            corners.add(widget.corner)
            hit = {place: widget.tile_at(*place) for place in before}
            for tile, place in {tile: place for place, tile in hit.items() if tile is not None}.items():
                last = model.cursor
                await game.hover(*place)
                after = cells(widget.sheet)
                assert model.cursor == tile
                changed = {hit[place] for place in after if after[place] != before[place]}
                assert changed <= {last, tile}
                before, lit = after, lit | changed
        assert (len(corners) >= 3, len(lit) > 40) == (True, True)


async def test_a_blocked_tile_under_the_mouse_looks_different_from_a_free_one(home):
    write(home.settings, 'tile_size = "small"\nreduced_motion = true')
    async with playing(opening(row_of("b1 b1 b1 b1"))) as game:
        marks = []
        for tile in (1, 0):
            await game.hover(*game.cell_of(tile))
            marks.append(("[1‖]" in game.text, "×1‖×" in game.text))
        assert marks == [(False, True), (True, False)]


async def test_the_clock_stays_stopped_at_a_dead_end_through_a_theme_change_and_a_resize():
    async with playing(opening(row_of("b1 d1 b1 d1", "c1 c1"))) as game:
        model = game.page.model
        await game.press("space", "s", "space")
        await game.wait_for("No moves left")
        stopped_at = model.session.seconds
        for change in (
            game.resize(130, 40),
            game.press("escape"),
            game.press("t"),
            game.resize(10, 3),
            game.resize(80, 24),
        ):
            await change
            assert (model.session.running, model.session.seconds) == (False, stopped_at)


@pytest.mark.parametrize("cause", UNPLAYABLE)
async def test_an_odd_layout_in_the_settings_gives_the_dragon_and_a_message(home, cause):
    write(home.layouts / "odd.toml", UNPLAYABLE[cause])
    write(home.settings, 'layout = "odd"')
    async with playing("dragon") as game:
        await game.wait_for("Playing the dragon layout instead")
        assert game.page.model.board.layout == DRAGON


@pytest.mark.parametrize("cause", UNPLAYABLE)
def test_an_odd_layout_on_the_command_line_is_refused(tmp_path, cause):
    result = call("dragon", "--layout", write(tmp_path / "odd.toml", UNPLAYABLE[cause]))
    assert (result.returncode, "odd.toml" in result.stderr, cause in result.stderr) == (1, True, True)


@pytest.mark.parametrize("font", ["unicode", "ascii"])
@pytest.mark.parametrize("depth", [Depth.INDEXED, Depth.SIXTEEN, Depth.NONE])
def test_every_kind_and_shape_differs_with_few_colours_or_none(depth, font):
    look = look_of(default_theme(depth), depth, font)
    for size in SIZES.values():
        kinds = {(to_the_eye(draw_tile(face, size, look)), KIND_OF[face]) for face in FACES}
        assert len({drawing for drawing, _ in kinds}) == len(kinds) >= 36
    for size in SHAPE_SIZES:
        drawings = set()
        for colour in COLOURS:
            canvas = Canvas(size.width, size.height, look.palette.of(MopedColours).lane)
            draw_shape(canvas, Box(0, 0, size.width, size.height), look, colour)
            drawings.add(to_the_eye(canvas))
        assert len(drawings) == 5
