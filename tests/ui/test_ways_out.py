"""Every screen and dialog can be left by keys, by a stick with one button, and by touch alone."""

import pkgutil
import re
from importlib import import_module

import pytest

import dragonbee
from dragonbee.core.clock import Clock
from dragonbee.devices.joystick import translator
from dragonbee.dragon.events import Take
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.screens.editor import opening, trial
from dragonbee.dragon.screens.options import DragonOptions
from dragonbee.dragon.screens.picker import LayoutPicker
from dragonbee.dragon.screens.tour.map import TourMap
from dragonbee.moped.game import MopedGame
from dragonbee.moped.screens.demo import DemoPage
from dragonbee.moped.screens.options import show_options
from dragonbee.moped.screens.title import TitlePage
from dragonbee.moped.versus.match import Match
from dragonbee.ui import routes
from dragonbee.ui.daily.page import DailyPage
from dragonbee.ui.friends.dialogs import CodeDialog
from dragonbee.ui.records.saves import SavesPage
from dragonbee.ui.shell.page import Page
from dragonbee.ui.shell.touch import Drag, Tap
from tests.support import saves
from tests.support.app import playing
from tests.support.every_screen import app_with, do, open_losing_move
from tests.support.friends import dragon_win, moped_win
from tests.support.matches import match_on, shoot
from tests.support.runs import run_of
from tests.support.screens import stock
from tests.support.sessions import start
from tests.support.stages import lose_on_screen, open_stage, win_on_screen
from tests.support.stick import Stick

WAYS_OUT = ("Home screen", "Home", "Back to the editor", "Leave the editor", "Options", "Leave", "Map")
WAYS_OUT += ("Back", "Done", "Cancel", "No", "Tap to play", "Quit", "Yes")
"""The words that a player would try, the likeliest first. None of them gives up a game."""


def opens(page, *args):
    return lambda app: app.open(page(*args))


def dragon(app):
    start(app, dragon_win().game.restarted())


def take_the_last_pair(app):
    app.page.send(Take(2, 3))
    app.page.handled()


def decided_match(app):
    start(app, shoot(match_on("BR"), 0, 0, 4))
    app.page.session._clock = Clock(31)


def end_the_match(app):
    app.pages[0].handled()
    app.pages[0]._show_result()


DRAGON_WON = [lambda app: start(app, saves.dragon(2, number=8)), take_the_last_pair]
WAYS_IN = {
    "HomePage": [],
    "DailyPage": [opens(DailyPage)],
    "CodeDialog": [opens(CodeDialog)],
    "SavesPage": [opens(SavesPage)],
    "RecordsPage": [lambda app: routes.hiscores(app, saves.dragon())],
    "SettingsPage": [routes.settings],
    "DragonPage": [dragon],
    "DragonOptions": [dragon, opens(DragonOptions)],
    "MenuDialog": [dragon, "menu"],
    "Question": [dragon, "quit"],
    "TextDialog": [dragon, "save_as"],
    "CountsDialog": [dragon, "counts"],
    "RulesPage": [dragon, "rules"],
    "LosingMovePage": [dragon, open_losing_move],
    "DragonResult": DRAGON_WON,
    "ShareDialog": [*DRAGON_WON, lambda app: app.pages[0].share()],
    "DragonReplay": [lambda app: app.replay(dragon_win().game)],
    "TourMap": [opens(TourMap)],
    "StagePage": [lambda app: open_stage(app, 4)],
    "WrongMovePage": [lambda app: open_stage(app, 4), lose_on_screen],
    "StageResult": [lambda app: open_stage(app, 1), win_on_screen],
    "LayoutPicker": [opens(LayoutPicker)],
    "EditorPage": [opening.edit],
    "TrialPage": [lambda app: trial.play(app, DRAGON, lambda: routes.home(app))],
    "TitlePage": [lambda app: app.go(TitlePage({}))],
    "DemoPage": [opens(DemoPage, 7)],
    "OptionsPage": [show_options],
    "MopedPage": [lambda app: start(app, MopedGame.begin(3, 123456))],
    "MopedResult": [lambda app: start(app, saves.moped(1).sent_to(1)), "pause", "fire"],
    "MopedReplay": [lambda app: app.replay(moped_win().game)],
    "RunPage": [lambda app: start(app, run_of(1).onward())],
    "LevelResult": [lambda app: start(app, run_of(1))],
    "RunResult": [lambda app: start(app, run_of())],
    "RunReplay": [lambda app: app.replay(run_of())],
    "MatchPage": [lambda app: start(app, Match.starting_with(MopedGame.begin(3, 123456), "human"))],
    "MatchResult": [decided_match, end_the_match],
    "MatchReplay": [decided_match, end_the_match, lambda app: app.replay(app.pages[0].model.game)],
}
"""For each class of page, the routes and actions that lead to it from home."""


def subclasses_of(base):
    return {each for child in base.__subclasses__() for each in (child, *subclasses_of(child))}


def test_every_class_of_page_is_tried():
    for module in pkgutil.walk_packages(dragonbee.__path__, "dragonbee."):
        # A driver is for one system only.
        if re.search(r"\.(ui|web|screens)\.", module.name) and "_driver" not in module.name:
            import_module(module.name)
    pages = {page for page in subclasses_of(Page) if page.__module__.startswith("dragonbee.")}
    tried = [page for page in pages if page.__name__ in WAYS_IN]
    assert len(tried) == len(WAYS_IN)
    assert not [page for page in pages if not any(issubclass(each, page) for each in tried)]


class Keys:
    def __init__(self, game):
        self.game = game

    async def try_to_leave(self, page):
        await self.game.press(*("qy" if type(page).__name__ == "HomePage" else ["escape"]))


class OneButton(Stick):
    async def try_to_leave(self, page):
        top = self.game.page
        labels = [item.label for item in top.menu.items()] if hasattr(top, "menu") else []
        if (top is not page or type(page).__name__ == "HomePage") and labels:
            await self.choose(next(words for words in WAYS_OUT if words in labels))
        elif top is not page:
            await self.push("left", "fire")
        else:
            await self.hold()


class Finger(Keys):
    async def try_to_leave(self, page):
        """Looks down any list that scrolls, and failing all else opens the menu."""
        # In the page's own menu, these lead back to it or open over it.
        in_its_menu = self.game.page is not page
        labels = [words for words in WAYS_OUT if not (in_its_menu and words in ("Back", "Options"))]
        for _ in range(5):
            if place := self._find(labels):
                return await self._send(Tap(*place))
            await self._send(Drag(self.game.app.size.width // 2, 12, 0, -10))
        if place := self._find(["Menu"]):
            return await self._send(Tap(*place))
        pytest.fail(f"nothing to tap:\n{self.game.text}")

    def _find(self, labels):
        """Only what stands by itself on the page in front, as on a button or in a menu."""
        top = self.game.page
        box = top.frame.region if top.is_modal else top.region
        for label in labels:
            for y, line in enumerate(self.game.text.splitlines()[1:], 1):
                for found in re.finditer(rf"(?<!\w)(?<!\w ){label}(?! ?\w)", line):
                    if box.contains(found.start(), y):
                        return found.start() + len(label) / 2, y + 0.5
        return None

    async def _send(self, gesture):
        self.game.app.inputs._double_clicks.interrupt()
        self.game.app.call_later(self.game.app.inputs.add, gesture)
        await self.game.press()


@pytest.mark.parametrize(
    ("player", "size"),
    [
        (Finger, (44, 30)),
        pytest.param(Finger, (80, 19), marks=pytest.mark.slow),
        pytest.param(OneButton, (80, 24), marks=pytest.mark.slow),
        pytest.param(Keys, (80, 24), marks=pytest.mark.slow),
    ],
)
async def test_every_page_can_be_left(player, size, home, monkeypatch):
    monkeypatch.setattr("dragonbee.ui.shell.guards.QUIET_SECONDS", 0)
    monkeypatch.setattr(translator, "MENU_HOLD", 0.001)
    stock(home)
    async with playing(size=size, app_class=app_with(touch=player is Finger)) as game:
        app, hands = game.app, player(game)
        # Home is left by quitting, so it comes last.
        for name, steps in reversed(WAYS_IN.items()):
            for step in (routes.home, *steps):
                await do(game, step)
            await game.wait_until(lambda: type(game.page).__name__ == name, name)  # noqa: B023
            page = game.page
            for _ in range(3):
                if page in app.pages and app.return_code is None:
                    await hands.try_to_leave(page)
            left = app.return_code == 0 if name == "HomePage" else page not in app.pages
            assert left, f"{name} was not left:\n{game.text}"
