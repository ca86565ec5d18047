"""Keeps what the solver knows about the position on the screen, and asks it for more.

Every question belongs to one position. When the position changes the questions are cancelled, so an
answer for an old one is never given.
"""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

from dragonbee.dragon.board import Board, Pair
from dragonbee.dragon.screens.model import DragonModel, Message
from dragonbee.dragon.solver.advice import carry_over
from dragonbee.dragon.solver.solve import solve
from dragonbee.dragon.solver.structure import Line
from dragonbee.session.search.searcher import Searcher, SearchError

T = TypeVar("T")

# Most answers take a few milliseconds, far less than starting the helper process.
_SECONDS_ON_THE_SPOT = 0.03
_SECONDS_IN_THE_HELPER = 60


class Analysis:
    def __init__(self, model: DragonModel, searcher: Searcher, failed: Callable[[Exception], object]) -> None:
        self.line: Line = ()
        """A way to win from here, if one is known."""
        self._model, self._searcher, self._failed = model, searcher, failed
        self._board = model.board
        self._questions: dict[Callable[..., object], asyncio.Task[None]] = {}
        self._judge_plain_cases()

    def catch_up(self) -> bool:
        """Takes note of the model's position. True if it had changed."""
        before, board = self._board, self._model.board
        if board is before:
            return False
        self.cancel()
        line, was_lost = self.line, self._model.verdict == "unsolvable"
        self._board, self.line, self._model.verdict = board, (), "unknown"
        game = self._model.game
        step = game.log[game.done - 1] if game.done and game.boards[game.done - 1] is before else None
        if isinstance(step, tuple) and was_lost:
            self.learn("unsolvable")
        elif isinstance(step, tuple) and line and (rest := carry_over(line, before, step)):
            self.learn("solvable", rest)
        self._judge_plain_cases()
        return True

    def learn(self, verdict: str, line: Line = ()) -> None:
        if verdict != "unknown":
            self.line, self._model.verdict = line, verdict

    def winning_moves(self) -> dict[Pair, Line]:
        """The moves that the known line shows to be good, each with a line that starts with it."""
        pairs = sorted(self._board.pairs, key=lambda pair: pair != self.line[0]) if self.line else []
        rests = {pair: carry_over(self.line, self._board, pair) for pair in pairs}
        return {pair: (pair, *rest) for pair, rest in rests.items() if rest is not None}

    def solve(self, then: Callable[[], object] = lambda: None, on_the_spot: bool = True) -> bool:
        """Calls `then` once the verdict is in, or has proved too hard. True if that was at once."""
        if self._model.verdict != "unknown":
            then()
            return True

        def solved(solution: tuple[str, Line]) -> None:
            self.learn(*solution)
            then()

        return self.ask(solve, (self._board,), solved, on_the_spot)

    def ask(
        self,
        job: Callable[..., T],
        args: tuple[object, ...],
        then: Callable[[T], object],
        on_the_spot: bool = True,
    ) -> bool:
        """Hands the job's answer to `then`. True if that was at once."""
        if asked := self._questions.pop(job, None):
            asked.cancel()
        if on_the_spot:
            deadline = time.monotonic() + _SECONDS_ON_THE_SPOT
            answer = job(*args, stop=lambda: time.monotonic() > deadline)
            if time.monotonic() <= deadline:
                then(answer)
                return True
        self._questions[job] = asyncio.create_task(self._ask_helper(job, args, then, self._board))
        return False

    def cancel(self) -> None:
        while self._questions:
            self._questions.popitem()[1].cancel()

    async def _ask_helper(
        self, job: Callable[..., T], args: tuple[object, ...], then: Callable[[T], object], board: Board
    ) -> None:
        try:
            answer = await self._searcher.run(job, *args, seconds=_SECONDS_IN_THE_HELPER)
            if self._model.board is board:
                self._questions.pop(job, None)
                then(answer)
        except SearchError as error:
            self._model.message = Message(f"The solver cannot answer: {error}.", "bad")
        except Exception as error:
            self._failed(error)

    def _judge_plain_cases(self) -> None:
        if self._model.game.stuck:
            self.learn("unsolvable")
