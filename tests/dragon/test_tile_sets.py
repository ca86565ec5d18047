import gzip
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest
from PIL import ImageChops

from dragonbee.dragon.drawing.tilesets import cache, library, masters
from dragonbee.dragon.drawing.tilesets.drawing import own_ground
from dragonbee.dragon.tiles import FACES, KIND_OF
from dragonbee.drawing.themes.colour import Colour
from dragonbee.errors import DragonbeeError
from dragonbee.storage.home import cache_folder
from tests.support.app import playing
from tests.support.terminal import run
from tests.support.tile_sets import INKS, SQUARE, add, draw, svg

KMAHJONGG = Path("/usr/share/kmahjongglib/tilesets")


@pytest.mark.parametrize("name", library.BUILT_IN)
@pytest.mark.parametrize("size", [(34, 40), (42, 60), (55, 50)])
def test_our_faces_have_the_size_asked_for_and_keep_off_the_edge(name, size):
    drawn = draw(name, *size)
    assert tuple(drawn) == FACES
    for face, image in drawn.items():
        left, top, right, bottom = image.getchannel("A").point(lambda alpha: alpha > 160).getbbox()
        assert (image.mode, image.size) == ("RGBA", size)
        assert min(left, top, size[0] - right, size[1] - bottom) > 0, face
    assert not own_ground(name)


def look_alikes(drawn, least, covered=(0, 0, 0, 0)):
    shapes = {face: image.getchannel("A").point(lambda a: 255 * (a > 127)) for face, image in drawn.items()}
    for shape in shapes.values():
        shape.paste(0, covered)
    return [
        (one, other)
        for one, other in combinations(FACES, 2)
        if KIND_OF[one] != KIND_OF[other]
        and ImageChops.difference(shapes[one], shapes[other]).histogram()[255] < least
    ]


def test_bold_faces_differ_in_one_colour_and_coarse_pixels():
    assert look_alikes(draw("bold", 22, 25), 8) == []


@pytest.mark.parametrize("covered", [(0, 0, 44, 25), (0, 25, 44, 50), (0, 0, 22, 50), (22, 0, 44, 50)])
def test_half_of_a_default_face_tells_it_from_the_others(covered):
    assert look_alikes(draw("", 44, 50), 4, covered) == []


def test_a_theme_gives_the_inks_and_the_art_keeps_its_proportions(home):
    path = add(home, svg("<style>.dot { color: green }</style>"))
    image = draw(path, 20, 30, INKS._replace(dot=Colour(1, 2, 200)))["b1"]
    assert (image.getpixel((10, 15)), image.getbbox()) == ((1, 2, 200, 255), (0, 5, 20, 25))


def test_a_set_may_bring_its_own_ground(home):
    ground = '<symbol id="ground"><rect width="100%" height="100%" fill="red"/></symbol>'
    path = add(home, svg(ground))
    assert own_ground(str(path))
    assert draw(path, 20, 30)["s4"].getpixel((0, 0)) == (255, 0, 0, 255)


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + svg().replace("\n", "\r\n").encode(),
        ('\n<?xml version="1.0" encoding="UTF-16"?>' + svg()).encode("utf-16"),
        gzip.compress(svg().encode()),
        svg().replace('"b1"', '"B1"').replace(' xmlns="http://www.w3.org/2000/svg"', ""),
    ],
    ids=["bom", "utf-16", "gzip", "case"],
)
def test_a_set_reads_however_it_was_saved(home, content):
    path = add(home, content, "Mine.SVG")
    assert library.resolve(home, " MINE ") == str(path)
    assert draw(path)["b1"].getpixel((0, 0)) == (0, 0, 0, 255)


REFUSALS = {
    "empty": ("", "not a tile set. These work: .*PySolFC"),
    "cut short": (svg()[:-30], "not valid SVG"),
    "html": ("<html><svg/></html>", "not a tile set"),
    "binary": (b"GIF89a\0\0", "not a tile set"),
    "drawing": (svg(without=FACES), "not a tile set"),
    "bad gzip": (gzip.compress(svg().encode())[:-20], "cannot be unpacked"),
    "lacking": (svg(without=["c7"]), "lacks the face .c7. .7 character"),
    "no frame": (svg('<g id="b1"/>', without=["b1"]), "not a <symbol>"),
    "large": (gzip.compress(b" " * 9_000_000, 1), "unpacks past the limit of 8 MB"),
    "deep": (svg("<g>" * 2000 + "</g>" * 2000), "nested too deeply"),
    "file": (svg('<image href="other.png"/>'), "another file"),
    "xlink": (svg('<use xmlns:x="http://www.w3.org/1999/xlink" x:href="other.svg#a"/>'), "another file"),
    "address": (svg('<image href="https://example.invalid/a"/>'), "an address"),
}


@pytest.mark.parametrize("fault", REFUSALS)
def test_a_bad_set_is_refused_by_name(home, fault):
    content, cause = REFUSALS[fault]
    add(home, content)
    with pytest.raises(DragonbeeError, match=f"mine.svg: .*{cause}"):
        library.resolve(home, "mine")


def test_a_set_that_breaks_after_it_was_chosen_is_drawn_as_the_default(home):
    assert draw(add(home, "broken")) == draw("")


def test_a_desktop_file_names_only_an_svg_beside_it(home):
    path = add(home, svg())
    desktop = add(home, "[KMahjonggTileset]\r\nFileName = mine.svg\r\n", "a.desktop")
    assert library.resolve(home, str(desktop), allow_paths=True) == str(path)
    desktop.write_text("FileName=../tiles/mine.svg")
    with pytest.raises(DragonbeeError, match="not an SVG file beside it"):
        library.resolve(home, str(desktop), allow_paths=True)


@pytest.mark.slow
@pytest.mark.skipif(not KMAHJONGG.is_dir(), reason="KMahjongg's tile sets are not installed")
@pytest.mark.parametrize("name", ["alphabet", "classic", "default", "egypt", "jade", "traditional"])
def test_kmahjongg_sets_import_as_they_are(home, name):
    assert f"as {name}" in run("tiles", "import", str(KMAHJONGG / f"{name}.desktop")).stdout
    tiles = library.resolve(home, name)
    drawn = draw(tiles, 44, 50)
    assert own_ground(tiles)
    assert min(image.getchannel("A").getextrema()[0] for image in drawn.values()) > 240
    middles = {KIND_OF[face]: image.crop((8, 8, 36, 42)).tobytes() for face, image in drawn.items()}
    assert len(set(middles.values())) == 36


def test_a_second_start_starts_no_process_and_finding_a_set_needs_no_pillow(home):
    masters._remembered.cache_clear()
    draw(add(home, svg()))
    script = f"""
import sys
from dragonbee.dragon.drawing.tilesets import library
from dragonbee.storage.home import Home
tiles = library.resolve(Home.find(), "mine")
assert "PIL" not in sys.modules
from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.drawing.tilesets.drawing import faces
from dragonbee.drawing.themes.colour import Colour
print(faces(tiles, 20, 20, {INKS!r})["b1"].getbbox(), any("confinement" in m for m in sys.modules))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "(0, 0, 20, 20) False\n", done.stderr


def test_the_cache_follows_the_file_and_survives_damage(home):
    path = add(home, svg())
    masters._remembered.cache_clear()
    first = draw(path)
    for damage in (lambda data: b"", lambda data: data[:-2]):
        masters._remembered.cache_clear()
        for kept in (cache_folder() / "faces").iterdir():
            kept.write_bytes(damage(kept.read_bytes()))
        assert draw(path) == first
    path.write_text(svg(art=SQUARE.replace('width="10"', 'width="5"')))
    assert [draw(path)["b1"].getpixel((x, 9))[3] for x in (5, 15)] == [255, 0]


def test_another_renderer_draws_the_faces_again(monkeypatch):
    key = cache.key(b"set")
    monkeypatch.setattr("resvg_py.__version__", "0.2.5")
    assert cache.key(b"set") != key


def test_an_unwritable_cache_costs_nothing(home):
    path = add(home, svg())
    cache_folder().write_text("in the way")
    assert draw(library.resolve(home, "mine"))["b1"].getbbox() == (0, 0, 20, 20)
    assert path.exists()


def test_the_cache_keeps_to_its_limit(monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 1000)
    for number in range(10):
        cache.keep(str(number), bytes(range(256)))
    assert 500 < sum(path.stat().st_size for path in (cache_folder() / "faces").iterdir()) <= 1000


def test_importing_never_replaces_or_repeats_a_set(home, tmp_path):
    source = tmp_path / "Bold.svg"
    source.write_text(svg("<title>Squares</title>"))
    assert "as bold-2" in run("tiles", "IMPORT", str(source)).stdout
    assert "already there" in run("tiles", "import", str(source)).stdout
    add(home, "broken")
    listed = run("tiles")
    rows = [line.split()[:3] for line in listed.stdout.splitlines()[3:]]
    assert rows == [["bold-2", "yours", "Squares"], ["mine", "yours", "(cannot"]]
    assert "mine.svg: not a tile set" in listed.stderr


def test_check_finds_a_face_that_needs_a_font(home):
    add(home, svg(art='<text y="9">5</text>'))
    done = run("tiles", "check", "mine")
    assert (done.returncode, "mine.svg: the 1 bamboo is blank" in done.stderr) == (1, True)


async def test_settings_step_through_the_sets_and_overrule_the_command_line(home, pictures_on):
    path = add(home, svg())
    async with playing("--tiles", "BOLD") as player:
        assert player.app.look.tiles == "bold"
        await player.click_on("Settings")
        await player.press("down", "down", "right")
        assert (player.app.look.tiles, player.app.settings.tiles) == (str(path), "mine")
        await player.press("left", "left", "left")
        assert (player.app.look.tiles, "auto" in player.text) == ("", True)


async def test_a_refused_set_gives_the_default_and_a_notice(home):
    async with playing("dragon", "--tiles", add(home, svg(without=["dw"]))) as player:
        await player.wait_for("That tile set cannot be used")
        assert player.app.look.tiles == ""


async def test_the_setting_is_never_a_path(home):
    home.settings.parent.mkdir(parents=True, exist_ok=True)
    home.settings.write_text(f"tiles = '{add(home, svg())}'")
    async with playing("dragon") as player:
        await player.wait_for("there is no tile set")
        assert player.app.look.tiles == ""
