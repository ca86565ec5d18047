"""What the tabs of Records have in common."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual import getters
from textual.containers import Vertical
from textual.widget import Widget

from dragonbee.language import tr
from dragonbee.session.clearing import statistics_question
from dragonbee.session.records import GameReport
from dragonbee.storage.savefile import SavedGame
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.friends.share import ShareDialog
from dragonbee.ui.page import WIDE
from dragonbee.ui.records.tables import RecordTable
from dragonbee.ui.widgets.item import Item
from dragonbee.ui.widgets.text import Frame

_WIDEST, _NARROWEST_PANEL = 124, 23


class Clearing(NamedTuple):
    heading: str
    question: str
    clear: Callable[[], object]


class Pane(Vertical):
    """A table in a frame. A wide window may have a panel beside it, and a narrow one beneath."""

    app = getters.app(DragonbeeApp)

    table: RecordTable
    frame: Frame
    panel_share = 0.3

    @property
    def stops(self) -> list[Widget]:
        """What takes the focus, from the top down."""
        return [self.table] * bool(self.table.row_count)

    @property
    def clearing(self) -> Clearing | None:
        """None while there is nothing to clear."""
        raise NotImplementedError

    @property
    def table_width(self) -> int:
        """With its frame. It is known before the layout, so the first frame has the right columns."""
        return self._room - 1 - self.panel_width if self._is_split else self._room

    @property
    def panel_width(self) -> int:
        return max(int(self._room * self.panel_share), _NARROWEST_PANEL) if self._is_split else self._room

    def reload(self) -> None:
        """Something has been cleared."""

    def redraw(self) -> None:
        self.frame.styles.width = self.table_width

    def clearing_of(self, games: Sequence[GameReport]) -> Clearing | None:
        clear = partial(self.app.player.clear_statistics, [report.kind.name for report in games])
        question = statistics_question(games)
        return Clearing(tr("Clear the statistics?"), question, clear) if question else None

    def ways_to_see(self, finished: SavedGame) -> list[Item]:
        app, player = self.app, self.app.player
        items = [Item(tr("Watch the replay"), partial(app.replay, finished.game))]
        if finished.kind.racing:
            items.append(
                Item(tr("Race this game"), lambda: app.play(player.race(player.scores.played(finished))))
            )
            items.append(Item(tr("Share"), lambda: app.open(ShareDialog(finished))))
        return items

    @property
    def _room(self) -> int:
        return min(self.app.size.width - 2, _WIDEST)

    @property
    def _is_split(self) -> bool:
        return self.panel_share > 0 and self.app.size.width >= WIDE
