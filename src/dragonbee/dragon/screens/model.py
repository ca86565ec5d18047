"""Dragon's reactive model: the game, and where the player's hand is in it."""

from typing import NamedTuple

from textual.reactive import var

from dragonbee.dragon.board import Board, Pair, Refusal
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.screens.cursor import CursorMap, Walk
from dragonbee.dragon.screens.key_labels import relabelled
from dragonbee.dragon.tiles import NAME_OF
from dragonbee.ui.game_model import GameModel

_NOT_FREE = {
    Refusal.COVERED: "That tile is not free: another lies on it.",
    Refusal.HEMMED_IN: "That tile is not free: it is blocked on both sides.",
}


class Message(NamedTuple):
    text: str
    tone: str = "text"
    """Which of the theme's colours it takes: `text`, `good` or `bad`."""
    tile: int | None = None
    """The tile that caused it."""


class DragonModel(GameModel[DragonGame]):
    cursor: var[int | None] = var(None, init=False)
    selected: var[int | None] = var(None, init=False)
    hint: var[Pair | None] = var(None, init=False)
    message: var[Message | None] = var(None, init=False)
    labelling = var(False, init=False)
    verdict: var[str] = var("unknown", init=False)
    """What is known of this position: `solvable`, `unsolvable` or `unknown`."""
    leaving: var[tuple[tuple[int, str], ...]] = var((), init=False)
    """The pair that has just left, with its faces."""

    def __init__(self, game: DragonGame, seconds: float = 0.0, cursor: int | None = None) -> None:
        super().__init__(game, seconds)
        self._map = CursorMap(game.board)
        self._walk: Walk | None = None
        self._labels = relabelled({}, game.board)
        self._started = self.waiting = bool(game.log or seconds)
        top = len(game.board.faces) - 1
        self._settle_cursor(cursor if cursor is not None and 0 <= cursor <= top else top)

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def counts_time(self) -> bool:
        return self._started and super().counts_time and not self.game.stuck

    @property
    def saved_cursor(self) -> int | None:
        return self.cursor

    @property
    def labels(self) -> dict[int, str]:
        """The labels on show. With no move to make there are none, and letters are commands again."""
        return self._labels if self.labelling and not self.paused and self.board.pairs else {}

    def step(self, direction: str, times: int = 1) -> None:
        if self.cursor is not None:
            walk = self._walk or Walk(self.cursor)
            for _ in range(times):
                walk = self._map.walked(walk, direction)
            self._walk, self.cursor = walk, walk.tile

    def prepare_steps(self) -> None:
        self._map.prepare()

    def step_to_free(self, step: int) -> None:
        """Goes round the free tiles. With one selected, the round begins with its free twins."""
        if self.cursor is None:
            return
        if (selected := self.selected) is None:
            self.point_at(self._map.next_free(self.cursor, step))
            return
        order = self._map.twins_first(selected)
        place = order.index(self.cursor) if self.cursor in order else 0
        self.point_at(order[(place + step) % len(order)])

    def point_at(self, tile: int) -> None:
        self._walk, self.cursor = None, tile

    def clear_prompts(self) -> None:
        self.message = self.hint = None

    def fire(self) -> str | None:
        """Selects, deselects or takes the tile under the cursor. Returns the sound that it makes."""
        tile, message, hint = self.cursor, self.message, self.hint
        self.clear_prompts()
        if tile is None or (message and message.tile == tile):
            return None
        if obstacle := self.board.obstacle(tile):
            self.message = Message(_NOT_FREE[obstacle], "bad", tile)
            return "refuse"
        self._started, self.waiting = True, False
        first = self.selected
        if first is None or first == tile:
            self.selected = None if first == tile else tile
            if hint and self.selected in hint:
                self.hint = hint
            return "select"
        if self.take(first, tile):
            return "match"
        names = (NAME_OF[self.board.faces[chosen]] for chosen in (first, tile))
        self.selected = tile
        self.message = Message(f"Those tiles do not match: {' and '.join(names)}.", "bad", tile)
        return "refuse"

    def take(self, first: int, second: int) -> bool:
        faces, after = self.board.faces, self.game.take(first, second)
        if isinstance(after, Refusal):
            return False
        self.change_to(after)
        self.leaving = ((first, faces[first]), (second, faces[second]))
        return True

    def change_to(self, game: DragonGame) -> None:
        """Every change of position comes through here, so no selection or hint outlives its board."""
        self.clear_prompts()
        self.selected, self.leaving = None, ()
        if game.done > self.game.done:
            game = game.timed(self.seconds)
        self._labels = relabelled(self._labels, game.board)
        self.game, self._map = game, CursorMap(game.board)
        self.waiting = False
        self._started = self._started or bool(game.log)
        self._settle_cursor(self.cursor or 0)

    def restart(self) -> None:
        self.change_to(self.game.restarted())
        self._started = False
        self._settle_cursor(len(self.board.faces) - 1)

    def charge_for_help(self) -> None:
        self.game = self.game.hinted()

    def _settle_cursor(self, near: int) -> None:
        self._walk, self.cursor = None, self._map.nearest(near)
