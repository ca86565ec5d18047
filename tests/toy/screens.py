from typing import ClassVar

from dragonbee.ui import routes
from dragonbee.ui.game_model import GameModel
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.game_screens import GameScreens
from dragonbee.ui.records.replay import ReplayPage
from dragonbee.ui.shell.keymap import bind
from dragonbee.ui.widgets.drawing import Drawing
from tests.toy.game import Countdown


def counter(left):
    return Drawing(lambda sheet: sheet.centred(5, f"{left()} to go", sheet.ui.text))


class CountdownPage(GamePage):
    BINDINGS: ClassVar = [bind("fire")]

    def compose(self):
        view = counter(lambda: self.model.game.left)
        view.follow(self.model, "game")
        yield view

    def action_fire(self):
        self.model.game = self.model.game._replace(left=max(self.model.game.left - 1, 0))

    def ended(self):
        self.app.scores.enter(self.autosave, self.app.settings.name)
        routes.hiscores(self.app, self.model.game)


class CountdownScreens(GameScreens):
    def enter(self, app, number=3):
        routes.start(app, Countdown(number, number))

    def page(self, game, autosave):
        return CountdownPage(GameModel(game, autosave.seconds), autosave)

    def replay(self, game):
        page = ReplayPage([0.05] * game.number, counter(lambda: game.number - page.playback.step))
        return page


SCREENS = CountdownScreens()
