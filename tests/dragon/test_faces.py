"""What is on the tiles, in every theme, size and glyph set."""

import unicodedata
from itertools import pairwise, product

import pytest

from dragonbee.dragon.board import Board
from dragonbee.dragon.drawing.characters.board import BoardPainter, BoardView, draw_tile
from dragonbee.dragon.drawing.characters.face import Piece, draw_face
from dragonbee.dragon.drawing.characters.geometry import EVERY_SIZE, SIZES, Exposure
from dragonbee.dragon.drawing.characters.symbols import label, picture
from dragonbee.dragon.drawing.characters.thumbnail import thumbnail
from dragonbee.dragon.drawing.characters.tones import tones_of
from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.tiles import BAMBOOS, DOTS, FACES, KIND_OF
from dragonbee.drawing.canvas import width_of
from dragonbee.drawing.themes.colour import TERMINAL_DEFAULT, Colour, Depth, contrast
from dragonbee.drawing.themes.library import BUILT_IN
from tests.support.dragon import board_of, row_of
from tests.support.looks import FONTS, cells_of, look_of, scattered

BOARD = scattered(taken=20)
LARGE_SIZES = [size for size in EVERY_SIZE if size.name == "large"]
CONSOLE_SYMBOLS = set("•☼♣↑↓→←")
"""In the PC's font, though Python's cp437 has control codes in their places."""


def busy_view(board=BOARD, **changes):
    free = board.free
    blocked = next(tile for tile in range(144) if board.faces[tile] != "--" and tile not in free)
    gone = board.faces.index("--")
    view = BoardView(board, free[0], free[1], free[2:4], free[4:6], blocked, ((gone, "b5"),))
    return view._replace(**changes)


def size_id(size):
    return f"{size.width}x{size.height}+{size.rise_x}"


def check_drawing(look, size):
    painter = BoardPainter(DRAGON, size, look)
    views = (busy_view(), busy_view(cursor=busy_view().refused, refused=None, dim_blocked=True))
    views += (busy_view(cursor_lit=False),)
    canvases = [*map(painter.paint, views), thumbnail(BOARD, 40, 12, look)]
    for canvas in canvases:
        assert {width_of(line) for line in canvas.lines()} == {canvas.width}
    palette = look.palette
    for cell in set().union(*map(cells_of, canvases)):
        if cell.char.isalnum() or (cell.char and cell.char in "‖#♣☼¤↑↓→←[]?!»«×"):
            assert contrast(cell.ink, cell.paper) >= 4.5, cell
        if palette.allowed and not look.console:
            assert {cell.ink, cell.paper} <= {*palette.allowed, palette.of(DragonColours).table}, cell
        if palette.depth in (Depth.SIXTEEN, Depth.INDEXED):
            most = 16 if palette.depth is Depth.SIXTEEN else 256
            assert cell.ink.code < most and cell.paper.code < most, cell
        assert cell.ink.code != TERMINAL_DEFAULT or cell.char == " ", cell
        assert cell.ink != cell.paper or cell.char == " " or not palette.monochrome, cell


@pytest.mark.parametrize("depth", Depth)
@pytest.mark.parametrize("theme", BUILT_IN)
def test_rows_are_even_text_is_readable_and_colours_are_the_themes_own(theme, depth):
    # The slow test below takes every combination; this one takes a different few for each theme.
    turn = BUILT_IN.index(theme) + list(Depth).index(depth)
    for place, size in enumerate((SIZES["small"], EVERY_SIZE[2 + 5 * turn % 13])):
        check_drawing(look_of(theme, depth, FONTS[(turn + place) % 4]), size)


@pytest.mark.slow
@pytest.mark.parametrize("theme", BUILT_IN)
def test_the_same_in_every_size_and_glyph_set(theme):
    for depth in Depth if theme == "jade" else list(Depth)[1:]:
        for font in FONTS:
            for size in EVERY_SIZE:
                check_drawing(look_of(theme, depth, font), size)
                check_faces(look_of(theme, depth, font), size)


def inked(rows):
    """The cells of a face, as a player sees them: a blank has no ink."""
    return tuple(cell if cell.char != " " else cell._replace(ink=cell.paper) for row in rows for cell in row)


def check_faces(look, size):
    tones, exposure = tones_of(look), Exposure(0, (1 << size.width * size.height) - 1)

    def drawn(face, free):
        return inked(draw_face(Piece(face, tones.paper(0, 5, free, False), exposure, free=free), size, tones))

    for free in (True, False):
        blank, kinds = drawn(None, free), {}
        for face in FACES:
            cells = drawn(face, free)
            marked = [cell for cell, bare in zip(cells, blank, strict=True) if cell != bare]
            assert any(contrast(cell.ink, cell.paper) >= 3 for cell in marked), f"{face} is blank"
            filled = sum(cell.paper != bare.paper for cell, bare in zip(cells, blank, strict=True))
            assert filled < len(cells) / 2, f"{face} is solid"
            assert kinds.setdefault(cells, KIND_OF[face]) == KIND_OF[face]
    free, blocked = drawn("c5", True), drawn("c5", False)
    if tones.monochrome:
        assert {cell.paper for cell in drawn(None, False)} == {free[-1].paper} == {look.palette.ui.background}
        assert any(cell.bold for cell in free) and not any(cell.bold for cell in blocked)
        assert (
            contrast(free[-1].ink, blocked[-1].ink) > 1.7 if tones.dims else free[-1].char != blocked[-1].char
        )
    else:
        assert contrast(free[1].paper, blocked[1].paper) >= 1.7 or look.console
        assert free[1].paper.luminance > blocked[1].paper.luminance


@pytest.mark.parametrize("theme", BUILT_IN)
def test_no_face_is_blank_or_solid_any_two_kinds_differ_and_free_differs_from_blocked(theme):
    # Every theme meets every size and glyph set; the slow test below adds every depth to each.
    depths = list(Depth)
    for turn, size in enumerate(EVERY_SIZE, BUILT_IN.index(theme)):
        for place, font in enumerate(FONTS):
            check_faces(look_of(theme, depths[(turn + place) % 4], font), size)


@pytest.mark.parametrize("font", FONTS)
@pytest.mark.parametrize("size", EVERY_SIZE, ids=size_id)
def test_a_half_covered_tile_shows_its_whole_label(size, font):
    look = look_of(font=font)
    for x, y in set(product((1, 2, 3), repeat=2)) - {(2, 2)}:
        board = board_of({(2, 2, 0): "c7", (x, y, 1): "f1"})
        text = "".join(BoardPainter(board.layout, size, look).paint(BoardView(board)).lines())
        assert label("c7", look) in text or label("c7", look, narrow=True) in text, (x, y)


@pytest.mark.parametrize("font", FONTS)
@pytest.mark.parametrize("theme", ["jade", "microbee-green"])
def test_glyphs_keep_to_their_set(theme, font):
    look = look_of(theme, Depth.SIXTEEN if font == "console" else Depth.TRUE, font)
    canvases = [draw_tile(face, size, look) for face in FACES for size in EVERY_SIZE]
    views = busy_view(), busy_view(cursor_lit=False)
    canvases += [
        canvas for size in EVERY_SIZE for canvas in map(BoardPainter(DRAGON, size, look).paint, views)
    ]
    glyphs = set("".join(line for canvas in canvases for line in canvas.lines()))
    glyphs |= set("".join(thumbnail(DRAGON, 30, 9, look).lines()))
    wide = {glyph for glyph in glyphs if unicodedata.east_asian_width(glyph) in "WF"}
    assert bool(wide) == (font == "hanzi")
    assert max(glyphs) <= ("~" if font == "ascii" else "\uffff")
    if font == "console":
        assert glyphs - CONSOLE_SYMBOLS <= set(bytes(range(32, 256)).decode("cp437"))


@pytest.mark.parametrize("size", LARGE_SIZES, ids=size_id)
def test_a_tile_has_as_many_pips_or_sticks_as_its_number(size):
    for face in BAMBOOS[1:] + DOTS[1:]:
        glyphs = "".join(stroke.char for stroke in picture(face, size, look_of()).strokes if stroke.ink)
        count = sum(map(glyphs.count, "▗▂" if face in DOTS else "▅▆▇"))
        # Where so many pips have no room, a figure stands beside one.
        assert count == int(face[1]) or (count == 1 and face in DOTS[5:] and size.width < 13), face
        assert "●" not in glyphs, "a pip of one glyph looks like punctuation"
        assert face[1] in "".join(draw_tile(face, size, look_of()).lines()), "nobody should have to count"


@pytest.mark.parametrize("font", FONTS)
@pytest.mark.parametrize("size", SIZES.values(), ids=size_id)
def test_highlights_differ_without_colour(size, font):
    painter = BoardPainter(DRAGON, size, look_of("microbee-green", Depth.NONE, font))
    tile = BOARD.free[0]
    states = [{}, {"selected": tile}, {"hinted": (tile,)}, {"twins": (tile,)}, {"refused": tile}]
    cursors = [{}, {"cursor": tile}, {"cursor": tile, "cursor_lit": False}]
    views = [BoardView(BOARD, **cursor, **state) for state in states for cursor in cursors]
    assert len({tuple(painter.paint(view).lines()) for view in views}) == len(views)


@pytest.mark.parametrize("size", SIZES.values(), ids=size_id)
def test_the_cursor_tells_a_blocked_tile_from_a_free_one(size):
    board = row_of("b1 b1 b1 b1")
    painter = BoardPainter(board.layout, size, look_of())

    def drawn(tile):
        x, y, width, height = painter.box(tile)
        rows = painter.paint(BoardView(board, tile)).rows[y : y + height]
        return [cell for row in rows for cell in row[x + 1 : x + width]]

    free, blocked = drawn(3), drawn(1)
    assert [cell.char for cell in free] != [cell.char for cell in blocked]
    assert contrast(free[0].paper, blocked[0].paper) > 3


@pytest.mark.parametrize("size", SIZES.values(), ids=size_id)
def test_a_paused_board_gives_nothing_away(size):
    painter = BoardPainter(DRAGON, size, look_of())
    faces = ["--" if face == "--" else "b1" for face in BOARD.faces]
    other = BoardView(Board(DRAGON, tuple(faces)), hidden=True)
    assert painter.paint(busy_view(hidden=True)).rows == painter.paint(other).rows


@pytest.mark.parametrize("size", EVERY_SIZE, ids=size_id)
@pytest.mark.parametrize("theme", ["jade", "microbee-colour", "microbee-green"])
def test_free_tiles_above_the_table_bear_their_layer(theme, size):
    text = "".join(BoardPainter(DRAGON, size, look_of(theme)).paint(BoardView(scattered())).lines())
    assert [text.count(mark) for mark in "²³⁴⁵"] == [12, 8, 0, 1]


@pytest.mark.parametrize("theme", ["jade", "paper"])
def test_higher_layers_are_brighter_but_never_near_a_free_tile(theme):
    tones = tones_of(look_of(theme))
    blocked, free = [tones.paper(z, 5, False, False) for z in range(5)], tones.paper(0, 5, True, False)
    assert all(low.luminance <= high.luminance for low, high in pairwise(blocked))
    assert blocked[0] != blocked[-1] and contrast(blocked[-1], free) >= 1.7
    assert tones.paper(0, 5, False, True).luminance < blocked[0].luminance


def test_a_tile_lights_up_when_a_move_frees_it():
    board = row_of("b1 b2 b2 b2 b2 b1")
    painter = BoardPainter(board.layout, SIZES["small"], look_of())
    x, y, _, _ = painter.box(1)
    before, after = (painter.paint(BoardView(b)).rows[y][x + 2].paper for b in (board, board.without(0, 5)))
    assert after.luminance > before.luminance


@pytest.mark.parametrize("depth", [Depth.TRUE, Depth.INDEXED])
@pytest.mark.parametrize("face", ["f1", "s1"])
def test_a_small_flower_or_season_cannot_pass_for_a_highlight(face, depth):
    look = look_of("jade", depth)
    patch, colours = draw_tile(face, SIZES["small"], look).rows[0][2].paper, look.palette.of(DragonColours)
    assert all(contrast(patch, lit) > 3 for lit in (colours.cursor, colours.hint, colours.selected))


@pytest.mark.parametrize("size", EVERY_SIZE, ids=size_id)
def test_the_flashing_cursor_has_two_looks_and_neither_is_a_plain_tile(size):
    board = row_of("d9 d9 d9 d9")
    for look in (look_of(), look_of("microbee-green", Depth.NONE, "ascii")):
        painter = BoardPainter(board.layout, size, look)
        plain = painter.paint(BoardView(board))
        for tile in (0, 1):
            lit, resting = (painter.paint(BoardView(board, tile, cursor_lit=lit)) for lit in (True, False))
            assert len({tuple(canvas.lines()) for canvas in (plain, lit, resting)}) == 3
            x, y, _, _ = painter.box(tile)
            assert resting.rows[y][x + 1].paper != plain.rows[y][x + 1].paper


@pytest.mark.parametrize("size", [size for size in EVERY_SIZE if size.height > 3], ids=size_id)
def test_pictures_keep_clear_of_the_seams_and_the_index(size):
    for face in FACES:
        left, top, strokes, indexed = picture(face, size, look_of())
        for x, y, _, _, _ in strokes:
            assert 1 <= left + x <= size.width - 2 - indexed and top + y < size.height, face


@pytest.mark.parametrize(
    ("black", "cyan", "bright_cyan"),
    [("2E3436", "06989A", "34E2E2"), ("0C0C0C", "3A96DD", "61D6D6"), ("000000", "00A6B2", "00E5E5")],
    ids=["tango", "campbell", "mac"],
)
def test_the_terminal_themes_focused_row_is_strong_in_common_palettes(black, cyan, bright_cyan):
    ui, real = look_of("terminal", Depth.SIXTEEN).palette.ui, {0: black, 6: cyan, 14: bright_cyan}
    assert contrast(*(Colour(*bytes.fromhex(real[each.code])) for each in (ui.focus, ui.on_focus))) > 7


@pytest.mark.parametrize("theme", ["terminal", "microbee-colour"])
def test_in_the_terminals_own_colours_a_blocked_tile_is_written_in_black(theme):
    tones = tones_of(look_of(theme, Depth.SIXTEEN))
    assert {tones.ink(letter, tones.paper(0, 5, False, False)).code for letter in "bcdfsw"} == {0}


def test_a_monochrome_thumbnail_shows_each_layer_differently():
    lines = thumbnail(DRAGON, 60, 16, look_of("microbee-green", Depth.NONE)).lines()
    assert len(set("".join(lines)) - {" "}) == DRAGON.layers
