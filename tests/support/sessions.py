"""A player with no front, on a clock and a searcher that the test controls."""

from dragonbee.dragon.game import Deal, DragonGame
from dragonbee.games import GAMES
from dragonbee.session.player import Player
from dragonbee.session.search.questions import InlineSearcher, SearchError


class FakeClock:
    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now


class LateSearcher:
    """Answers nothing until it is told to, as the helper process does with a hard position."""

    def __init__(self):
        self.waiting = []

    def start(self, search, done):
        self.waiting.append(question := (search, done))
        return lambda: self.waiting.remove(question)

    def answer(self):
        while self.waiting:
            InlineSearcher().start(*self.waiting.pop(0))

    def fail(self):
        while self.waiting:
            self.waiting.pop(0)[1](SearchError("the search process has stopped"))


class Headless(Player):
    """`player.wait(5)` lets time pass for the game in hand, and gives the events."""

    def __init__(self, home, searcher=None, **settings):
        self.clock = FakeClock()
        super().__init__(home, GAMES, self.clock, searcher)
        self.change_settings(**settings)

    def wait(self, seconds):
        self.clock.now += seconds
        return self.session.tick()

    def on(self, board, number=1):
        """A game of Dragon on this very board."""
        return self.begin(DragonGame.begin(Deal(board, number)))


def only(events, kind):
    (event,) = (each for each in events if isinstance(each, kind))
    return event


def start(app, game, rival=None):
    """Plays a game that is dealt already, on the screen."""
    app.play(app.player.begin(game, rival))


def put_on_show(page, game):
    """Skips ahead to a later moment of the game in hand."""
    page.session.game = game
    page.handled()


def summary(game):
    return GAMES[game.kind].records.summary(game)
