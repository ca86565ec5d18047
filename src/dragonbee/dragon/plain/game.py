"""Dragon's commands in plain play."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from dragonbee.core.deal_numbers import random_number
from dragonbee.dragon.board import Board, Pair
from dragonbee.dragon.game import HINT_SECONDS, REWIND_SECONDS, SHUFFLE_SECONDS, DragonGame
from dragonbee.dragon.new_deal import asks_for_todays, choose_deal, is_todays
from dragonbee.dragon.plain import telling
from dragonbee.dragon.plain.choosing import pairs_meant
from dragonbee.dragon.plain.insight import Insight
from dragonbee.dragon.plain.reading import Named, begins_with_a_tile, read_tiles
from dragonbee.dragon.settings import COACH
from dragonbee.dragon.solver import advice
from dragonbee.dragon.solver.structure import Line
from dragonbee.dragon.solver.why_lost import why_lost
from dragonbee.plain.commands import Command
from dragonbee.plain.desk import Desk
from dragonbee.plain.game import PlainGame
from dragonbee.plain.words import RefusedError, duration, listed, number_in, words_of
from dragonbee.storage.autosave import Autosave
from dragonbee.storage.savefile import SavedGame
from dragonbee.text import counted

_SEARCH_SECONDS = 20
_TOO_HARD = "The solver could not settle this position in its time."
_VERDICTS = {
    "solvable": "The game can still be won.",
    "unsolvable": "The game can no longer be won.",
    "unknown": _TOO_HARD,
}


class PlainDragon(PlainGame[DragonGame]):
    first_words = (
        "Clear the pile: type a name from the list of pairs to take it. "
        f"The number after a tile is its slot. Help gives a move, and adds {HINT_SECONDS} seconds."
    )
    rules = (
        "Clear the pile of tiles, a matching pair at a time.",
        "Tiles match when their names do. There are four of each on the usual board.",
        "Any flowers match: plum, orchid, chrysanthemum and lotus.",
        "Any seasons match: spring, summer, autumn and winter.",
        "Only a free tile can go: nothing lies on it, and its left or its right side is open.",
        "Layer 1 is the table. Each tile has a slot number, which it keeps.",
        "Work on the high layers and the long rows first, because they hold the most back.",
        "Where three twins are free, the choice of two can lose the game.",
        "The clock starts with your first pair. The hiscores rank by time, with what help added.",
    )

    def __init__(self, desk: Desk, autosave: Autosave) -> None:
        super().__init__(desk, autosave)
        self._insight = Insight(partial(self.patience, _SEARCH_SECONDS))
        self._started = False
        # The setting marks a new game by itself, but one that is under way only with the player's leave.
        self._coaching = desk.settings[COACH] and (self.game.coached or not self.game.log)
        self._shown: list[Pair] = []
        """The moves that Help has shown in this position, the latest last."""
        self._winning: list[Pair] = []

    @classmethod
    def opening(cls, desk: Desk, **options: Any) -> DragonGame | SavedGame:
        if not options and (saved := desk.saves.to_continue("dragon")):
            return saved
        if asks_for_todays(**options) and (saved := desk.saves.half_played("dragon", is_todays)):
            return saved
        return _dealt(desk, **options)

    def another(self, number: int | None) -> DragonGame:
        difficulty = None if number else self.options.get("difficulty")
        return _dealt(self.desk, layout=self.board.layout, number=number, difficulty=difficulty)

    def restart(self) -> None:
        self.game, self._started, self._shown, self._winning = self.game.restarted(), False, [], []

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def counts_time(self) -> bool:
        # A resumed game waits for the player, as the board does.
        under_way = self._started or bool(self.game.log and self.last_command)
        return under_way and not self.game.stuck and super().counts_time

    def commands(self) -> Sequence[Command]:
        play = partial(Command, plays=True)
        return [
            play(
                "take t", self._take, "takes that pair, or two slots; the word take is optional", "5 bamboo"
            ),
            play("pairs moves", self._pairs, "the pairs that can go now"),
            play("free board", lambda: self.say(*telling.free_lines(self.board)), "the free tiles, by layer"),
            play(
                "look l find where",
                self._look,
                "what lies on, beside and under a slot, or a named tile",
                "12",
            ),
            play("row", self._row, "a row of the board from left to right; row 1 is at the top", "3"),
            play(
                "counts count c", lambda: self.say(*telling.count_lines(self.board)), "what is left, by kind"
            ),
            play("help hint h", self._help, f"a good move, then another; each adds {HINT_SECONDS} seconds"),
            play("backup back undo b u", self._backup, "puts the last pair back"),
            play("redo", self._redo, "takes it again"),
            play("rewind", self._rewind, f"back to where you could win; adds {REWIND_SECONDS} seconds"),
            play("shuffle", self._shuffle, f"a board that can be won; adds {SHUFFLE_SECONDS} seconds"),
            play("coach", self._coach, "says after each move whether you can still win; coach also stops it"),
            play("why", self._why, "with no moves left, the move that lost"),
            play("finish", self._finish, "takes the rest, once every tile is free"),
            play("solver", self._solver, "the solver makes a move, and the game leaves the hiscores"),
        ]

    def is_move(self, words: list[str]) -> bool:
        return begins_with_a_tile(words)

    def standing(self) -> str:
        return f"{counted(self.board.count, 'tile')} left, {len(self.board.free)} free."

    def describe(self) -> None:
        self.say(*telling.free_lines(self.board), telling.pairs_line(self.board))
        self._tell_outlook()

    def tell_result(self) -> None:
        seconds, penalty = self.seconds, self.game.penalty
        if self.game.solver_played:
            self.say("The board is clear. The solver's games do not enter the hiscores.")
        else:
            added = f", of which {duration(penalty)} for help" if penalty else ""
            self.say(f"You win! Time {duration(seconds + penalty)}{added}.")

    def _named(self, text: str) -> list[Named]:
        return read_tiles(words_of(text), len(self.board.faces))

    def _take(self, text: str) -> None:
        pairs = pairs_meant(self.board, self._named(text))
        if len(pairs) == 1:
            self._play(pairs[0])
            return
        tiles = sorted({tile for pair in pairs for tile in pair})
        self.say(f"{len(tiles)} of those are free.", *(telling.choice_line(self.board, t) for t in tiles))
        self.say("Which two? Type their slots, such as {} {}.".format(*pairs[0]))

    def _play(self, pair: Pair, who: str = "Took") -> None:
        before, after = self.board, self.game.take(*pair)
        assert isinstance(after, DragonGame)
        self._insight.moved(before, pair, after.board)
        self._change_to(after, f"{who} {telling.pair_words(before, pair)}.")

    def _change_to(self, game: DragonGame, words: str, afresh: bool = False) -> None:
        """`afresh` is for a change after which little that the player knew still holds."""
        before = self.board
        self.game = game.timed(self.seconds) if game.done > self.game.done else game
        self._started, self._shown, self._winning = True, [], []
        self.say(f"{words} {counted(self.board.count, 'tile')} left.")
        if afresh:
            self.describe()
        else:
            self.say(*telling.change_lines(before, self.board))
            self._tell_outlook(before)

    def _tell_outlook(self, before: Board | None = None) -> None:
        if self.game.stuck:
            self.say("No moves left. Type backup, rewind, shuffle, why, restart or new.")
        elif self.board.can_finish and not (before and before.can_finish):
            self.say("Every tile is free. Type finish to take them all.")
        self._tell_verdict()

    def _tell_verdict(self) -> None:
        if self._coaching and self.board.pairs:
            self.game = replace(self.game, coached=True)
            self.say(_VERDICTS[self._insight.solution(self.board).verdict])

    def _coach(self) -> None:
        def turn(on: bool) -> None:
            self._coaching = on
            self.say(f"The coach is {'on' if on else 'off'} for this game.")
            self._tell_verdict()

        if self.game.coached or self._coaching:
            turn(not self._coaching)
        else:
            self.ask("A coached game is marked in the hiscores. Call the coach?", partial(turn, True))

    def _pairs(self) -> None:
        self.say(telling.pairs_line(self.board) or "No moves left.")

    def _look(self, text: str) -> None:
        named = self._named(text)
        if not named:
            self.say(*telling.free_lines(self.board), telling.pairs_line(self.board))
        for each in [each for each in named if isinstance(each, int)] or named:
            if isinstance(each, int):
                self.say(*telling.tile_lines(self.board, each))
            else:
                self.say(*telling.kind_lines(self.board, each))

    def _row(self, text: str) -> None:
        rows = (self.board.layout.height + 1) // 2
        asked = [number_in(text, "row", 1, rows)] if text else range(1, rows + 1)
        self.say(*(telling.row_line(self.board, row) for row in asked))

    def _help(self) -> None:
        """As on the board: asked twice in a row it shows another, and only a new move is charged for."""
        board = self.board
        if not board.pairs:
            raise RefusedError("There is no move left.")
        verdict, line = self._insight.solution(board)
        another = bool(self._shown) and self.last_command == "help"
        if another and line and not self._winning:
            self._winning = list(dict.fromkeys([line[0], *self._insight.winning_moves(board)]))
        pair = advice.move_to_show(self._winning or line[:1] or board.pairs, self._shown, another)
        charged = pair not in self._shown
        self._shown.append(pair)
        if charged:
            self.game = self.game.hinted()
        names = listed(dict.fromkeys(telling.name_of(board.faces[tile]) for tile in pair))
        self.say(f"Help: take {pair[0]} {pair[1]}, the {names}.")
        worth = "It keeps the game winnable." if line else _VERDICTS[verdict]
        self.say(f"{worth} {HINT_SECONDS} seconds added." if charged else worth)

    def _backup(self) -> None:
        if not self.game.can_backup:
            raise RefusedError("There is no move to take back.")
        game = self.game.backed_up()
        step = game.log[game.done]
        if isinstance(step, Board):
            self._change_to(game, "Undid the shuffle.", afresh=True)
        else:
            self._change_to(game, f"Put back {telling.pair_words(game.board, step)}.")

    def _redo(self) -> None:
        if not self.game.can_redo:
            raise RefusedError("There is no move to redo.")
        step = self.game.log[self.game.done]
        if isinstance(step, Board):
            self._change_to(self.game.redone(), "Shuffled again.", afresh=True)
        else:
            self._change_to(self.game.redone(), f"Took {telling.pair_words(self.board, step)}.")

    def _ask_while_moves_remain(self, question: str, then: Callable[[], object]) -> None:
        if self.game.stuck:
            then()
        else:
            self.ask(question, then)

    def _shuffle(self) -> None:
        def shuffle() -> None:
            answer = advice.shuffle(self.board, random_number(), stop=self.patience(_SEARCH_SECONDS))
            if answer.board is None:
                raise RefusedError(answer.reason)
            self._insight.learn(answer.board, answer.line)
            words = f"Shuffled. {SHUFFLE_SECONDS} seconds added. This board can be won."
            self._change_to(self.game.shuffled(answer.board), words, afresh=True)

        self._ask_while_moves_remain(
            f"There are still moves. Shuffle, and add {SHUFFLE_SECONDS} seconds?", shuffle
        )

    def _rewind(self) -> None:
        def rewind() -> None:
            done, line = self._last_winnable()
            self._insight.learn(self.game.boards[done], line)
            if done == self.game.done:
                self.game = replace(self.game, coached=True)
                self.say("Nothing to rewind: this position can still be won.")
            else:
                moves = counted(self.game.done - done, "move")
                words = f"Went back {moves}. {REWIND_SECONDS} seconds added. This position can be won."
                self._change_to(self.game.rewound(done), words, afresh=True)

        cost = (
            f"Going back costs {REWIND_SECONDS} seconds. If you can still win, the game is marked as coached."
        )
        self._ask_while_moves_remain(f"{cost} Rewind?", rewind)

    def _last_winnable(self) -> tuple[int, Line]:
        boards = self.game.boards[: self.game.done + 1]
        verdict, done, line = advice.last_winnable(boards, stop=self.patience(_SEARCH_SECONDS))
        if done is None:
            hopeless = "This deal could never be won, but a shuffle may help."
            raise RefusedError(hopeless if verdict == "unsolvable" else _TOO_HARD)
        return done, line

    def _why(self) -> None:
        if not self.game.stuck:
            raise RefusedError("There are still moves, so there is nothing to explain yet.")
        done, line = self._last_winnable()
        board, step = self.game.boards[done], self.game.log[done]
        lost = "a shuffle" if isinstance(step, Board) else telling.pair_words(board, step)
        self.say(f"Move {done + 1} lost the game: {lost}.")
        self.say(f"Taking {telling.pair_words(board, line[0])} would have won.")
        after = self.game.boards[done + 1]
        self.say(why_lost(board, after).words)

    def _finish(self) -> None:
        if len(self.board.free) < self.board.count:
            raise RefusedError("The game can be finished for you once every tile is free.")
        while self.board.pairs:
            after = self.game.take(*self.board.pairs[0])
            assert isinstance(after, DragonGame)
            self.game = after.timed(self.seconds)

    def _solver(self) -> None:
        def move() -> None:
            verdict, line = self._insight.solution(self.board)
            if not line:
                lost = "The game cannot be won from here, so rewind or shuffle first."
                raise RefusedError(lost if verdict == "unsolvable" else _TOO_HARD)
            self.game = replace(self.game, solver_played=True)
            self._play(line[0], "The solver took")

        if self.game.solver_played:
            move()
        else:
            self.ask("A game that the solver plays does not enter the hiscores. Let it move?", move)


def _dealt(desk: Desk, **options: Any) -> DragonGame:
    deal, trouble, remark = choose_deal(desk.home, desk.settings, **options)
    desk.console.say(trouble, remark)
    return DragonGame.begin(deal)
