"""What the solver knows about the position in hand, carried from each move to the next.

Every question belongs to one position. When that changes they are cancelled, so an answer for an old
one is never given.
"""

from collections.abc import Callable

from dragonbee.dragon.board import Pair
from dragonbee.dragon.fair.advice import Assessment, WayBack, assess, way_back
from dragonbee.dragon.fair.sweeps import Sweep
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.solver import advice
from dragonbee.dragon.solver.solve import Solution, solve
from dragonbee.dragon.solver.structure import Line
from dragonbee.session.search.questions import Questions

SEARCH_SECONDS = 30


class Analysis:
    def __init__(self, questions: Questions, game: DragonGame) -> None:
        self._questions, self._game = questions, game
        self.verdict = "unsolvable" if game.stuck else "unknown"
        self.line: Line = ()
        """A way to win from here, if one is known."""
        self.sweep: Sweep | None = None
        """Where to begin, if the position is known to be fair."""
        self._assessed = False
        self._way_back: WayBack | None = None

    def follow(self, game: DragonGame) -> None:
        """Takes note of a new position, and keeps whatever still holds there."""
        self._questions.cancel()
        before, line, was_lost = self._game.board, self.line, self.verdict == "unsolvable"
        self._game, self.verdict, self.line, self._way_back = game, "unknown", (), None
        self.sweep, self._assessed = None, False
        step = game.log[game.done - 1] if game.done and game.boards[game.done - 1] is before else None
        if game.stuck or (isinstance(step, tuple) and was_lost):
            self.learn("unsolvable")
        elif isinstance(step, tuple) and line and (rest := advice.carry_over(line, before, step)):
            self.learn("solvable", rest)

    def learn(self, verdict: str, line: Line = ()) -> None:
        if verdict != "unknown":
            self.verdict, self.line = verdict, line

    def winning_moves(self) -> dict[Pair, Line]:
        """The moves that the known line shows to be good, each with a line that starts with it."""
        board = self._game.board
        pairs = sorted(board.pairs, key=lambda pair: pair != self.line[0]) if self.line else []
        rests = {pair: advice.carry_over(self.line, board, pair) for pair in pairs}
        return {pair: (pair, *rest) for pair, rest in rests.items() if rest is not None}

    def solve(self, then: Callable[[], object], urgent: bool = True) -> bool:
        """Calls `then` once the verdict is in, or has proved too hard. True if that was at once."""

        def solved(solution: Solution) -> None:
            self.learn(*solution)
            then()

        if self.verdict == "unknown":
            return self._questions.ask(solve, (self._game.board,), solved, SEARCH_SECONDS, urgent)
        then()
        return True

    def assess(
        self, then: Callable[[], object], seconds: float = SEARCH_SECONDS, urgent: bool = True
    ) -> bool:
        """As `solve`, and it looks for a `sweep` too."""

        def assessed(answer: Assessment) -> None:
            self.learn(answer.verdict, answer.line)
            self.sweep, self._assessed = answer.sweep, answer.verdict != "unknown"
            then()

        if not self._assessed and self.verdict != "unsolvable":
            return self._questions.ask(assess, (self._game.board, self.line), assessed, seconds, urgent)
        then()
        return True

    def look_back(self, then: Callable[[WayBack], object]) -> bool:
        """Gives `then` the position of the game to go back to. True if that was at once."""

        def found(answer: WayBack) -> None:
            self._way_back = None if answer.verdict == "unknown" else answer
            then(answer)

        if self._way_back is None:
            boards = self._game.boards[: self._game.done + 1]
            return self._questions.ask(way_back, (boards, self._game.deal.fair), found, SEARCH_SECONDS)
        then(self._way_back)
        return True
