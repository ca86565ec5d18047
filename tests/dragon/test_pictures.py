"""Dragon's board in real pixels."""

import io
from itertools import combinations, product
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from dragonbee.dragon.board import Board
from dragonbee.dragon.drawing.characters.board import BoardView
from dragonbee.dragon.drawing.pictures.board import PicturePainter
from dragonbee.dragon.drawing.pictures.displays import show_fountain
from dragonbee.dragon.drawing.previews import PREVIEWS, layout_preview
from dragonbee.dragon.layout import DRAGON, Layout, members
from dragonbee.dragon.layouts.library import open_library
from dragonbee.dragon.tiles import GONE
from dragonbee.drawing.canvas import Box, Canvas
from dragonbee.storage.home import Home
from tests.support.app import playing
from tests.support.dragon import solved_deal
from tests.support.layouts import AWKWARD
from tests.support.looks import look_of, scattered

MICROBEES = ("microbee-colour", "microbee-green", "microbee-amber", "microbee-white")
THEMES = ("jade", "paper", "amiga", "high-contrast", "terminal", *MICROBEES)
BUILT_IN = [entry.playable() for entry in open_library(Home.under(Path(__file__))).entries]
CELLS = [(6, 12), (7, 17), (8, 16), (9, 21), (10, 20), (13, 24), (17, 36), (24, 52)]
ROOMS = [(44, 14), (60, 18), (80, 21), (120, 27), (157, 40), (200, 49)]
BOARD = scattered()
FREE = BOARD.free
BUSY = BoardView(BOARD, FREE[8], FREE[0], FREE[1:3], FREE[3:5], 40, dim_blocked=True)


def pictured(theme="jade", cell=(10, 20), **more):
    return look_of(theme)._replace(cell=cell, **more)


def painter_of(theme="jade", layout=DRAGON, **more):
    return PicturePainter(layout, 80, 21, pictured(theme, **more))


def changed(before, after):
    rects = list(after.changes_since(before))
    return (
        *(min(rect[i] for rect in rects) for i in (0, 1)),
        *(max(rect[i] for rect in rects) for i in (2, 3)),
    )


def seen_in_each_cell(painter, board):
    """Renders the painter's own sprites, with each body in a colour that numbers its tile."""
    picture, (across, down) = painter.picture(BoardView(board, hidden=True)), painter.look.cell
    waiting = {}
    for tile in members(board.present):
        waiting.setdefault(painter.corners[tile], []).append(tile)
    shadows, masks = {shadow.stamp for shadow in painter._shadows}, {}
    numbers = Image.new("I", picture[:2], -1)
    for x, y, stamp in picture.sprites:
        if stamp not in shadows:
            if stamp not in masks:
                masks[stamp] = stamp.image.getchannel("A").point([0] * 128 + [255] * 128, "1")
            numbers.paste(waiting[x, y].pop(0), (x, y), masks[stamp])
    cells = product(range(painter.width), range(painter.height))
    return {(x, y): numbers.getpixel((x * across + across // 2, y * down + down // 2)) for x, y in cells}


def check_clicks(layout, cell, room, theme, taken):
    painter, board = PicturePainter(layout, *room, pictured(theme, cell)), scattered(layout, taken)
    seen = seen_in_each_cell(painter, board)
    hit = {place: painter.tile_at(board, *place) for place in seen}
    case = layout.name, cell, room, theme
    assert hit == {place: None if tile < 0 else tile for place, tile in seen.items()}, case
    assert set(board.free) <= set(hit.values()), case


@pytest.mark.parametrize("theme", ["jade", "microbee-colour"])
@pytest.mark.parametrize(("cell", "room"), list(zip(CELLS, ROOMS[:3] * 3, strict=False)))
def test_the_tile_hit_is_the_tile_seen_and_every_free_tile_can_be_hit(cell, room, theme):
    check_clicks(DRAGON, cell, room, theme, cell[0] * 2)


@pytest.mark.slow
@pytest.mark.parametrize("cell", CELLS)
def test_clicks_on_every_layout_at_many_sizes(cell):
    for turn, layout in enumerate([*BUILT_IN, *AWKWARD], CELLS.index(cell)):
        theme = "microbee-green" if turn % 7 < 3 else "jade"
        check_clicks(layout, cell, ROOMS[turn % len(ROOMS)], theme, turn % 5 * len(layout.slots) // 8)


@pytest.mark.parametrize("cell", [(6, 12), (9, 21), (24, 52)])
def test_a_free_tile_at_the_bottom_of_a_well_can_be_hit(cell):
    walls = [(x, y, z) for x, y, z in product((0, 2, 4), (0, 2, 4), range(16)) if (x, y) != (2, 2)]
    well = Layout.of("well", [*(slot for slot in walls if slot != (0, 2, 0)), (2, 2, 0)])
    for room in ((44, 5), (44, 14)):
        check_clicks(well, cell, room, "jade", 0)


def test_the_dragon_fits_80_by_24_with_a_margin_and_a_huge_layout_scrolls():
    painter = painter_of()
    assert (painter.width, painter.height) == (80, 21)
    assert painter.shape.height >= 48
    edge = [(x, y) for x, y in product(range(80), range(21)) if x in (0, 79)]
    assert {painter.tile_at(BOARD, *place) for place in edge} == {None}
    assert painter_of(layout=next(each for each in AWKWARD if each.name == "widest")).width > 80


def test_a_window_shows_that_part_of_the_whole():
    painter = PicturePainter(DRAGON, 44, 14, pictured(), "medium")
    part = painter.picture(BUSY, Box(13, 5, 44, 14)).render()
    assert part == painter.picture(BUSY).render((130, 100, 570, 380))


@pytest.mark.parametrize("theme", ["jade", "microbee-green"])
def test_paused_no_face_shows(theme):
    views = (
        BUSY._replace(board=scattered(seed=seed), hidden=True, leaving=((0, f"b{seed}"),)) for seed in (1, 2)
    )
    one, other = (painter_of(theme).picture(view).render() for view in views)
    assert one == other


@pytest.mark.parametrize("theme", ["jade", "high-contrast", "microbee-colour", "microbee-green"])
def test_highlights_differ_in_more_than_colour(theme):
    painter, tile = painter_of(theme), FREE[0]
    marks = [
        {},
        {"cursor": tile},
        {"cursor": tile, "cursor_lit": False},
        {"selected": tile},
        {"refused": tile},
    ]
    marks += [{"hinted": (tile,)}, {"twins": (tile,)}]
    pictures = [painter.picture(BoardView(BOARD, **mark)).render((0, 0, 250, 90)) for mark in marks]
    stark = [picture.convert("L").point(lambda level: 255 * (level > 110)) for picture in pictures]
    for one, other in combinations(stark, 2):
        assert ImageChops.difference(one, other).histogram()[255] >= 20


@pytest.mark.parametrize("theme", THEMES)
def test_dimming_changes_the_blocked_tiles_only(theme):
    painter = painter_of(theme)
    plain, dimmed = (painter.picture(BoardView(BOARD, dim_blocked=dim)).render() for dim in (False, True))
    for tile, same in ((0, True), (1, False)):
        x, y = painter.corners[tile]
        face = x, y, x + 36, y + 36
        assert (plain.crop(face) == dimmed.crop(face)) is same


@pytest.mark.parametrize("theme", MICROBEES)
def test_a_microbee_shows_only_its_own_colours(theme):
    painter = painter_of(theme)
    image = painter.picture(BUSY._replace(leaving=((0, "f1"),), faded=0.4)).render()
    assert {colour for _, colour in image.getcolors()} <= {each[:3] for each in painter.look.palette.allowed}


def test_a_step_and_a_flash_change_little():
    painter = painter_of()
    start, step = (painter.picture(BoardView(BOARD, tile)) for tile in (FREE[8], FREE[8] + 1))
    left, top, right, bottom = changed(start, step)
    assert right - left < 2.3 * painter.shape.width
    assert bottom - top < 1.4 * painter.shape.height
    step.render((left, top, right, bottom)).save(png := io.BytesIO(), "PNG")
    assert png.tell() < 20_000
    left, top, right, bottom = changed(start, painter.picture(BoardView(BOARD, FREE[8], cursor_lit=False)))
    assert max(right - left, bottom - top) <= 20


@pytest.mark.parametrize("theme", ["jade", "microbee-colour"])
def test_patches_through_a_game_add_up_to_a_fresh_picture(theme):
    painter, board = painter_of(theme), BOARD
    shown = painter.picture(BoardView(board))
    image = shown.render()
    while board.count > 100:
        tile, faces = board.free[-1], list(board.faces)
        leaving, faces[tile] = ((tile, faces[tile]),), GONE
        board = Board(DRAGON, tuple(faces))
        view = BoardView(board, board.free[3], leaving=leaving, faded=0.4)
        before, shown = shown, painter.picture(view)
        for rect in shown.changes_since(before):
            image.paste(shown.render(rect), rect[:2])
    assert image == painter_of(theme).picture(view).render()


@pytest.mark.parametrize("theme", ["jade", "microbee-green"])
@pytest.mark.parametrize("size", [(1, 1), (9, 3), (30, 9)])
def test_small_pictures_fill_their_cells_exactly(size, theme):
    look, fountain = pictured(theme), Canvas(*size, look_of().palette.ui.panel)
    show_fountain(fountain, look, 5)
    for canvas in (
        fountain,
        PREVIEWS.showpiece(*size, look),
        *(layout_preview(each, *size, look) for each in AWKWARD),
    ):
        [(box, picture)] = canvas.pictures
        assert box == (0, 0, *size)
        assert picture.render().size == (10 * size[0], 20 * size[1])
        assert picture.sprites or size == (1, 1)


@pytest.mark.parametrize("size", ["auto", "large"])
async def test_a_clicked_pair_fades_away(pictures_on, size):
    settings = Home.find().settings
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text(f'format = 1\ntile_size = "{size}"\n')
    async with playing("dragon", "--deal", 7) as game:
        widget, faded = game.page.board_widget, []
        widget.watch(widget, "faded", lambda share: faded.append(share), init=False)
        for tile in solved_deal(7)[1][0]:
            game.page.model.cursor = tile
            await game.settle()
            await game.click(*game.cell_of(tile))
        assert game.page.model.board.count == 142
        await game.wait_until(lambda: not widget.glowing)
        assert faded == [0.2, 0.4, 0.6, 0.8, 1]
        assert (widget.corner != (0, 0)) is (size == "large")
        [(box, picture)] = widget.sheet.pictures
        assert picture[:2] == (6 * box.width, 12 * box.height) == (6 * 80, 12 * widget.size.height)


def test_an_upright_phone_has_a_fountain_of_more_than_two_tiles():
    fountain = Canvas(48, 42, look_of().palette.ui.panel)
    show_fountain(fountain, pictured("jade"), 5)
    [(_, picture)] = fountain.pictures
    assert len(picture.sprites) >= 6
