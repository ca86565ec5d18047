"""The reactive model behind the hiscore table."""

from textual.dom import DOMNode
from textual.reactive import var

from dragonbee.dragon.layout import DRAGON
from dragonbee.moped.field import LEVELS
from dragonbee.storage.hiscores import Entry, Table
from dragonbee.storage.scores import Scores
from dragonbee.storage.statistics import Tally


class HiscoreModel(DOMNode):
    entries: var[dict[Table, list[Entry]]] = var(dict, init=False)
    table: var[Table] = var(Table(DRAGON), init=False)
    """The one on show."""

    def __init__(self, scores: Scores, table: Table | None) -> None:
        super().__init__()
        self._scores = scores
        self.reload()
        self.table = self._first = table or next(iter(self.entries), Table(DRAGON))

    @property
    def tables(self) -> list[Table]:
        known = dict.fromkeys([self._first, Table(DRAGON), *self.entries, *(Table(level=n) for n in LEVELS)])
        return sorted(known, key=lambda each: (each.level, each.layout != DRAGON, each.title.casefold()))

    @property
    def tally(self) -> Tally:
        return self._scores.tally(self.table)

    def reload(self) -> None:
        """Another copy of the game, or another visitor to the server, may have won since."""
        self.entries = self._scores.tables()
