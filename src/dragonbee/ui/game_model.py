"""What the reactive model of every game has. It mirrors the session, and decides nothing."""

from typing import Generic

from textual.dom import DOMNode
from textual.reactive import var

from dragonbee.core.game import G
from dragonbee.session.session import Session


class GameModel(DOMNode, Generic[G]):
    """Views bind to its attributes with `View.follow`."""

    game: var[G] = var(None, init=False)  # type: ignore[arg-type]
    paused = var(False, init=False)
    covered = var(False, init=False)
    """A dialog or another page has stopped the clock."""
    whole_seconds = var(0, init=False)
    """The clock as it is shown."""

    def __init__(self, session: Session[G]) -> None:
        super().__init__()
        self.session = session
        GameModel.mirror(self)

    @property
    def hidden(self) -> bool:
        """Nobody may study a field while the clock is stopped."""
        return self.paused or (self.covered and self.session.held)

    def mirror(self) -> None:
        session = self.session
        self.game, self.paused, self.whole_seconds = session.game, session.paused, int(session.seconds)
