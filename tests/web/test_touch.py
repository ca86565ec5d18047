"""The page on phones and a tablet. With SCREENSHOTS set to a folder, the pictures are kept there."""

import json
import os

import pytest

from dragonbee.dragon.drawing.pictures.board import PicturePainter
from dragonbee.dragon.screens.turning import quarter_turned
from dragonbee.dragon.solver.solve import solve
from dragonbee.drawing.chrome import button_colours
from dragonbee.games import GAMES
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.field import parse_position
from dragonbee.moped.game import MopedGame
from dragonbee.storage.home import Home
from dragonbee.storage.saves import SaveStore
from dragonbee.ui.shell.guards import QUIET_SECONDS
from dragonbee.web.visitors import Visitors
from tests.joystick.routes import calm_moped_deal
from tests.support import saves
from tests.support.fingers import Phone
from tests.support.looks import look_of
from tests.support.reading import where
from tests.support.web import Server
from tests.web.test_chromium import picture

pytestmark = pytest.mark.slow

FINGER = 40
FIELD = parse_position("1 - YYB - - - - GGP - - - - BBR RR - - -")
"""Four shots finish it, one in each arm, and the second destroys."""
PICTURE_CELL = """() => {
  const { width, height } = document.getElementById("pictures");
  return [width / dragonbee.terminal.cols, height / dragonbee.terminal.rows];
}"""


class Visit:
    def __init__(self, phone, home, name):
        self.phone, self._home, self._name = phone, home, name
        self.upright = phone.size[1] >= 30

    def see(self, screen, words):
        self.phone.wait_for(words)
        self.phone.wait_until(lambda: self.phone.keyboard_is_up == (screen == "code"), "the right keyboard")
        if "SCREENSHOTS" in os.environ:
            picture(self.phone, f"{self._name}-{screen}")

    def choose(self, words, then, screen=None, rows=-6):
        """From the buttons, or from the list with the cursor, which is dragged by `rows` as need be."""
        x, _ = where("▸ ", self.phone.text) or (self.phone.size[0] // 2 - 10, 0)
        self.phone.scroll_to(words, x + 4, rows)
        self.phone.tap_on(words, then)
        if screen:
            self.see(screen, then)

    def stop_playing(self):
        """Keeps still for as long as a dialog that came by itself waits for."""
        self.phone.rest(QUIET_SECONDS)

    @property
    def own_home(self):
        folders = Visitors(self._home).folder.glob("*/saves")
        return next((Home.under(folder.parent) for folder in folders), None)

    @property
    def board(self):
        """Of the game of Dragon, as it is saved."""
        saved = self.own_home and SaveStore(self.own_home, GAMES).unfinished("dragon")
        return saved and saved.game.board

    def painter(self):
        self.phone.wait_until(lambda: self.phone.picture and self.board)
        self.phone.wait_until(lambda: self.phone.page.locator("#pictures").get_attribute("width"))
        layout, (*_, width, height) = self.board.layout, self.phone.picture["box"]
        look = look_of()._replace(cell=self.cell)
        return PicturePainter(quarter_turned(layout) if self.upright else layout, width, height, look)

    @property
    def cell(self):
        return tuple(self.phone.page.evaluate(PICTURE_CELL))

    def take(self, painter, pair, left):
        (width, height, *_), (across, down) = painter.shape, painter.look.cell
        for x, y in (painter.corners[tile] for tile in pair):
            self.phone.tap((x + width / 2) / across, (y + height / 2) / down)
        self.phone.wait_for(f"Tiles {left} " if left else "You win!")

    def fire_at(self, row, until):
        columns, rows = self.phone.size
        room = (columns, rows - 3) if self.upright else (columns - 12, rows)
        x, y, width, height = Geometry.fitting(*room, self.cell).lane(row)
        self.phone.tap(x + width / 2, y + height / 2)
        self.phone.wait_for(until)


@pytest.fixture(
    params=[(390, 844, 3), (844, 390, 2), (820, 1180, 1)], ids=lambda size: f"{size[0]}x{size[1]}"
)
def visit(request, launch, home):
    with Server() as server:
        phone = Phone(launch, server.url, *request.param)
        phone.wait_for("Today")
        yield Visit(phone, home, "{}x{}".format(*request.param))
        assert phone.errors == []
    assert server.errors == ""


def test_both_games_are_won_and_every_screen_is_reached_by_taps(visit):
    visit.see("home", "Today")
    assert visit.phone.page.evaluate("dragonbee.terminal.options.fontSize") >= 14
    assert 2 * visit.phone.cell[1] >= FINGER - 0.01
    win_a_small_layout(visit)
    finish_a_moped_level(visit)
    look_round(visit)
    pinch_drag_and_turn(visit)


def win_a_small_layout(visit):
    phone, choose = visit.phone, visit.choose
    choose("▸ Dragon", "Difficulty", "dragon-options")
    choose("Layout  ", "Choose a layout", "picker")
    phone.tap_on("duck", "48 tiles")
    phone.tap_on("▸ duck", "Difficulty")
    choose("▸ Play", "Tiles 48", "duck")
    painter = visit.painter()
    for left, pair in zip(range(46, -1, -2), solve(visit.board).moves, strict=True):
        visit.take(painter, pair, left)

    visit.see("victory", "Your name")
    visit.stop_playing()
    phone.page.locator("#field").tap()
    assert phone.keyboard_is_up
    phone.page.keyboard.insert_text("Zoë")
    phone.wait_for("Zoë")
    phone.tap_on("Hiscores", "Your games")
    visit.see("hiscores", "Zoë")
    choose("Back", "You win!", "victory-named")
    choose("Share", "Done", "share")
    visit.stop_playing()
    phone.page.get_by_role("button", name="Done").tap()
    phone.wait_until(lambda: "Done" not in phone.text)
    choose("Watch the replay", "Slower", "replay")
    choose("Leave", "You win!")
    choose("Home", "Today")


def finish_a_moped_level(visit):
    phone, choose = visit.phone, visit.choose
    saves.put(visit.own_home, MopedGame(calm_moped_deal().number, FIELD, FIELD))
    choose("  Moped", "Tap to play", "title")
    choose("Tap to play", "─ Options ─", "options")
    choose("Continue", "Wasted", "moped")
    choose("Pause", "PAUSED", "moped-paused")
    phone.tap(3, 8)
    phone.wait_for("Holds nothing")
    visit.fire_at(1, "Holds square")
    visit.fire_at(6, "Tap again")
    visit.see("moped-warned", "Wasted 0")
    visit.fire_at(6, "Wasted 2")
    visit.fire_at(11, "Holds heart")
    visit.fire_at(12, "Next level")
    visit.see("result", "Next level")
    visit.stop_playing()
    choose("Options", "─ Options ─")


def look_round(visit):
    phone, choose = visit.phone, visit.choose
    choose("Players", "Two")
    choose("Start Game", "Ready?", "match-ready", rows=6)
    for waiting in (1, 0):
        phone.tap_on("Ready?")
        phone.wait_until(lambda: phone.text.count("Ready?") == waiting, "a player ready")  # noqa: B023
    visit.see("match", "PLAYER 2")
    choose("Rules", "The match", "rules")
    choose("Done", "PLAYER 2")
    choose("Menu", "Back to the game", "menu")
    choose("Home", "Today")

    for row, words, screen, way_out in (
        ("Race a friend", "their whole", "code", "Cancel"),
        ("Saved games", "Rename", "saves", "Back"),
        ("Records", "Recent", "records", "Back"),
        ("Settings", "Tiles", "settings", "Back"),
    ):
        choose(row, words, screen)
        choose(way_out, "Rules")
        phone.wait_until(lambda: words not in phone.text)  # noqa: B023


def pinch_drag_and_turn(visit):
    phone = visit.phone
    visit.choose("Today", "Play Dragon", rows=6)
    visit.see("today", "Play Moped")
    phone.tap_on("Play Dragon", "Tiles 144")
    visit.see("dragon", "Pairs")
    painter = visit.painter()
    assert painter.shape.height * phone.cell[1] / visit.cell[1] >= FINGER - 1
    assert painter.shape.width * phone.cell[0] / visit.cell[0] >= FINGER - 5
    visit.take(painter, visit.board.pairs[0], 142)

    phone.drag([(20, 8), (24, 8)], [(18, 8), (26, 8)])
    phone.wait_until(lambda: any(slack > 0 for slack in phone.picture["slack"]), "a bigger board")
    phone.wait_until(phone.page.locator("#slide").is_hidden)
    visit.see("pinched", "Tiles 142")
    left, top, *_ = phone.picture["slack"]
    phone.drag([(20, 8)], [(16, 6)])
    phone.wait_until(lambda: phone.picture["slack"][:2] == [left + 4, top + 2], "the board move")

    width, height = phone.page.viewport_size.values()
    phone.page.set_viewport_size({"width": height, "height": width})
    phone.wait_until(lambda: phone.picture["box"][2] > 60 if width < height else phone.size[1] >= 30)
    phone.wait_until(lambda: "Menu" in phone.text and phone.find("Tiles 142")[1] > phone.size[1] - 5)
    visit.see("turned", "Tiles 142")


def test_a_page_that_is_added_to_a_home_screen_has_a_name_and_icons(launch):
    with Server() as server:
        phone = Phone(launch, server.url, 360, 640, 2)
        phone.wait_for("Today")
        assert phone.page.evaluate("dragonbee.terminal.options.fontSize") >= 14
        found = phone.page.context.new_cdp_session(phone.page).send("Page.getAppManifest")
        assert found["errors"] == []
        manifest = json.loads(found["data"])
        assert (manifest["name"], manifest["display"]) == ("Dragonbee", "standalone")
        for icon in manifest["icons"]:
            answer = phone.page.request.get(f"{server.url}page/{icon['src']}")
            assert answer.headers["content-type"] == icon["type"]


@pytest.mark.parametrize(("ratio", "renderer"), [(3, "canvas"), (2.625, "webgl")])
def test_the_buttons_are_drawn_where_they_are_at_an_emulated_pixel_ratio(launch, ratio, renderer):
    with Server() as server:
        phone = Phone(launch, f"{server.url}?renderer={renderer}", 390, 844, ratio, emulated=True)
        x, y = phone.find("Rules")
        place = tuple(int(ratio * each) for each in phone.point(x - 2, y + 0.5))
        paper = button_colours(look_of())[1][:3]
        phone.wait_until(lambda: picture(phone, f"ratio-{ratio}").getpixel(place)[:3] == paper, "the button")


def test_the_margin_takes_each_themes_ground_and_not_a_rim_that_touches_the_edge(launch):
    def margin():
        return phone.page.evaluate("document.querySelector('meta[name=theme-color]').content")

    with Server() as server:
        phone = Phone(launch, server.url, 390, 844, 1)
        phone.tap_on("  Moped", until="Tap to play")
        phone.tap_on("Tap to play", until="Start Game")
        phone.tap_on("Start Game", until="Wasted")
        ground = "#{:02x}{:02x}{:02x}".format(*look_of().palette.of(MopedColours).background)
        phone.rest(1)
        phone.wait_until(lambda: margin() == ground, "the field's ground")
        phone.press("t")
        phone.wait_until(lambda: margin() != ground, "the next theme's")
