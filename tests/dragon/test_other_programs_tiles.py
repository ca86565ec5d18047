"""Each face of these sets is a flat colour that tells its place, on a tile with black sides."""

import gzip
import re

import pytest
from PIL import Image

from dragonbee.dragon.drawing.characters.board import BoardView
from dragonbee.dragon.drawing.pictures.board import PicturePainter
from dragonbee.dragon.drawing.tilesets import cardsets, library, sources
from dragonbee.dragon.drawing.tilesets.drawing import own_ground
from dragonbee.dragon.layout import DRAGON
from dragonbee.errors import DragonbeeError
from tests.support.looks import look_of, scattered
from tests.support.terminal import run
from tests.support.tile_sets import add, draw, svg

CONFIG = "PySolFC solitaire cardset;6;.png;4;42;28;0\n1-flat;Flat Colours\n20 28 8\n2 2 4 3\nback01.png\n"
PICTURES = [f"{n:02}{suit}" for suit in "abcz" for n in range(1, 13 if suit == "z" else 11)]
IN_A_STRIP = {
    "d1": 0,
    "wn": 9,
    "ww": 10,
    "we": 12,
    "dr": 13,
    "c1": 15,
    "b9": 32,
    "f4": 36,
    "dw": 37,
    "s1": 38,
}


def colour(place):
    return 5 * place, 200, 100, 255


def colours_of(image):
    return {each for _, each in image.getcolors()}


def strip_png(path):
    strip = Image.new("RGBA", (43 * 32, 88), "black")
    for place in range(42):
        strip.paste(colour(place), (place * 32 + 4, 0, place * 32 + 32, 40))
    strip.save(path)
    return path


def strip_svg(path, size='viewBox="0 0 1376 88"'):
    tops = (f'<rect x="{n * 32 + 4}" width="28" height="40" fill="rgb{colour(n)[:3]}"/>' for n in range(42))
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(tops)}</svg>')
    return path


def cardset(folder, config=CONFIG):
    folder.mkdir(parents=True)
    (folder / "config.txt").write_text(config)
    for place, name in enumerate(PICTURES):
        tile = Image.new("RGBA", (20, 28), "black")
        tile.paste(colour(place), (4, 0, 20, 25))
        tile.save(folder / f"{name}.png")
    return folder


@pytest.mark.parametrize(
    "make",
    [
        lambda folder: strip_png(folder / "a.PNG"),
        lambda folder: strip_svg(folder / "a.svg"),
        lambda folder: strip_svg(folder / "a.svg", 'width="1376px" height="88"'),
    ],
    ids=["png", "svg", "svg without a viewBox"],
)
def test_a_gnome_theme_gives_the_tops_of_its_tiles(home, tmp_path, make):
    tiles = library.resolve(home, str(make(tmp_path)), allow_paths=True)
    drawn = draw(tiles, 44, 50)
    assert own_ground(tiles)
    for face, place in IN_A_STRIP.items():
        assert colours_of(drawn[face]) == {colour(place)}, face


def test_nothing_of_ours_names_a_face_of_another_set(home, tmp_path):
    Image.new("RGB", (43 * 32, 88), "white").save(tmp_path / "all-alike.png")
    look = look_of()._replace(cell=(10, 20), tiles=str(tmp_path / "all-alike.png"))
    painter = PicturePainter(DRAGON, 80, 21, look)
    one, other = (painter.picture(BoardView(scattered(seed=seed))).render() for seed in (1, 2))
    assert one == other


def test_a_cardset_put_into_the_folder_gives_the_tops_of_its_tiles(home):
    folder = cardset(home.tiles / "cardset-flat")
    (folder / "01a.png").rename(folder / "01A.PNG")
    drawn = draw(library.resolve(home, "flat"))
    places = {"c1": "01a", "dg": "10a", "b2": "02b", "dw": "10b", "d9": "09c", "dr": "10c"}
    for face, name in (places | {"wn": "01z", "ww": "04z", "s1": "05z", "f4": "12z"}).items():
        assert colours_of(drawn[face]) == {colour(PICTURES.index(name))}, face


@pytest.mark.parametrize(
    ("ending", "sides"),
    [("5;.gif;4;42;7;0", (0, 0)), ("6;.GIF;4;42", (4, 3)), ("7;.gif;4;42;7;0;0;1", (4, 3))],
)
def test_only_a_cardset_of_thick_tiles_has_sides(ending, sides):
    config = cardsets.parse_config(f"\nPySol solitaire cardset;{ending}\n\n1;A\n20 28 8\n 2 2\t4 3 \n")
    assert (config.title, config.sides, config.files["c1"]) == ("A", sides, "01a.gif")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("07b.png", None, "lacks the picture .07b.png"),
        ("07b.png", "junk", "the picture .07b.png. is damaged"),
        ("config.txt", CONFIG.replace(";4;42", ";1;52"), "no Mahjongg cardset. These work"),
        ("config.txt", CONFIG.replace(".png;", "/../a.png;"), "the pictures' ending"),
        ("config.txt", CONFIG.replace("4 3", "40 3"), "too small"),
    ],
)
def test_a_faulty_cardset_is_refused_with_the_cause(home, tmp_path, name, content, cause):
    path = cardset(tmp_path / "flat") / name
    path.unlink()
    if content:
        path.write_text(content)
    with pytest.raises(DragonbeeError, match=f"flat.*: .*{cause}"):
        library.resolve(home, str(path.parent), allow_paths=True)


def test_any_other_picture_or_folder_is_told_what_works(home, tmp_path):
    Image.new("RGB", (430, 300)).save(tmp_path / "photo.png")
    with pytest.raises(DragonbeeError, match=f"not 43 tiles wide.*{re.escape(sources.KINDS)}"):
        library.resolve(home, str(tmp_path / "photo.png"), allow_paths=True)
    (tmp_path / "empty").mkdir()
    with pytest.raises(DragonbeeError, match=f"empty: holds no tile set. {re.escape(sources.KINDS)}"):
        sources.sets_meant_by(tmp_path / "empty")


@pytest.mark.parametrize("name", ["config.txt", "03z.png"])
def test_a_file_of_a_cardset_stands_for_it(home, tmp_path, name):
    folder = cardset(tmp_path / "flat")
    assert library.locate(home, str(folder / name), allow_paths=True) == folder


def test_a_desktop_file_finds_an_svg_that_is_not_yet_packed(home):
    desktop = add(home, "FileName=mine.svgz", "mine.desktop")
    with pytest.raises(DragonbeeError, match=r"mine\.desktop: refers to .mine\.svgz., which is not there"):
        library.locate(home, str(desktop), allow_paths=True)
    for content, name in ((svg(), "mine.svg"), (gzip.compress(svg().encode()), "mine.svgz")):
        path = add(home, content, name)
        assert library.locate(home, str(desktop), allow_paths=True) == path


def test_a_folder_gives_every_set_once_and_a_bad_one_stops_no_other(home, tmp_path):
    art = tmp_path / "art"
    cardset(art / "cardset-flat")
    cardset(art / "cardset-poker", CONFIG.replace(";4;42", ";1;52"))
    (art / "themes").mkdir()
    strip_png(art / "themes" / "Smooth.png")
    (art / "bad.svg").write_text("<svg")
    (art / "README").write_text("Art")
    done = run("tiles", "import", str(art))
    assert (done.returncode, done.stderr.count("\n"), "bad.svg: not valid SVG" in done.stderr) == (1, 1, True)
    assert sorted(path.name for path in home.tiles.iterdir()) == ["flat", "smooth.png"]
    assert "already there, as flat" in run("tiles", "import", str(art / "cardset-flat")).stdout
    assert "Flat Colours, from PySolFC" in run("tiles").stdout
