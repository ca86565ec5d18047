"""The built-in themes, and players' themes that extend them."""

from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.drawing.themes.colour import SIXTEEN, Colour, Depth, contrast
from dragonbee.drawing.themes.library import BUILT_IN, ThemeLibrary, built_in_folder, default_theme
from dragonbee.drawing.themes.palette import weaknesses
from dragonbee.drawing.themes.sections import LIT, Role, Section, on, same
from dragonbee.drawing.themes.source import template
from dragonbee.errors import DragonbeeError
from dragonbee.moped.drawing.colours import MopedColours, shape_colour
from dragonbee.moped.field import COLOUR_NAMES
from dragonbee.storage.home import Home
from tests.support.looks import game_sections


@pytest.fixture
def library(home):
    home.themes.mkdir(parents=True)
    return ThemeLibrary(home, game_sections())


def own(library, text, name="mine", depth=Depth.TRUE):
    (library.folder / f"{name}.toml").write_text(text, encoding="utf-8")
    return library.palette(name, depth)


def colours(palette):
    return {
        *palette.ui,
        *palette.of(DragonColours),
        *palette.of(MopedColours),
        *palette.listed("turns"),
        *palette.allowed,
    }


def rgb(text):
    return Colour(*bytes.fromhex(text))


def test_the_list_is_the_folder_of_built_in_themes():
    assert {path.stem for path in built_in_folder().glob("*.toml")} == set(BUILT_IN)
    assert [default_theme(depth) for depth in Depth] == ["microbee-green", "microbee-colour", "jade", "jade"]


@pytest.mark.parametrize("depth", Depth)
@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_themes_read_well_and_suit_the_terminal(library, name, depth):
    palette = library.palette(name.upper(), depth)
    assert palette.name == name and not list(weaknesses(palette))
    used = colours(palette) | {
        palette.mix(palette.ui.accent, palette.of(DragonColours).dot, n / 7) for n in range(8)
    }
    if depth in (Depth.SIXTEEN, Depth.INDEXED):
        assert all(colour.code < (16 if depth is Depth.SIXTEEN else 256) for colour in used)
    assert palette.monochrome or len(set(palette.of(MopedColours)[-5:])) == 5
    highlights = {
        palette.of(DragonColours).cursor,
        palette.of(DragonColours).selected,
        palette.of(DragonColours).hint,
        palette.of(DragonColours).blocked,
    }
    assert palette.monochrome or (len(highlights) == 4 and highlights.isdisjoint(palette.listed("turns")))


def test_the_old_machines_keep_to_their_colours(library):
    assert colours(library.palette("microbee-colour", Depth.TRUE)) == {Colour(*c[:3]) for c in SIXTEEN}
    amiga = colours(library.palette("amiga", Depth.TRUE))
    assert len(amiga) <= 32 and all(channel % 0x11 == 0 for colour in amiga for channel in colour[:3])
    for name, phosphor in (("green", "00FF00"), ("amber", "F7AA00"), ("white", "FFFFFF")):
        dark, half, lit = sorted(colours(library.palette(f"microbee-{name}", Depth.TRUE)))
        assert (dark, lit) == (rgb("000000"), rgb(phosphor))
        assert half[:3] == pytest.approx(
            [channel * max(half[:3]) / max(lit[:3]) for channel in lit[:3]], abs=2
        )
    assert all(colour.code < 16 for colour in colours(library.palette("terminal", Depth.TRUE)))


def test_a_theme_with_nothing_in_it_is_jade(library):
    for depth in Depth:
        assert colours(own(library, "", depth=depth)) == colours(library.palette("jade", depth))


def test_what_depends_on_a_colour_follows_it_and_the_rest_is_inherited(library):
    paper = library.palette("paper", Depth.TRUE)
    mine = own(library, 'extends = "Paper"\n[dragon]\ntable = "#640000"')
    assert mine.of(DragonColours) == paper.of(DragonColours)._replace(
        table=rgb("640000"), shadow=rgb("3C0000")
    )
    assert (mine.ui, mine.of(MopedColours)) == (paper.ui, paper.of(MopedColours))


@given(st.binary(min_size=3, max_size=3), st.sampled_from([Depth.TRUE, Depth.INDEXED, Depth.SIXTEEN]))
def test_any_background_alone_gives_readable_dialogs(tmp_path_factory, background, depth):
    path = tmp_path_factory.mktemp("themes") / "any.toml"
    path.write_text(f'[ui]\nbackground = "#{background.hex()}"')
    ui = ThemeLibrary(Home.under(path), game_sections()).palette(path, depth).ui
    assert min(contrast(ink, paper) for ink in (ui.text, ui.muted, ui.bad) for paper in ui[:2]) >= 4.5


def test_dark_tiles_get_light_inks(library):
    dragon = own(library, '[dragon]\nface = "#202030"').of(DragonColours)
    assert contrast(dragon.wind, dragon.face) >= 4.5 and dragon.low_face.luminance < dragon.face.luminance


def test_one_colour_makes_another_phosphor(library):
    mine = own(library, 'extends = "microbee-green"\n[ui]\ntext = "#0096FA"')
    assert mine.monochrome and colours(mine) == {rgb("000000"), rgb("005D9B"), rgb("0096FA")}


def test_a_table_for_fewer_colours_amends_the_plain_one(library):
    text = '[ui]\naccent = "#FF00FF"\n[ui.16]\naccent = "Bright Cyan"'
    accents = [own(library, text, depth=depth).ui.accent.code for depth in list(Depth)[1:]]
    assert accents == [14, 201, None]


@pytest.mark.parametrize("value", ['"#ffaa00"', '"FFAA00"', '" #FA0 "'])
def test_a_colour_may_be_typed_in_any_usual_way(library, value):
    assert own(library, f"\ufeff[UI]\r\n\r\nAccent = {value}\r\n").ui.accent == rgb("FFAA00")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[ui]\ntext = "#12"', "'ui.text' has '#12', which is not a colour"),
        ("[ui]\ntext = 256", "'ui.text' has '256'"),
        ('[ui]\ntext = "000"', "'ui.text' has '000'"),
        pytest.param(f"[ui]\ntext = 0x{'f' * 5000}", "'ui.text' has", id="endless number"),
        pytest.param(f"[ui]\ntext = [0x{'f' * 5000}]", "'ui.text' has", id="endless number in a list"),
        ("[ui]\ntext = true", "'ui.text' has 'True'"),
        ('[dragon.16]\nturns = ["red", "puce"]', "'dragon.16.turns' has 'puce'"),
        ('[dragon]\nface = "default"', "'dragon.face' cannot be 'default'"),
        ('[dragon]\ntabel = "red"', "'dragon.tabel' is not a key of a theme; did you mean 'table'?"),
        ("[ui.16.16]", "'ui.16.16' is not a key"),
        ("[colours]", "'colours' is not a key"),
        ("ui = 3", "'ui' must be a table"),
        ("extends = 3", "'extends' must be text"),
        ('extends = "none"', "'extends' names 'none', which is no theme"),
        ('extends = "../mine"', "which is no theme"),
        ('extends = "mine"', "loop: mine > mine"),
        ("format = 2", "newer Dragonbee"),
        ("[ui]\n\ntext = #FFFFFF", "line 3"),
    ],
)
def test_a_fault_names_the_file_and_the_key_or_line(library, text, cause):
    with pytest.raises(DragonbeeError) as caught:
        own(library, text)
    assert caught.value.source.endswith("mine.toml") and cause in caught.value.cause
    assert library.files("mine") == [library.folder / "mine.toml"]


def test_a_line_of_themes_is_watched_and_a_fault_in_it_is_blamed_on_its_file(library):
    own(library, '[ui]\naccent = "#FFAAFF"', "first")
    assert own(library, 'extends = "first"', "second").ui.accent == rgb("FFAAFF")
    assert [path.stem for path in library.files("second")] == ["second", "first"]
    assert library.files("jade") == library.files("missing") == []
    with pytest.raises(DragonbeeError, match=r"second\.toml: .*loop: first > second > first"):
        own(library, 'extends = "second"', "first")


def test_a_players_theme_hides_the_built_in_one_that_it_extends(library):
    mine = own(library, 'extends = "paper"\n[moped]\nwall = "red"', "Paper")
    assert mine.of(MopedColours).wall.code == 1 and mine.ui.background.luminance > 0.5
    (library.folder / ".#lock.toml").touch()
    (library.folder / "notes.txt").touch()
    own(library, "", "Zed")
    assert library.names() == [*BUILT_IN, "zed"]


def test_a_file_is_opened_only_where_paths_are_allowed(library, tmp_path):
    (tmp_path / "base.toml").write_text('[ui]\ngood = "#AAFFAA"')
    (tmp_path / "loose.toml").write_text('extends = "base"')
    assert library.palette(tmp_path / "loose.toml", Depth.TRUE).ui.good == rgb("AAFFAA")
    with pytest.raises(DragonbeeError, match="no theme called"):
        library.palette(tmp_path / "loose.toml", Depth.TRUE, allow_paths=False)
    for odd in ("", "a\0.toml", "x" * 5000, str(tmp_path), "missing.toml"):
        with pytest.raises(DragonbeeError):
            library.palette(odd, Depth.TRUE)


def test_each_section_has_a_role_for_each_of_its_colours(library):
    for section in library.sections:
        assert sorted(section.roles) == sorted(section.colours._fields)


def test_each_shape_has_the_colour_of_its_name(library):
    palette = library.palette("jade", Depth.TRUE)
    for letter, name in COLOUR_NAMES.items():
        assert shape_colour(palette, letter) == getattr(palette.of(MopedColours), name)


class SnapColours(NamedTuple):
    card: Colour


def test_a_new_games_colours_follow_every_theme_until_one_gives_them(library, home):
    card = Role("a card", LIT, on("ui.background", rule=same("ui.accent")))
    library = ThemeLibrary(home, [*library.sections, Section("snap", SnapColours, {"card": card})])
    for name in BUILT_IN:
        for depth in Depth:
            palette = library.palette(name, depth)
            assert contrast(palette.of(SnapColours).card, palette.ui.background) >= 4.5
    mine = own(library, '[snap]\ncard = "#103830"')
    assert mine.of(SnapColours).card == mine.snap(rgb("103830"))
    assert "snap.card" in [weakness.ink for weakness in weaknesses(mine)]
    assert "[snap.16]" in template(mine)


def test_a_colours_number_may_stand_in_quotes(library):
    assert own(library, '[ui]\naccent = "18"').ui.accent.code == 18
