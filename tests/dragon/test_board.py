"""Where the tiles are drawn, what a click hits, and that repainting a part equals painting the whole."""

import random
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dragonbee.dragon.board import Board
from dragonbee.dragon.drawing.characters.board import BoardPainter, BoardView
from dragonbee.dragon.drawing.characters.geometry import EVERY_SIZE, SIZES, choose_size, place
from dragonbee.dragon.drawing.characters.symbols import label
from dragonbee.dragon.drawing.characters.thumbnail import thumbnail
from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.layout import DRAGON, Layout, members
from dragonbee.dragon.tiles import GONE
from dragonbee.drawing.canvas import width_of
from tests.support.dragon import board_of, boards
from tests.support.layouts import AWKWARD
from tests.support.looks import FONTS, look_of, scattered

sizes = st.sampled_from([*EVERY_SIZE, *(size._replace(tight=True) for size in EVERY_SIZE)])
looks = st.sampled_from(FONTS).map(lambda font: look_of(font=font))


def changed(one, other):
    pairs = enumerate(zip(one.rows, other.rows, strict=True))
    return {(x, y) for y, (a, b) in pairs if a != b for x in range(len(a)) if a[x] != b[x]}


def with_face(board, tile, face):
    return Board(board.layout, (*board.faces[:tile], face, *board.faces[tile + 1 :]))


def check_hits(board, size, look):
    painter, slots = BoardPainter(board.layout, size, look), board.layout.slots
    canvas = painter.paint(BoardView(board))
    assert {width_of(line) for line in canvas.lines()} == {painter.width}
    top = {}
    for tile in members(board.present):
        x, y, width, height = painter.box(tile)
        top |= {(x + across, y + down): tile for across in range(width) for down in range(height)}
    table = look.palette.of(DragonColours)
    for y, row in enumerate(canvas.rows):
        for x, cell in enumerate(row):
            hit, face = painter.tile_at(board, x, y), top.get((x, y))
            if hit is None:
                assert face is None and cell.paper.luminance <= table.table.luminance
            elif hit != face:
                # Then it is a side, which lies left of or below its face, and above any face that it hides.
                box = painter.box(hit)
                assert box.x - size.rise_x <= x < box.x + box.width and not box.holds(x, y)
                assert box.y <= y < box.y + box.height + size.rise_y
                assert face is None or slots[hit].z > slots[face].z
    for tile in painter.visible(board)[:40]:
        lit = painter.paint(BoardView(board, tile))
        assert {painter.tile_at(board, *cell) for cell in changed(canvas, lit)} == {tile}
        assert {width_of(line) for line in lit.lines()} == {painter.width}


def check_labels(board, size, look):
    """A free tile shows its label, or the whole of its large one."""
    painter = BoardPainter(board.layout, size, look)
    assert set(board.free) <= set(painter.visible(board))
    for tile in board.free[:30]:
        marked = with_face(board, tile, "c7")
        x, y, width, height = painter.box(tile)
        rows = painter.paint(BoardView(marked)).rows
        cells = [(column, line) for line in range(y, y + height) for column in range(x, x + width)]
        own = "".join(rows[b][a].char for a, b in cells if painter.tile_at(marked, a, b) == tile)
        assert ("7" in own or size.height > 3) and set(own) & {
            label("c7", look)[1],
            label("c7", look, narrow=True)[1],
        }


@pytest.mark.parametrize("size", EVERY_SIZE, ids=str)
def test_a_click_hits_the_tile_drawn_there(size):
    check_hits(scattered(taken=30), size, look_of())


@given(boards(), sizes, looks)
def test_any_shape_is_drawn_hit_and_labelled(board, size, look):
    check_hits(board, size, look)
    check_labels(board, size, look)


@pytest.mark.parametrize("layout", AWKWARD, ids=lambda layout: layout.name)
def test_the_corners_of_what_may_be_played(layout):
    board = scattered(layout, len(layout.slots) // 5)
    check_hits(board, SIZES["small"], look_of(font="hanzi"))
    for size in (SIZES["medium"], EVERY_SIZE[-3]):
        check_labels(board, size, look_of())


@pytest.mark.parametrize("size", EVERY_SIZE, ids=str)
def test_a_free_tile_at_the_foot_of_towers_shows_its_label(size):
    towers = {
        (x, y, z): "b1" for x, y in ((0, 1), (0, 3), (2, 3), (4, 3), (4, 1), (2, -1)) for z in range(16)
    }
    del towers[4, 1, 0]
    check_labels(board_of({**towers, (2, 1, 0): "b1"}), size, look_of())


def test_at_80_by_24_every_tile_in_sight_has_its_label():
    board, look = scattered(), look_of()
    painter = BoardPainter(DRAGON, choose_size(DRAGON, 80, 21), look)
    lines = painter.paint(BoardView(board)).lines()
    assert len(painter.visible(board)) == 88
    for tile in painter.visible(board):
        x, y, width, height = painter.box(tile)
        assert any(label(board.faces[tile], look) in line[x : x + width] for line in lines[y : y + height])


def test_at_80_by_24_every_open_side_is_marked():
    board = scattered(taken=24)
    painter = BoardPainter(DRAGON, SIZES["small"], look_of())
    rows, side = painter.paint(BoardView(board)).rows, look_of().palette.of(DragonColours).side
    above, left, right = DRAGON.blockers
    for tile in members(board.present):
        x, y, width, _ = painter.box(tile)
        if not board.present & above[tile] and DRAGON.slots[tile].y % 2 == 0:
            marks = [(rows[row][x].ink == side, rows[row][x + width].char == "▌") for row in (y, y + 1)]
            assert all(mark[0] for mark in marks) == (not board.present & left[tile])
            assert all(mark[1] for mark in marks) or board.present & right[tile]


@given(boards(), sizes, looks, st.integers(0, 999))
def test_repainting_a_part_equals_painting_afresh(board, size, look, seed):
    chance, painter, faces = random.Random(seed), BoardPainter(board.layout, size, look), list(board.faces)
    first = painter.paint(BoardView(board))
    before = first.copy().rows
    for _ in range(6):
        for tile in chance.sample(range(len(faces)), 2):
            faces[tile] = chance.choice([GONE, GONE, "c5", "we"])
        view = BoardView(
            Board(board.layout, tuple(faces)),
            cursor=tile,
            leaving=((tile, "dr"),),
            hidden=chance.random() < 0.1,
            dim_blocked=seed % 3 == 0,
        )
        assert painter.paint(view).rows == BoardPainter(board.layout, size, look).paint(view).rows
    assert first.rows == before, "a canvas that was returned has changed"


def test_a_cursor_step_touches_only_its_two_tiles():
    board = scattered()
    painter = BoardPainter(DRAGON, SIZES["small"], look_of())
    one, other = painter.paint(BoardView(board, 0)), painter.paint(BoardView(board, 1))
    assert len(changed(one, other)) <= 20
    assert sum(a is not b for a, b in zip(one.rows, other.rows, strict=True)) == 2


@pytest.mark.parametrize(
    ("window", "name", "cells"),
    [
        ((80, 24), "small", (5, 2)),
        ((100, 30), "medium", (6, 3)),
        ((110, 30), "medium", (7, 3)),
        ((120, 30), "medium", (7, 3)),
        ((120, 36), "medium", (7, 4)),
        ((124, 36), "medium", (8, 4)),
        ((150, 45), "medium", (9, 5)),
        ((160, 45), "large", (10, 5)),
        ((200, 55), "large", (13, 6)),
        ((240, 65), "large", (15, 7)),
    ],
)
def test_the_size_follows_the_window(window, name, cells):
    size = choose_size(DRAGON, window[0], window[1] - 3)
    painter = BoardPainter(DRAGON, size, look_of())
    assert (size.name, size.width, size.height) == (name, *cells)
    assert painter.width <= window[0] and painter.height <= window[1] - 3


def test_tiles_keep_off_the_edge_of_the_window():
    for width, height in product(range(80, 240, 5), range(21, 62, 3)):
        placed = place(DRAGON, choose_size(DRAGON, width, height))
        left, top = (width - placed.width) // 2, (height - placed.height) // 2
        assert all(0 < left + x < width - across and top + y > 0 for x, y, across, _ in placed.boxes)


def test_a_wanted_size_is_kept_even_if_it_must_scroll():
    assert choose_size(DRAGON, 80, 21, "large").name == "large"
    assert choose_size(DRAGON, 240, 62, "small").name == "small"
    assert choose_size(DRAGON, 5, 0) == SIZES["small"]


@pytest.mark.parametrize("area", [(0, 0), (1, 1), (7, 3), (30, 9), (100, 37)])
def test_a_thumbnail_fills_its_box_and_shows_something(area):
    table = look_of().palette.of(DragonColours).table
    for layout in (DRAGON, *AWKWARD):
        canvas = thumbnail(layout, *area, look_of())
        assert (canvas.width, canvas.height) == area and {len(row) for row in canvas.rows} <= {area[0]}
        assert any(cell.ink != table or cell.paper != table for row in canvas.rows for cell in row) == all(
            area
        )


def test_a_thumbnail_of_a_board_leaves_out_what_has_gone():
    layout = Layout.of("two", [(0, 0, 0), (4, 0, 0)])
    look = look_of(font="ascii")
    assert thumbnail(layout, 6, 1, look).lines() == ["11  11"]
    assert thumbnail(Board(layout, ("b1", GONE)), 6, 1, look).lines() == ["11    "]
