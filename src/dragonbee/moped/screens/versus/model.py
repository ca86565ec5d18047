"""The reactive model of a match."""

from typing import NamedTuple

from textual.reactive import var

from dragonbee.moped.drawing.scene import Scene
from dragonbee.moped.planner.ceiling import ceiling
from dragonbee.moped.versus.match import HUMAN, PLAYERS, Match
from dragonbee.moped.versus.session import MatchSession
from dragonbee.ui.game_model import GameModel

_MESSAGE_SECONDS = 2.0


class Message(NamedTuple):
    text: str
    good: bool
    until: float


class MatchModel(GameModel[Match]):
    messages: var[tuple[Message | None, ...]] = var((None, None), init=False)
    """The latest words for each player."""
    ready: var[frozenset[int]] = var(frozenset, init=False)
    """Who has pressed fire, while the match awaits its start."""

    def __init__(self, session: MatchSession) -> None:
        super().__init__(session)
        self.par = ceiling(session.game.games[0].start)
        self.people, self.computer = session.people, session.game.rival != HUMAN

    def scene(self, player: int) -> Scene:
        warned = tuple(threat.change.place for threat in self.game.threats if threat.victim == player)
        return Scene.of(self.game.games[player])._replace(warned=warned, hidden=self.hidden)

    def message(self, player: int) -> Message | None:
        message = self.messages[player]
        return message if message and self.game.seconds < message.until else None

    def tell(self, player: int, text: str, good: bool) -> None:
        message = Message(text, good, self.game.seconds + _MESSAGE_SECONDS)
        self.messages = tuple(message if other == player else self.messages[other] for other in PLAYERS)
