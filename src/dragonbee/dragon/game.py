"""A game of Dragon: the deal, the log of steps taken from it, and what they cost."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import ClassVar, NamedTuple

from dragonbee.core.attempt import fingerprint
from dragonbee.dragon.board import Board, Pair, Refusal
from dragonbee.errors import DragonbeeError
from dragonbee.language import later, tr

# Translators: how hard a deal is. At most 8 cells each.
GRADES = (later("easy"), later("normal"), later("hard"))

HINT_SECONDS = 30
SHUFFLE_SECONDS = 60
REWIND_SECONDS = 60
MAX_SHOWN = 5000

Step = Pair | Board
"""A pair taken off, or the board that a shuffle gave."""


class Deal(NamedTuple):
    board: Board
    number: int
    grade: str = ""
    """One of `GRADES`, or empty where it is not known."""
    checked: bool = True
    """False for an unchecked shuffle, which may be impossible and has a numbering of its own."""
    fair: bool = False
    """It needs no luck. Fair deals have their own numbering too."""

    @property
    def label(self) -> str:
        if self.fair:
            # Translators: a fair deal, one that needs no luck, by its number. Keep it short.
            return tr("Fair {number}", number=self.number)
        if self.checked:
            return tr("Deal {number}", number=self.number)
        # Translators: a deal that may be impossible, by its number. Keep it short.
        return tr("Unchecked {number}", number=self.number)


@dataclass(frozen=True)
class DragonGame:
    kind: ClassVar[str] = "dragon"

    deal: Deal
    log: tuple[Step, ...]
    boards: tuple[Board, ...]
    """The deal, then the board after each step of the log."""
    done: int
    """How many steps stand. The rest were backed up, and can be redone."""
    hints: int = 0
    shuffles: int = 0
    rewinds: int = 0
    repeated: bool = False
    """The board was restarted or played before."""
    helped: bool = False
    """The player has had help of any kind on the board, in this game or another."""
    solver_played: bool = False
    times: tuple[float, ...] = field(default=(), compare=False)
    """The clock at each step, as far as it is known."""
    shown: tuple[tuple[str, Pair], ...] = ()
    """Each move that Help has shown, with the fingerprint of its position. The latest is last."""

    @classmethod
    def begin(cls, deal: Deal) -> "DragonGame":
        return cls(deal, (), (deal.board,), 0)

    @classmethod
    def replay(cls, deal: Deal, log: Iterable[Step]) -> "DragonGame":
        """The game after a stored log, every step of which must obey the rules."""
        steps = tuple(log)
        boards = [deal.board]
        for number, step in enumerate(steps, 1):
            after = step if isinstance(step, Board) else boards[-1].without(*step)
            if isinstance(after, Refusal):
                raise DragonbeeError(f"move {number} is illegal: a tile {after.value}")
            if after is step and not after.is_shuffle_of(boards[-1]):
                raise DragonbeeError(f"move {number} is illegal: the shuffle changes the set of tiles")
            boards.append(after)
        return cls(deal, steps, tuple(boards), len(steps))

    @property
    def label(self) -> str:
        return self.deal.label

    @property
    def board(self) -> Board:
        return self.boards[self.done]

    @property
    def finished(self) -> bool:
        return not self.board.present

    @property
    def stuck(self) -> bool:
        return not self.finished and not self.board.pairs

    @property
    def can_backup(self) -> bool:
        return self.done > 0

    @property
    def can_redo(self) -> bool:
        return self.done < len(self.log)

    @property
    def penalty(self) -> int:
        """Seconds that are added to the clock in the hiscores."""
        return self.hints * HINT_SECONDS + self.shuffles * SHUFFLE_SECONDS + self.rewinds * REWIND_SECONDS

    @property
    def shown_here(self) -> list[Pair]:
        here = fingerprint(self.board)
        return [pair for position, pair in self.shown if position == here]

    def shown_line(self) -> Iterator[Pair]:
        """The moves that Help has shown from here on, one after another."""
        latest, board = dict(self.shown), self.board
        while (pair := latest.get(fingerprint(board))) and isinstance(after := board.without(*pair), Board):
            yield pair
            board = after

    def take(self, first: int, second: int) -> "DragonGame | Refusal":
        after = self.board.without(first, second)
        return after if isinstance(after, Refusal) else self._step((first, second), after)

    def shuffled(self, board: Board) -> "DragonGame":
        return replace(self._step(board, board), shuffles=self.shuffles + 1, helped=True)

    def hinted(self) -> "DragonGame":
        return replace(self, hints=self.hints + 1, helped=True)

    def showing(self, *line: Pair) -> "DragonGame":
        """After Help has shown these moves, which follow each other from here."""
        boards = DragonGame.replay(self.deal._replace(board=self.board), line).boards
        latest = [(fingerprint(board), pair) for board, pair in zip(boards, line, strict=False)]
        return replace(
            self, shown=(*(each for each in self.shown if each not in latest), *latest)[-MAX_SHOWN:]
        )

    def advised(self) -> "DragonGame":
        """After help that costs no time."""
        return self if self.helped else replace(self, helped=True)

    def backed_up(self) -> "DragonGame":
        return replace(self, done=self.done - 1) if self.can_backup else self

    def redone(self) -> "DragonGame":
        return replace(self, done=self.done + 1) if self.can_redo else self

    def rewound(self, done: int) -> "DragonGame":
        return replace(self, done=done, rewinds=self.rewinds + 1, helped=True)

    def timed(self, seconds: float) -> "DragonGame":
        """With the latest step made at `seconds`. Earlier ones without a time get an even pace."""
        known = tuple(min(time, seconds) for time in self.times[: max(self.done - 1, 0)])
        start, count = known[-1] if known else 0.0, self.done - len(known)
        rest = (round(start + (seconds - start) * step / count, 2) for step in range(1, count + 1))
        return replace(self, times=(*known, *rest))

    def restarted(self) -> "DragonGame":
        """The charges are forgotten, but not what the player was told."""
        return replace(DragonGame.begin(self.deal), repeated=True, helped=self.helped)

    def _step(self, step: Step, after: Board) -> "DragonGame":
        log = (*self.log[: self.done], step)
        return replace(self, log=log, boards=(*self.boards[: self.done + 1], after), done=self.done + 1)
