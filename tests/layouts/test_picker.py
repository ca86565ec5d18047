from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from textual import events

from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.layouts import library
from dragonbee.dragon.layouts.finding import named_layout
from dragonbee.dragon.records import table_for
from dragonbee.dragon.screens.picker import LayoutPicker
from dragonbee.language import speak
from dragonbee.session.results import Results
from dragonbee.ui import routes
from tests.support.app import playing
from tests.support.layouts import AWKWARD, row_of, write_layout


@asynccontextmanager
async def picking(current="dragon", size=(80, 24)):
    """The player, and a list that receives the picker's answer."""
    answers = []

    def start(app):
        routes.home(app)
        app.open(LayoutPicker(current), answers.append)

    async with playing(start, size=size) as player:
        await player.wait_for("Choose a layout")
        yield player, answers


def fill_library(home, count):
    for number in range(count):
        write_layout(home.layouts / f"{number}.toml", row_of(2 + 2 * (number % 9), f"Row {number:03}"))


async def steer(player, *actions):
    for action in actions:
        await player.app.perform(action, 0)
    await player.settle()


async def test_it_opens_on_the_current_layout_and_gives_the_one_chosen(home):
    async with picking("BEE") as (player, answers):
        assert "128 tiles, 4 layers" in player.text
        await player.press("down", "space")
    assert answers == [named_layout(home, "cassette")]


async def test_typing_searches_without_case_or_accents_and_escape_clears_before_it_leaves(home):
    write_layout(home.layouts / "a.toml", row_of(4, "Le [b]Café quai"))
    async with picking() as (player, answers):
        await player.press(*"quai CAFE")
        assert "1 of 18 layouts" in player.text and "Le [b]Café quai" in player.text
        await player.press("z", "enter", "down", "up", "end", "right")
        assert "No layout has that name" in player.text
        await player.press("escape")
        assert "kangaroo" in player.text and not answers
        await player.press("escape")
    assert answers == [None]


async def test_the_arrows_go_from_the_search_to_its_results():
    async with picking() as (player, answers):
        await player.press("b", "down", "enter")
    assert [layout.name for layout in answers] == ["sailboat"]


async def test_four_directions_and_fire_can_page_search_and_leave(home):
    fill_library(home, 60)
    async with picking() as (player, answers):
        await steer(player, *["right"] * 5)
        assert "Row 059" in player.text
        await steer(player, "down", "fire", "right", "up", "fire")
        assert [entry.name for entry in player.page.found] == ["bee", "sailboat", "umbrella"]
        await steer(player, "up", "right", "fire")
        assert player.page.current.name in ("sailboat", "umbrella")
        await steer(player, "left", "up", "left", "fire")
    assert answers == [None]


async def test_the_mouse_scrolls_previews_and_chooses(home):
    fill_library(home, 60)
    async with picking() as (player, answers):
        await player.hover(5, 5)
        assert player.page.current.name == "anchor"
        for _ in range(6):
            await player.mouse(events.MouseScrollDown, 5, 5, 0)
        await player.click_on("Row 010")
    assert [layout.name for layout in answers] == ["Row 010"]


async def test_the_best_time_follows_the_shape(home, monkeypatch):
    monkeypatch.setattr(Results, "bests", lambda _: {table_for(DRAGON).key: 754.0})
    write_layout(home.layouts / "a.toml", Layout.of("Twin", DRAGON.slots))
    async with picking() as (player, _):
        timed = [line[3:].split()[:3] for line in player.text.split("\n") if "12:34" in line]
    assert timed == [["dragon", "144", "12:34"], ["Twin", "144", "12:34"]]


@pytest.mark.parametrize(("layers", "cause"), [('"[]"', "odd number"), ('"[]", "[]"', "no deal can clear")])
async def test_a_faulty_layout_says_why_and_is_not_chosen(home, layers, cause):
    home.layouts.mkdir(parents=True)
    (home.layouts / "bad.toml").write_text(f'format = 1\nname = "bad"\nlayers = [{layers}]')
    async with picking("bad", size=(200, 24)) as (player, answers):
        await player.press("enter")
        assert "cannot be played" in player.text and cause in player.text
    assert answers == []


async def test_only_the_layouts_in_view_are_parsed(home, monkeypatch):
    fill_library(home, 200)
    parsed, read = [], library.read_layout_file
    monkeypatch.setattr(library, "read_layout_file", lambda path, prove: parsed.append(path) or read(path))
    async with picking("Row 100") as (player, _):
        assert "217 layouts" in player.text
    assert 0 < len(parsed) < 24


@pytest.mark.parametrize("theme", ["jade", "microbee-green"])
async def test_awkward_layouts_are_previewed(home, theme):
    for layout in AWKWARD:
        write_layout(home.layouts / f"{layout.name}.toml", layout)
    async with playing("--theme", theme, size=(80, 22)) as player:
        player.app.open(LayoutPicker("whale"))
        for layout in sorted(AWKWARD, key=lambda layout: layout.name):
            await player.press("down")
            await player.wait_for(f"{len(layout.slots)} tiles, {layout.layers} layer")
            # In monochrome the layers are shades and then digits, so any ink above the caption will do.
            assert "".join(line[33:] for line in player.text.split("\n")[3:16]).strip()


async def test_a_listener_hears_the_translated_name_that_the_list_shows():
    async with picking("bee") as (player, _):
        speak(
            "de",
            SimpleNamespace(
                gettext=lambda text: text.replace("bee", "Biene"), ngettext=lambda *forms: forms[1]
            ),
        )
        words = player.page.in_focus().words
        speak()
        assert words == "Biene, 128 tiles"
