"""Dragon's reactive model: the game, and where the player's hand is in it."""

from typing import NamedTuple

from textual.reactive import var

from dragonbee.dragon.board import Board, Pair
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.screens.cursor import CursorMap, Walk
from dragonbee.dragon.screens.key_labels import relabelled
from dragonbee.dragon.session import DragonSession
from dragonbee.ui.game_model import GameModel


class Message(NamedTuple):
    text: str
    tone: str = "text"
    """Which of the theme's colours it takes: `text`, `good` or `bad`."""
    tile: int | None = None
    """The tile that caused it."""
    when_turned: str = ""
    """Its text for a board that lies on its side, if that differs."""


class DragonModel(GameModel[DragonGame]):
    session: DragonSession

    cursor: var[int | None] = var(None, init=False)
    selected: var[int | None] = var(None, init=False)
    hint: var[Pair | None] = var(None, init=False)
    swept: var[tuple[int, ...]] = var((), init=False)
    """While there is a hint, all the tiles of its sweep."""
    message: var[Message | None] = var(None, init=False)
    labelling = var(False, init=False)
    verdict = var("", init=False)
    """The coach's word, if there is a coach: `solvable`, `unsolvable` or `unknown`."""
    leaving: var[tuple[tuple[int, str], ...]] = var((), init=False)
    """The pair that has just left, with its faces."""

    def __init__(self, session: DragonSession) -> None:
        super().__init__(session)
        self._map = CursorMap(self.board)
        self._walk: Walk | None = None
        self._labels = relabelled({}, self.board)
        cursor, top = session.cursor, len(self.board.faces) - 1
        self._settle_cursor(cursor if cursor is not None and 0 <= cursor <= top else top)

    def mirror(self) -> None:
        """No selection or hint outlives its board."""
        board = self.session.board
        if board is not self.board:
            self.clear_prompts()
            self.selected, self.leaving = None, ()
            self._labels, self._map = relabelled(self._labels, board), CursorMap(board)
            self._settle_cursor(self.cursor or 0)
        super().mirror()
        self.verdict = self.session.verdict

    def watch_cursor(self, cursor: int | None) -> None:
        self.session.cursor = cursor

    @property
    def board(self) -> Board:
        return self.game.board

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

    def start_afresh(self) -> None:
        self.clear_prompts()
        self.selected = None
        self._settle_cursor(len(self.board.faces) - 1)

    def _settle_cursor(self, near: int) -> None:
        self._walk, self.cursor = None, self._map.nearest(near)
