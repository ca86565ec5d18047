"""The reactive model behind the hiscore table."""

from operator import attrgetter

from textual.dom import DOMNode
from textual.reactive import var

from dragonbee.storage.hiscores import Entry, Table, usual_tables
from dragonbee.storage.scores import Scores
from dragonbee.storage.statistics import Tally


class HiscoreModel(DOMNode):
    entries: var[dict[Table, list[Entry]]] = var(dict, init=False)
    table: var[Table] = var(lambda: usual_tables()[0], init=False)
    """The one on show."""

    def __init__(self, scores: Scores, table: Table | None) -> None:
        super().__init__()
        self._scores = scores
        self.reload()
        self.table = self._first = table or next(iter(self.entries), usual_tables()[0])

    @property
    def tables(self) -> list[Table]:
        return sorted(dict.fromkeys([self._first, *usual_tables(), *self.entries]), key=attrgetter("order"))

    @property
    def tally(self) -> Tally:
        return self._scores.tally(self.table)

    def reload(self) -> None:
        """Another copy of the game, or another visitor to the server, may have won since."""
        self.entries = self._scores.tables()
