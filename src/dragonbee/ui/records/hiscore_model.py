"""The reactive model behind the hiscore table."""

from operator import attrgetter

from textual.dom import DOMNode
from textual.reactive import var

from dragonbee.session.results import Scores
from dragonbee.storage.hiscores import Entry, Table, usual_tables
from dragonbee.storage.statistics import Tally


class HiscoreModel(DOMNode):
    entries: var[list[Entry]] = var(list, init=False)
    listed: var[list[Table]] = var(list, init=False)
    table: var[Table] = var(lambda: usual_tables()[0], init=False)
    """The one on show."""

    def __init__(self, scores: Scores, table: Table | None) -> None:
        super().__init__()
        self._scores = scores
        self.table = self._first = table or next(iter(scores.listed()), usual_tables()[0])
        self.reload()

    @property
    def tables(self) -> list[Table]:
        return sorted(dict.fromkeys([self._first, *usual_tables(), *self.listed]), key=attrgetter("order"))

    @property
    def tally(self) -> Tally:
        return self._scores.tally(self.table)

    def turn_to(self, table: Table) -> None:
        self.table, self.entries = table, self._scores.entries(table)

    def reload(self) -> None:
        """Another copy of the game, or another visitor to the server, may have won since."""
        self.listed, self.entries = self._scores.listed(), self._scores.entries(self.table)
