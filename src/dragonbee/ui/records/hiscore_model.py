"""The reactive model behind the hiscore table."""

from operator import attrgetter
from typing import Any

from textual.dom import DOMNode
from textual.reactive import var

from dragonbee.core.game import GameRecords
from dragonbee.core.ranking import Entry, Table
from dragonbee.session.player import Player
from dragonbee.storage.statistics import Tally


class HiscoreModel(DOMNode):
    entries: var[list[Entry]] = var(list, init=False)
    listed: var[list[Table]] = var(list, init=False)
    table: var[Table] = var(None, init=False)  # type: ignore[arg-type]
    """The one on show."""

    def __init__(self, player: Player, table: Table | None) -> None:
        super().__init__()
        self._kinds, self._scores = player.kinds, player.scores
        self.table = self._first = table or (self._scores.listed() or self._scores.usual_tables())[0]
        self.reload()

    @property
    def tables(self) -> list[Table]:
        return sorted(
            dict.fromkeys([self._first, self.table, *self._scores.usual_tables(), *self.listed]),
            key=attrgetter("order"),
        )

    @property
    def records(self) -> GameRecords[Any]:
        return self._kinds[self.table.kind].records

    @property
    def tally(self) -> Tally:
        return self._scores.tally(self.table)

    def turn_to(self, table: Table) -> None:
        self.table, self.entries = table, self._scores.entries(table)

    def reload(self) -> None:
        """Another copy of the game, or another visitor to the server, may have won since."""
        self.listed, self.entries = self._scores.listed(), self._scores.entries(self.table)
