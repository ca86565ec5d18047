from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from dragonbee.drawing.canvas import Box, Canvas, width_of
from dragonbee.drawing.themes.colour import Depth
from dragonbee.drawing.themes.library import BUILT_IN, ThemeLibrary
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.dealing import Change
from dragonbee.moped.drawing.characters.corners import Corners, draw_deal, draw_load, draw_score
from dragonbee.moped.drawing.characters.field import draw_field
from dragonbee.moped.drawing.characters.moper import draw_moper
from dragonbee.moped.drawing.characters.shapes import LOWER_EIGHTHS, draw_shape, outline
from dragonbee.moped.drawing.characters.title import scenery, title_picture
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.drawing.geometry import MEDIUM, SIZES, SMALL, Geometry
from dragonbee.moped.drawing.scene import Scene, effects_of
from dragonbee.moped.field import COLOURS, Field, Place, parse_position
from dragonbee.moped.game import Fire, MopedGame
from dragonbee.moped.moper import DIRECTIONS, Moper
from dragonbee.moped.rules import fire, shot_at
from dragonbee.storage.home import Home
from tests.support.looks import game_sections

GLYPH_SETS = {"unicode": {}, "console": {"console": True}, "ascii": {"glyphs": "ascii"}}
WINDOWS = [(38, 14), (54, 24), (80, 22), (80, 23), (80, 24), (120, 34), (120, 38), (200, 55), (221, 66)]
FIELD = parse_position("3 YB RRR - GGGP YBPG R - B P GG YYYY BR RGB - PY G")._replace(carried="R", origin=2)
CONSOLE_GLYPHS = set(bytes(range(32, 256)).decode("cp437") + "♥▲►◄↑↓→←")


@cache
def look_of(theme="jade", depth=Depth.TRUE, glyphs="unicode"):
    return Look(
        ThemeLibrary(Home.under(Path("nowhere")), game_sections()).palette(theme, depth), **GLYPH_SETS[glyphs]
    )


def blank(width, height, look):
    return Canvas(width, height, look.palette.of(MopedColours).floor)


def drawn(scene, look, window=(80, 24), effects=(), now=0.0):
    canvas = blank(*window, look)
    draw_field(canvas, look, scene, effects, now)
    return canvas


def outline_of(canvas):
    """What is left when colour is taken away: each glyph, and whether its paper is lit."""
    ground = canvas.rows[0][0].paper
    return tuple((cell.char, cell.paper == ground, cell.ink == ground) for row in canvas.rows for cell in row)


def busy_canvases(look, window):
    """The field with every mark, in the middle of every animation."""
    for row in (1, 3, 5, 7):
        moper = Moper(1, 1).sent_to(row)
        effects = [
            *effects_of(Fire(0, row, shot_at(FIELD, row)), FIELD, moper, 0),
            *effects_of(Change(0, Place(0, 1), "B"), FIELD, moper, 0),
        ]
        scene = Scene(fire(FIELD, row), moper, hint=4, warned=(Place(8, 0),), pointed=12)
        yield drawn(scene, look, window, effects, 0.05 if row in (3, 5) else 0.3)
    yield drawn(Scene(FIELD, Moper(2, 2, "left")), look, window)


@pytest.mark.parametrize("glyphs", GLYPH_SETS)
@pytest.mark.parametrize("theme", BUILT_IN)
def test_shapes_facings_and_loads_differ_without_colour(theme, glyphs):
    for depth in Depth:
        look = look_of(theme, depth, glyphs)
        for size in SIZES:
            shapes, mopers = set(), set()
            for letter in COLOURS:
                canvas = blank(size.width + 1, size.height, look)
                draw_shape(canvas, Box(1, 0, size.width, size.height), look, letter)
                shapes.add(outline_of(canvas))
            poses = [(facing, None) for facing in DIRECTIONS] + [("right", load) for load in COLOURS]
            for pose in poses:
                canvas = blank(size.lane + 1, size.height, look)
                draw_moper(canvas, Box(1, 0, size.lane, size.height), look, *pose)
                mopers.add(outline_of(canvas))
            assert (len(shapes), len(mopers)) == (5, len(poses)), (depth, size)


@pytest.mark.parametrize("glyphs", GLYPH_SETS)
@pytest.mark.parametrize("window", WINDOWS[:-1])
def test_rows_are_even_and_keep_to_the_glyph_set(window, glyphs):
    look = look_of(glyphs=glyphs)
    title, _ = title_picture(*window, look, 0)
    for canvas in (*busy_canvases(look, window), title):
        assert [width_of(line) for line in canvas.lines()] == [window[0]] * window[1]
        text = "".join(canvas.lines())
        assert glyphs != "ascii" or text.isascii()
        assert glyphs != "console" or set(text) <= CONSOLE_GLYPHS


@pytest.mark.parametrize("theme", BUILT_IN)
def test_only_the_themes_own_colours_are_drawn(theme):
    for depth in (Depth.TRUE, Depth.SIXTEEN):
        look = look_of(theme, depth)
        canvases = (*busy_canvases(look, (120, 38)), scenery(80, 24, look, 1))
        cells = {cell for canvas in canvases for row in canvas.rows for cell in row}
        used = {colour for cell in cells for colour in (cell.ink, cell.paper)}
        assert not look.palette.allowed or used <= {*look.palette.allowed, *look.palette.of(MopedColours)}
        assert depth is Depth.TRUE or all(colour.code is not None and colour.code < 16 for colour in used)


@pytest.mark.parametrize("window", WINDOWS)
def test_a_click_hits_the_row_that_is_drawn_there(window):
    look, geometry = look_of(), Geometry.fitting(*window)
    mixed = Field(1, ("YB",) * 16)
    for row in range(16):
        moper = Moper().sent_to((row + 8) % 16)
        before, after = (drawn(Scene(f, moper), look, window) for f in (mixed, mixed.with_row(row, "GRPY")))
        changed = [
            (x, y)
            for y, (old, new) in enumerate(zip(before.rows, after.rows, strict=True))
            if old != new
            for x in range(window[0])
            if old[x] != new[x]
        ]
        assert {geometry.row_at(x, y) for x, y in changed} == {row}
    assert geometry.row_at(0, 0) is geometry.row_at(geometry.floor.x, geometry.floor.y) is None


def test_the_cross_grows_with_the_window_and_the_status_keeps_off_it():
    assert [SIZES.index(Geometry.fitting(*window).size) for window in WINDOWS] == [0, 1, 2, 2, 2, 3, 3, 4, 5]
    assert Geometry.fitting(120, 35).size == MEDIUM
    for width in (80, 81, 102, 141, 200):
        for height in (22, 23, 24, 25, 34, 35, 36, 37, 48, 60):
            geometry = Geometry.fitting(width, height)
            assert geometry.size >= SMALL
            for box in Corners.around(geometry):
                assert box.x >= 0 and box.y >= 0 and box.x + box.width <= width
                for x in (box.x - 1, box.x + box.width):
                    assert geometry.row_at(x, box.y - 1) is geometry.row_at(x, box.y + box.height) is None


@pytest.mark.parametrize("window", [(38, 14), (80, 24), (200, 55)])
def test_the_field_says_what_fire_would_do(window):
    words = {1: "join", 2: "join", 3: "swap", 7: "destroy", 8: "barred", 12: "destroy"}
    for row, word in words.items():
        for start in (Moper(0, 0), Moper(3, 3), Moper(1, 2)):
            canvas = drawn(Scene(FIELD, start.sent_to(row), strict=True), look_of(), window)
            assert word in "\n".join(canvas.lines())


def test_a_paused_field_gives_nothing_away():
    one, other = (Scene(field, Moper(), hidden=True) for field in (FIELD, Field(1, ("",) * 16)))
    assert drawn(one._replace(hint=3), look_of()).rows == drawn(other, look_of()).rows


@pytest.mark.parametrize("reduced", [False, True])
def test_changes_and_warnings_flash_at_most_three_times_a_second(reduced):
    look = look_of()._replace(reduced_motion=reduced)
    effects = list(effects_of(Change(0, Place(0, 1), "G"), FIELD, Moper(), 0))
    scene = Scene(FIELD.with_row(0, "YG"), Moper(), warned=(Place(8, 0),))
    frames = [drawn(scene, look, effects=effects, now=0.01 + tick / 50).rows for tick in range(51)]
    assert sum(one != other for one, other in pairwise(frames)) == (0 if reduced else 5)


def test_every_animation_ends_on_the_still_picture():
    for row in (1, 3, 7):
        moper = Moper().sent_to(row)
        effects = list(effects_of(Fire(0, row, shot_at(FIELD, row)), FIELD, moper, 0))
        scene = Scene(fire(FIELD, row), moper)
        assert drawn(scene, look_of(), effects=effects, now=0.05).rows != drawn(scene, look_of()).rows
        assert drawn(scene, look_of(), effects=effects, now=1).rows == drawn(scene, look_of()).rows


@pytest.mark.parametrize("window", [(38, 14), (80, 24), (200, 55)])
def test_a_flash_has_the_lane_behind_it_and_not_the_shape(window):
    look, place = look_of(), Place(0, 1)
    effects = list(effects_of(Change(0, place, "G"), FIELD.with_row(0, "YY"), Moper(), 0))
    canvas = drawn(Scene(FIELD.with_row(0, "YG"), Moper(2, 2)), look, window, effects, 0.1)
    box = Geometry.fitting(*window).place(place)
    assert canvas.rows[box.y][box.x].paper == look.palette.of(MopedColours).lane


@pytest.mark.parametrize("coarse", [False, True])
@pytest.mark.parametrize("size", SIZES[1:])
def test_shapes_in_an_upright_row_keep_apart_and_the_square_has_a_hole(size, coarse):
    for letter in COLOURS:
        assert set(outline(letter, size.width, size.height, coarse)[0]) <= set(" ▖▗" + LOWER_EIGHTHS[:6])
    middle = [line[size.width // 2] for line in outline("B", size.width, size.height, coarse)[1:]]
    assert set(middle) & set(" ▄▀")


def test_a_window_that_is_shrinking_can_be_drawn_before_the_notice_takes_over():
    look, game = look_of(), MopedGame.begin(1, 7)
    for window in ((1, 1), (10, 3), (80, 5), (30, 24)):
        canvas = blank(*window, look)
        corners = Corners.around(draw_field(canvas, look, Scene.of(game)))
        draw_deal(canvas, corners.deal, look, game)
        draw_score(canvas, corners.score, look, game, 0)
        draw_load(canvas, corners.load, look, game, "Words")
        assert [len(row) for row in canvas.rows] == [window[0]] * window[1]
