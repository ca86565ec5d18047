"""Small files that would crash, swamp or hang the game if it drew them itself."""

import sys

import pytest
from PIL import Image

from dragonbee.dragon.drawing.tilesets import confinement, library, masters
from dragonbee.errors import DragonbeeError
from tests.support.app import playing
from tests.support.terminal import run
from tests.support.tile_sets import add, draw, svg

BOX = '<rect width="10" height="10" {}/>'
CIRCLE = svg(
    "<style>.a{fill:url(#b)} .b{fill:url(#c)} .c{fill:url(#a)}</style>"
    + "".join(
        f'<pattern id="{name}" width="1" height="1"><rect class="{name}" width="9" height="9"/></pattern>'
        for name in "abc"
    ),
    art=BOX.format('class="a"'),
)
VAST = svg(
    f'<pattern id="p" width="1000" height="1000">{BOX.format("")}</pattern>',
    art='<rect width="2" height="2" fill="url(#p)"/>',
)
ENDLESS = svg(
    '<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="2000000000"/></filter>',
    art=BOX.format('filter="url(#f)"'),
)
DOUBLING = "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(40))


@pytest.fixture(autouse=True)
def forgetful():
    masters._remembered.cache_clear()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CIRCLE, "crashes the program that draws it"),
        (VAST, "needs more memory to draw than the limit of 512 MB"),
        (svg(art='<image href="#mine.png" width="10" height="10"/>'), "refers to another file"),
        (
            svg(f'<defs><g id="g0"/>{DOUBLING}</defs>', art='<use href="#g40"/>'),
            "cannot be drawn",
        ),
    ],
    ids=["circle", "vast", "file", "doubling"],
)
def test_a_set_that_cannot_be_drawn_is_refused_with_the_cause(home, content, cause):
    add(home, content)
    with pytest.raises(DragonbeeError, match=f"mine.svg: {cause}"):
        library.resolve(home, "mine")


def test_an_endless_set_is_stopped_and_not_tried_at_the_next_start(home, monkeypatch):
    monkeypatch.setattr(confinement, "MAX_SECONDS", 2)
    monkeypatch.setattr(confinement, "_PATIENCE", 60)
    add(home, ENDLESS)
    for _ in range(2):
        with pytest.raises(DragonbeeError, match="takes longer to draw than the limit of 2 seconds"):
            library.resolve(home, "mine")
        masters._remembered.cache_clear()
        monkeypatch.setattr(confinement, "run", None)


def test_a_busy_machine_is_not_held_against_a_set(home, monkeypatch):
    path = add(home, svg())
    with monkeypatch.context() as hurried:
        hurried.setattr(confinement, "_PATIENCE", 0)
        with pytest.raises(DragonbeeError, match="takes longer"):
            library.resolve(home, "mine")
    masters._remembered.cache_clear()
    assert library.resolve(home, "mine") == str(path)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no ps")
def test_memory_is_watched_where_the_system_does_not_limit_it(home, monkeypatch):
    measure = confinement._megabytes
    monkeypatch.setattr(confinement, "_WATCHED", True)
    monkeypatch.setattr(confinement, "_megabytes", lambda process: 100 * measure(process))
    with pytest.raises(DragonbeeError, match="needs more memory"):
        masters.master_of(add(home, ENDLESS))


def test_a_filter_finds_no_file_beside_the_set_or_the_player(home, monkeypatch):
    flood = '<filter id="f"><feImage href="#mine.png"/></filter>'
    path = add(home, svg(flood, art=BOX.format('filter="url(#f)"') + '<rect width="1" height="1"/>'))
    Image.new("RGB", (4, 4), "red").save(home.tiles / "#mine.png")
    monkeypatch.chdir(home.tiles)
    library.resolve(home, "mine")
    assert draw(path)["b1"].getpixel((10, 10))[3] == 0


@pytest.mark.parametrize("task", ["check", "import"])
def test_the_commands_outlive_a_crash(home, tmp_path, task):
    (tmp_path / "bad.svg").write_text(CIRCLE)
    done = run("tiles", task, str(tmp_path / "bad.svg"))
    assert (done.returncode, "bad.svg: crashes" in done.stderr) == (1, True)
    assert library.players_sets(home) == {}


async def test_the_game_outlives_a_crash(home):
    async with playing("dragon", "--tiles", add(home, CIRCLE)) as player:
        await player.wait_for("That tile set cannot be used")
        assert player.app.look.tiles == ""


def test_a_set_that_turns_bad_in_play_is_drawn_as_the_default(home):
    path = add(home, svg())
    library.resolve(home, "mine")
    add(home, CIRCLE)
    assert draw(path) == draw("")


def test_a_new_size_draws_nothing_again(home, monkeypatch):
    path = add(home, svg())
    draw(path)
    monkeypatch.setattr(confinement, "run", None)
    assert [draw(path, side, side)["b1"].getbbox()[2] for side in (1, 33, 400)] == [1, 33, 400]
