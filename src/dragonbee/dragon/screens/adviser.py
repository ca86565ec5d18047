"""Help, rewind and shuffle: the commands that put the solver's knowledge to use."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from dragonbee.core.deal_numbers import random_number
from dragonbee.dragon.board import Pair
from dragonbee.dragon.screens.analysis import Analysis
from dragonbee.dragon.screens.model import DragonModel, Message
from dragonbee.dragon.solver import advice
from dragonbee.dragon.solver.structure import Line
from dragonbee.text import counted

_TOO_HARD = Message("The solver could not settle this position in its time.", "bad")


class Adviser:
    """`changed` is called after anything that alters the game, which may be long after it was asked."""

    def __init__(self, model: DragonModel, analysis: Analysis, changed: Callable[[], object]) -> None:
        self._model, self._analysis, self._changed = model, analysis, changed
        self._board = model.board
        self._shown: list[Pair] = []
        self._winning: dict[Pair, Line] = {}
        self._all_sorted = False

    def help(self) -> None:
        """Lights a move, and another if one is still lit. Only a move not shown before is charged for."""
        model = self._model
        # A restart comes back to the very same board, with the charges forgotten.
        if model.board is not self._board or not model.game.hints:
            self._board, self._shown, self._winning, self._all_sorted = model.board, [], {}, False
        if not model.board.pairs:
            model.message = Message("There is no move left.", "bad")
            return
        if model.verdict == "unknown":
            self._analysis.solve(self._verdict_came)
        self._winning = {**self._analysis.winning_moves(), **self._winning}
        if self._shown and self._winning and not self._all_sorted:
            self._analysis.ask(advice.winning_pairs, (model.board,), self._pairs_came)
        moves = list(self._winning or model.board.pairs)
        pair = advice.move_to_show(moves, self._shown, another=bool(model.hint))
        if pair not in self._shown:
            model.charge_for_help()
        self._light(pair)

    def last_winnable(self, then: Callable[[int, Line], object]) -> None:
        """Calls `then` with the last step at which the game could be won, if it is lost now."""
        model = self._model
        boards = model.game.boards[: model.game.done + 1]

        def found(answer: advice.LastWinnable) -> None:
            if answer.done == model.game.done:
                self._analysis.learn("solvable", answer.line)
                # That is the coach's word, however it was come by.
                model.game = replace(model.game, coached=True)
                model.message = Message("Nothing to rewind: this position can still be won.", "good")
                self._changed()
            elif answer.done is not None:
                model.message = None
                then(answer.done, answer.line)
            elif answer.verdict == "unsolvable":
                self._analysis.learn("unsolvable")
                model.message = Message("This deal could never be won. A shuffle may help.", "bad")
            else:
                model.message = _TOO_HARD

        if not self._analysis.ask(advice.last_winnable, (boards,), found):
            model.message = Message("Looking back through the game...")

    def rewind_to(self, done: int, line: Line) -> None:
        model = self._model
        undone = counted(model.game.done - done, "move")
        model.change_to(model.game.rewound(done))
        self._arrive(line, f"Went back {undone}, to the last position that can be won.")

    def shuffle(self) -> None:
        model = self._model

        def shuffled(answer: advice.Shuffle) -> None:
            if answer.board is None:
                model.message = Message(answer.reason, "bad")
            else:
                model.change_to(model.game.shuffled(answer.board))
                self._arrive(answer.line, "Shuffled. This board can be won.")

        if not self._analysis.ask(advice.shuffle, (model.board, random_number()), shuffled):
            model.message = Message("Shuffling...")

    def with_solution(self, then: Callable[[], object]) -> None:
        """Calls `then` once the analysis has a winning line, or says why there is none."""
        if not self._analysis.solve(partial(self._solution_came, then)):
            self._model.message = Message("Looking for a way to win...")

    def _solution_came(self, then: Callable[[], object]) -> None:
        if self._model.verdict == "solvable":
            then()
        elif self._model.verdict == "unsolvable":
            self._model.message = Message("The game cannot be won from here. Rewind or shuffle first.", "bad")
        else:
            self._model.message = _TOO_HARD

    def _arrive(self, line: Line, words: str) -> None:
        self._analysis.catch_up()
        self._analysis.learn("solvable", line)
        self._model.message = Message(words, "good")
        self._changed()

    def _light(self, pair: Pair) -> None:
        model = self._model
        self._shown.append(pair)
        if pair != model.hint:
            model.selected = None
            model.point_at(pair[0])
        model.hint = pair
        if pair in self._winning:
            self._analysis.learn("solvable", self._winning[pair])
            only = self._all_sorted and len(self._winning) == 1
            words = (
                "Only this move keeps the game winnable." if only else "This move keeps the game winnable."
            )
            model.message = Message(words, "good")
        elif model.verdict == "unsolvable":
            model.message = Message("This is a legal move, but the game cannot be won.", "bad")
        else:
            model.message = Message("This is a legal move. Still checking whether it is a good one...")

    def _verdict_came(self) -> None:
        """Confirms or corrects a move that was lit before the search was over."""
        pair = self._model.hint
        if pair is None:
            return
        if self._model.verdict == "unknown":
            self._model.message = Message("This is a legal move. The solver cannot tell if it is a good one.")
            return
        self._winning = self._analysis.winning_moves()
        self._light(pair if pair in self._winning else next(iter(self._winning), pair))

    def _pairs_came(self, answer: advice.WinningPairs) -> None:
        self._winning |= answer.lines
        self._all_sorted = not answer.undecided
