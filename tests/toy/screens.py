from typing import ClassVar

from dragonbee.kind import GameKind
from dragonbee.ui import routes
from dragonbee.ui.app import GameScreens
from dragonbee.ui.game_model import GameModel
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.records.replay import ReplayPage
from dragonbee.ui.shell.keymap import bind
from dragonbee.ui.widgets.drawing import Drawing
from tests.toy.game import PACE, CountdownRecords, CountdownSession


def counter(left):
    return Drawing(lambda sheet: sheet.centred(5, f"{left()} to go", sheet.ui.text))


class CountdownPage(GamePage):
    BINDINGS: ClassVar = [bind("fire")]

    def compose(self):
        view = counter(lambda: self.model.game.left)
        view.follow(self.model, "game")
        yield view

    def action_fire(self):
        self.send("fire")

    def ended(self):
        routes.hiscores(self.app, self.model.game)


class CountdownScreens(GameScreens):
    def page(self, session):
        return CountdownPage(GameModel(session))

    def replay(self, game):
        page = ReplayPage([0.05] * game.number, counter(lambda: game.number - page.playback.step))
        return page


COUNTDOWN = GameKind(
    name="countdown",
    title="Countdown",
    records=CountdownRecords(),
    session=CountdownSession,
    screens=CountdownScreens,
    settings=(PACE,),
    blurb="Fire until nothing is left.",
)
