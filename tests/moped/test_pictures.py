from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import product
from pathlib import Path

import pytest
from PIL import ImageChops

from dragonbee.drawing.canvas import PICTURED, Box, Canvas
from dragonbee.drawing.lettering import banner_size, draw_banner
from dragonbee.drawing.pen import Pen, pixels_of
from dragonbee.drawing.picture import Picture
from dragonbee.drawing.themes.colour import Depth
from dragonbee.drawing.themes.library import BUILT_IN, ThemeLibrary
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.dealing import Change
from dragonbee.moped.drawing.characters.corners import Corners, draw_deal, draw_load, draw_score
from dragonbee.moped.drawing.characters.diagrams import SHOT_WIDTH, draw_shot
from dragonbee.moped.drawing.characters.field import draw_field
from dragonbee.moped.drawing.characters.title import title_picture
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.drawing.pictures.arena import plan_of
from dragonbee.moped.drawing.pictures.field import paint_field
from dragonbee.moped.drawing.pictures.moper import moper
from dragonbee.moped.drawing.pictures.shapes import shape
from dragonbee.moped.drawing.previews import PREVIEWS
from dragonbee.moped.drawing.scene import Scene, effects_of
from dragonbee.moped.field import COLOURS, ROW_LENGTH, ROWS, SHAPE_NAMES, Place, parse_position
from dragonbee.moped.game import Fire, MopedGame
from dragonbee.moped.moper import DIRECTIONS, Moper
from dragonbee.moped.rules import fire, shot_at
from dragonbee.moped.versus.match import Match, Threat
from dragonbee.storage.home import Home
from tests.support.app import playing
from tests.support.looks import game_sections
from tests.support.sessions import start

FIELD = parse_position("3 YB RRR - GGGP YBPG R - B P GG YYYY BR RGB - PY G")._replace(carried="R", origin=2)
SCENE = Scene(FIELD, Moper(1, 2, "up"))
WINDOWS = [(36, 20), (40, 21), (44, 40), (80, 22), (80, 24), (100, 27), (120, 30), (120, 38), (200, 55)]
CELLS = [(6, 12), (7, 17), (10, 20), (24, 52)]


@cache
def look_of(theme="jade", cell=(10, 20)):
    return Look(
        ThemeLibrary(Home.under(Path("nowhere")), game_sections()).palette(theme, Depth.TRUE), cell=cell
    )


def painted(scene, look=None, effects=(), now=0.3):
    look = look or look_of()
    return paint_field(Geometry.fitting(80, 24, look.cell), look, scene, effects, now)


def shot(row):
    effects = list(effects_of(Fire(0, row, shot_at(FIELD, row)), FIELD, SCENE.moper.sent_to(row), 0))
    return Scene(fire(FIELD, row), SCENE.moper.sent_to(row)), effects


def solo(window, look):
    canvas, game = Canvas(*window, look.palette.of(MopedColours).background), MopedGame.begin(5, 1)
    corners = Corners.around(geometry := draw_field(canvas, look, Scene.of(game)))
    draw_deal(canvas, corners.deal, look, game)
    draw_score(canvas, corners.score, look, game, 200)
    draw_load(canvas, corners.load, look, game)
    return canvas, geometry


@pytest.mark.parametrize("cell", CELLS)
def test_the_row_hit_is_the_row_seen_and_the_last_line_is_free(cell):
    look = look_of(cell=cell)
    for window in WINDOWS:
        geometry = Geometry.fitting(*window, cell)
        plan = plan_of(geometry, look)
        for x, y in product(*map(range, window)):
            centre = ((x + 0.5) * cell[0], (y + 0.5) * cell[1])
            for row in (row for row, lane in enumerate(plan.lanes) if lane.holds(*centre)):
                assert geometry.row_at(x, y) == row
        for row, depth in product(range(ROWS), range(ROW_LENGTH)):
            x, y = plan.place(Place(row, depth))
            assert geometry.row_at(int(x / cell[0]), int(y / cell[1])) == row
        assert geometry.cross.x >= 0 <= geometry.cross.y
        assert geometry.cross.y + geometry.cross.height < window[1]


@pytest.mark.parametrize("window", [(80, 22), (80, 24), (120, 30), (200, 55)])
def test_the_corners_join_the_one_picture_and_cover_none_of_the_cross(window):
    look = look_of(cell=(6, 12))
    canvas, geometry = solo(window, look)
    [(box, picture)] = canvas.pictures
    assert picture[:2] == pixels_of(box, look)[2:]
    assert "Score" in "".join(canvas.lines())
    for x, y in product(*map(range, window)):
        if geometry.row_at(x, y) is not None or geometry.floor.holds(x, y):
            assert canvas.rows[y][x].char == PICTURED
    assert len(picture.render((0, picture.height - 12, picture.width, picture.height)).getcolors()) == 1


def test_a_hidden_field_gives_nothing_away():
    other = Scene.of(MopedGame.begin(5, 9))._replace(moper=SCENE.moper, hint=3, warned=(Place(0, 0),))
    assert painted(SCENE._replace(hidden=True), effects=shot(0)[1]) == painted(other._replace(hidden=True))


@pytest.mark.parametrize("theme", BUILT_IN)
def test_shapes_differ_in_outline_and_the_moper_shows_its_state(theme):
    pen = Pen.of(look_of(theme).palette, 33)
    assert len({shape(pen, letter).stamp.image.getchannel("A").tobytes() for letter in COLOURS}) == 5
    states = [(facing, None, "awake") for facing in DIRECTIONS] + [("up", load, "awake") for load in COLOURS]
    states += [("up", None, mood) for mood in ("glad", "hurt", "asleep")]
    seen = {Picture(80, 80, (0, 0, 0), moper(pen, 40, 40, *state)).render().tobytes() for state in states}
    assert len(seen) == len(states)


@pytest.mark.parametrize("theme", [name for name in BUILT_IN if name.startswith("microbee")])
def test_a_microbee_shows_only_its_own_colours(theme):
    look = look_of(theme)
    marked = SCENE._replace(hint=12, warned=(Place(0, 1),), pointed=4)
    pictures = [painted(marked, look), painted(shot(0)[0], look, shot(0)[1])]
    pictures += [
        canvas.pictures[0][1] for canvas in (solo((80, 24), look)[0], title_picture(80, 24, look, 1)[0])
    ]
    for picture in pictures:
        assert {rgb for _, rgb in picture.render().getcolors()} <= {each[:3] for each in look.palette.allowed}


@pytest.mark.parametrize("marks", [{"hint": 12}, {"warned": (Place(0, 1),)}, {"pointed": 4}])
def test_each_mark_shows_in_one_phosphor(marks):
    look = look_of("microbee-green")._replace(reduced_motion=True)
    plain, marked = (painted(scene, look).render() for scene in (SCENE, SCENE._replace(**marks)))
    assert ImageChops.difference(plain, marked).getbbox()


@pytest.mark.parametrize("row", [0, 1, 3], ids=["destroy", "complete", "swap"])
def test_a_shot_moves_in_every_frame_and_leaves_no_trace(row):
    scene, effects = shot(row)
    frames = [painted(scene, effects=effects, now=frame / 30).sprites for frame in range(5)]
    assert len(set(frames)) == len(frames)
    assert painted(scene, effects=effects, now=2) == painted(scene)


def test_a_change_flashes_unless_motion_is_reduced():
    effects = list(effects_of(Change(0, Place(0, 0), "G"), FIELD, SCENE.moper, 0))
    scene = SCENE._replace(field=FIELD.with_row(0, "GB"))
    for reduced in (False, True):
        look = look_of()._replace(reduced_motion=reduced)
        first, second = (painted(scene, look, effects, now) for now in (0.1, 0.3))
        assert (first == second) == reduced and second != painted(scene, look)


def test_a_step_and_a_flash_of_the_title_change_little():
    before, after = painted(SCENE), painted(SCENE._replace(moper=SCENE.moper.steered("left")))
    assert max((r - x) * (b - y) for x, y, r, b in after.changes_since(before)) < 800 * 480 / 30
    before, after = (title_picture(80, 24, look_of(), turn)[0].pictures[0][1] for turn in (0, 1))
    sent = BytesIO()
    for rect in after.changes_since(before):
        after.render(rect).save(sent, "PNG")
    assert 0 < sent.tell() < 6000


@pytest.mark.parametrize("size", [(1, 1), (9, 3), (30, 9)])
@pytest.mark.parametrize("theme", ["jade", "microbee-green"])
def test_previews_fit_any_room(theme, size):
    look = look_of(theme, (6, 12))
    for canvas in (PREVIEWS.showpiece(*size, look), PREVIEWS.picture(MopedGame.begin(1, 1), *size, look)):
        assert [each.render().size for _, each in canvas.pictures] == [(6 * size[0], 12 * size[1])]


def test_a_diagram_shows_before_and_after():
    canvas = Canvas(80, 2, look_of().palette.ui.background)
    draw_shot(canvas, Box(0, 0, SHOT_WIDTH, 2), look_of(), "R", "BBP")
    before, after = (picture.render() for _, picture in canvas.pictures)
    assert ImageChops.difference(before, after).getbbox()


@pytest.mark.parametrize("text", ["DRAGONBEE", "YOU WIN"])
def test_a_banner_joins_the_picture_under_it_and_keeps_to_its_rows(text):
    look, paper = look_of(), look_of().palette.ui.background
    canvas = Canvas(80, 24, paper)
    canvas.show(Box(0, 0, 80, 24), Picture(800, 480, paper, ()))
    draw_banner(canvas, 3, look, text, look.palette.ui.accent)
    [(_, picture)] = canvas.pictures
    [(left, top, right, bottom)] = [sprite.rect for sprite in picture.sprites]
    assert abs(left + right - 800) < 20 and top >= 60 and bottom <= 20 * (3 + banner_size(text, 1)[1])


async def test_a_click_on_a_pictured_shape_takes_it(pictures_on):
    async with playing("moped", "--deal", 7, size=(120, 30)) as game:
        row = game.page.model.game.field.rows[15]
        plan = plan_of(Geometry.fitting(120, 30, (6, 12)), game.app.look)
        x, y = plan.place(Place(15, 0))
        await game.click(int(x / 6), int(y / 12))
        assert game.page.model.game.field.rows[15] == row[:-1]
        assert f"Holds {SHAPE_NAMES[row[-1]]}" in game.text


async def test_a_match_writes_nothing_over_its_rows(pictures_on, monkeypatch):
    monkeypatch.setattr("dragonbee.moped.versus.records.WARNING_SECONDS", 99)
    match = replace(Match.begin(5, 7), threats=(Threat(1, Change(99, Place(0, 0), "G")),))
    async with playing(lambda app: start(app, match)) as game:
        await game.press("p")
        for window in [(80, 22), (80, 24), (100, 27), (120, 30), (200, 55)]:
            await game.resize(*window)
            assert "triangle" in game.text and game.text.count("Wasted 0") == 2
            for sheet in (view.sheet for view in game.page.fields):
                geometry = Geometry.fitting(sheet.width, sheet.height, (6, 12))
                cells = product(range(sheet.width), range(sheet.height))
                assert {sheet.rows[y][x].char for x, y in cells if geometry.row_at(x, y) is not None} == {
                    PICTURED
                }
