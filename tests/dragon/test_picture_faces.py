"""Every face can be read in pictures, in each of our themes, sets and sizes."""

from itertools import combinations, product

import pytest
from PIL import Image, ImageChops, ImageStat

from dragonbee.dragon.board import Board
from dragonbee.dragon.drawing.characters.board import BoardView
from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.drawing.pictures import bitmaps, pixel_faces
from dragonbee.dragon.drawing.pictures.board import PicturePainter
from dragonbee.dragon.drawing.tilesets import library
from dragonbee.dragon.layout import DRAGON, Layout, Slot
from dragonbee.dragon.tiles import FACES, GONE, KIND_OF
from dragonbee.drawing.themes.colour import Depth, contrast
from dragonbee.drawing.themes.library import BUILT_IN
from tests.support.looks import look_of, scattered

SETS = ("", *library.BUILT_IN)
HEIGHTS = (26, 40, 49, 64, 99)
"""The least in play, then those of 80x24 in two fonts, 100x30 and 160x45."""
ROW = Layout("row", tuple(Slot(x, 0, 0) for x in (0, 2, 4)))
COVERS = {
    "left": [(1, 2)],
    "right": [(3, 2)],
    "top": [(2, 1)],
    "bottom": [(2, 3)],
    "top left": [(1, 1)],
    "bottom right": [(3, 3)],
    "two corners": [(1, 1), (3, 3)],
}


def painter_of(layout, theme, tiles, height, depth=Depth.TRUE):
    look = look_of(theme, depth)._replace(cell=(10, 20), tiles=tiles)
    return PicturePainter(layout, 50, 20, look, range(height, height + 1))


def seen(painter, tile, faces, **view):
    (x, y), shape = painter.corners[tile], painter.shape
    picture = painter.picture(BoardView(Board(painter.layout, faces), **view))
    return picture.render((x, y, x + shape.width, y + shape.height))


def unlike(one, other):
    """How many pixels differ plainly, in any channel."""
    counts = ImageChops.difference(one, other).histogram()
    return max(sum(counts[start + 48 : start + 256]) for start in (0, 256, 512))


def is_solid(image, blank):
    """One ink fills nearly all of its middle."""
    width, height = image.size
    middle = image.crop((width // 4, height // 4, width * 3 // 4, height * 3 // 4))
    count, colour = max(middle.getcolors(width * height))
    return colour != blank.getpixel((width // 2, height // 2)) and count > 0.85 * middle.width * middle.height


def look_alikes(drawn, least):
    pairs = (pair for pair in combinations(drawn, 2) if KIND_OF[pair[0]] != KIND_OF[pair[1]])
    return [(one, other) for one, other in pairs if unlike(drawn[one], drawn[other]) < least]


def check_faces(theme, tiles, height, depth=Depth.TRUE):
    painter = painter_of(ROW, theme, tiles, height, depth)
    area, drawn = painter.shape.width * painter.shape.height, {}
    for name, left in (("free", GONE), ("blocked", "dw")):
        blank = seen(painter, 1, (left, "dw", "dw"), only=())
        drawn[name] = {face: seen(painter, 1, (left, face, "dw")) for face in FACES}
        assert [face for face, image in drawn[name].items() if unlike(image, blank) < area * 0.03] == [], name
        assert [face for face, image in drawn[name].items() if is_solid(image, blank)] == [], name
        assert look_alikes(drawn[name], area / 100) == [], name
    for face in FACES:
        free, blocked = (ImageStat.Stat(drawn[name][face].convert("L")).mean[0] for name in drawn)
        assert free > blocked + 5, face


@pytest.mark.parametrize(("theme", "tiles"), list(product(BUILT_IN, SETS)))
def test_no_face_is_blank_or_solid_kinds_differ_and_free_is_brighter(theme, tiles):
    """At one size each, in turn."""
    check_faces(theme, tiles, HEIGHTS[(BUILT_IN.index(theme) + SETS.index(tiles)) % len(HEIGHTS)])


@pytest.mark.slow
@pytest.mark.parametrize(("theme", "tiles", "height"), list(product(BUILT_IN, SETS, HEIGHTS)))
def test_the_same_at_every_size_and_with_fewer_colours(theme, tiles, height):
    for depth in (Depth.TRUE, Depth.SIXTEEN):
        check_faces(theme, tiles, height, depth)


@pytest.mark.parametrize("cover", COVERS)
@pytest.mark.parametrize("theme", ["jade", "high-contrast", "microbee-green"])
def test_a_half_covered_tile_can_be_told_from_every_other_kind(theme, cover):
    over = COVERS[cover]
    painter = painter_of(Layout("", (Slot(2, 2, 0), *(Slot(*place, 1) for place in over))), theme, "", 40)
    assert look_alikes({face: seen(painter, 0, (face, *["dw"] * len(over))) for face in FACES}, 4) == []


@pytest.mark.parametrize(
    ("theme", "same_as"), [("jade", "brush"), ("high-contrast", "bold"), ("terminal", None)]
)
def test_the_theme_chooses_the_set_until_the_player_does(theme, same_as, home):
    drawn = {
        name: seen(painter_of(ROW, theme, library.resolve(home, name), 49), 0, ("d5",) * 3)
        for name in library.names(home)
    }
    assert [name for name in library.BUILT_IN if drawn[name] == drawn["auto"]] == [same_as] * bool(same_as)


@pytest.mark.parametrize("height", [80, 99, 150])
def test_pixel_art_grows_by_whole_pixels(height):
    painter = PicturePainter(
        DRAGON, 1, 1, look_of("microbee-colour")._replace(cell=(10, 20)), range(height, 151)
    )
    (x, y), grain = painter.corners[0], painter.shape.grain
    image = painter.picture(BoardView(scattered(), 0, 1)).render((x, y, x + 600, y + 600))
    dots = image.resize((600 // grain, 600 // grain), Image.Resampling.NEAREST)
    assert grain > 1
    assert dots.resize(image.size, Image.Resampling.NEAREST) == image


@pytest.mark.parametrize("dots", [pixel_faces.LEAST, (30, 36), (44, 52), (66, 80)])
def test_a_pixel_index_and_its_sign_are_readable_on_a_blocked_tile(dots):
    palette = look_of("microbee-colour").palette
    inks, grey = pixel_faces._colours(palette, None), palette.of(DragonColours).low_face
    for face in FACES:
        for part in pixel_faces._index(face, dots, 0):
            for letter in set("".join(part.bitmap).replace("X", part.ink)) - {"."}:
                assert contrast(inks[letter], grey) >= 4.5, face


def test_bitmaps_are_rectangles_of_known_inks():
    letters = {".", "X", *bitmaps.INKS, *map(str.lower, bitmaps.INKS)}
    for name, sizes in bitmaps._library().items():
        for bitmap in sizes:
            assert len(set(map(len, bitmap))) == 1, name
            assert set("".join(bitmap)) <= letters, name


@pytest.mark.parametrize("width", range(pixel_faces.LEAST[0], 68, 4))
def test_no_part_of_a_pixel_face_lies_on_another_or_off_the_tile(width):
    for share, face, corner in product((0.76, 0.9), FACES, (None, 0, 3)):
        dots = width, max(int(width / share), pixel_faces.LEAST[1])
        places = [
            (part.x + x, part.y + y)
            for part in (*pixel_faces._art(face, dots, corner or 0), *pixel_faces._index(face, dots, corner))
            for y, row in enumerate(part.bitmap)
            for x, letter in enumerate(row)
            if letter != "."
        ]
        assert len(set(places)) == len(places), (face, dots, corner)
        assert all(0 < x < dots[0] and 0 < y < dots[1] for x, y in places), (face, dots, corner)
