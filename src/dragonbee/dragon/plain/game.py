"""Dragon's commands in plain play."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from dragonbee.dragon.board import Board
from dragonbee.dragon.events import (
    Coach,
    DragonAct,
    DragonWhy,
    Explained,
    Help,
    Hinted,
    Judged,
    Moved,
    NotShuffled,
    Solved,
    Take,
)
from dragonbee.dragon.fair.sweeps import Sweep
from dragonbee.dragon.fair.wording import about_step, kinds_in
from dragonbee.dragon.game import HINT_SECONDS, REWIND_SECONDS, SHUFFLE_SECONDS
from dragonbee.dragon.plain import telling
from dragonbee.dragon.plain.choosing import pairs_meant
from dragonbee.dragon.plain.reading import Named, begins_with_a_tile, read_tiles
from dragonbee.dragon.session import DragonSession
from dragonbee.dragon.solver.why_lost import why_lost
from dragonbee.language import listed
from dragonbee.plain.commands import Command
from dragonbee.plain.game import PlainGame
from dragonbee.plain.words import duration, number_in, words_of
from dragonbee.session.events import Event
from dragonbee.text import counted

_VERDICTS = {
    "solvable": "The game can still be won.",
    "unsolvable": "The game can no longer be won.",
    "unknown": DragonWhy.TOO_HARD.value,
}
_WAYS_OUT = f"Type why for the reason, or rewind, which adds {REWIND_SECONDS} seconds."
_QUESTIONS: dict[object, str] = {
    Coach(on=True): "With the coach, a win will count as helped. Call the coach?",
    DragonAct.SHUFFLE: f"There are still moves. Shuffle, and add {SHUFFLE_SECONDS} seconds?",
    DragonAct.REWIND: f"Going back costs {REWIND_SECONDS} seconds. "
    "Even if you can still win, a win will count as helped. Rewind?",
    DragonAct.SOLVE: "A game that the solver plays does not enter the hiscores. Let it move?",
}


class PlainDragon(PlainGame[DragonSession]):
    first_words = (
        "Clear the pile: type a name from the list of pairs to take it. "
        f"The number after a tile is its slot. Help gives a move, and adds {HINT_SECONDS} seconds."
    )
    rules: ClassVar[Sequence[str]] = (
        "Clear the pile of tiles, a matching pair at a time.",
        "Tiles match when their names do. There are four of each on the usual board.",
        "Any flowers match: plum, orchid, chrysanthemum and lotus.",
        "Any seasons match: spring, summer, autumn and winter.",
        "Only a free tile can go: nothing lies on it, and its left or its right side is open.",
        "Layer 1 is the table. Each tile has a slot number, which it keeps.",
        "Work on the high layers and the long rows first, because they hold the most back.",
        "Where three twins are free, the choice of two can lose the game.",
        "It is always safe to take every tile that is left of a kind, or of two or three kinds together.",
        "That is a sweep. A fair deal can be won by sweeps of tiles that are in sight, and help shows one.",
        "The clock starts with your first pair. The hiscores rank by time, with what help added.",
    )

    _mover = "Took"

    @property
    def board(self) -> Board:
        return self.session.board

    def commands(self) -> Sequence[Command]:
        def act(action: DragonAct) -> Callable[[], None]:
            return partial(self.do, action)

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
            play("help hint h", self._help, f"a safe sweep, or a good move; adds {HINT_SECONDS} seconds"),
            play("backup back undo b u", act(DragonAct.BACKUP), "puts the last pair back"),
            play("redo", act(DragonAct.REDO), "takes it again"),
            play(
                "rewind", act(DragonAct.REWIND), f"back to where you could win; adds {REWIND_SECONDS} seconds"
            ),
            play(
                "shuffle", act(DragonAct.SHUFFLE), f"a board that can be won; adds {SHUFFLE_SECONDS} seconds"
            ),
            play("coach", self._coach, "says after each move whether you can still win; coach also stops it"),
            play("why", act(DragonAct.EXPLAIN), "in a lost game, the move that lost"),
            play("finish", self._finish, "takes the rest, once every tile is free"),
            play("solver", act(DragonAct.SOLVE), "the solver makes a move, and the game leaves the hiscores"),
        ]

    def is_move(self, words: list[str]) -> bool:
        return begins_with_a_tile(words)

    def standing(self) -> str:
        return f"{counted(self.board.count, 'tile')} left, {len(self.board.free)} free."

    def describe(self) -> None:
        self.say(*telling.free_lines(self.board), telling.pairs_line(self.board))
        self._tell_outlook()

    def tell_result(self) -> None:
        seconds, game = self.session.seconds, self.session.game
        if game.solver_played:
            self.say("The board is clear. The solver's games do not enter the hiscores.")
        else:
            added = f", of which {duration(game.penalty)} for help" if game.penalty else ""
            self.say(f"You win! Time {duration(seconds + game.penalty)}{added}.")

    def question(self, action: object) -> str:
        return _QUESTIONS.get(action) or super().question(action)

    def do(self, action: object, confirmed: bool = False) -> None:
        coached = self.session.coaching
        events = self.session.do(action, confirmed)
        if self.session.coaching != coached:
            self.say(f"The coach is {'off' if coached else 'on'} for this game.")
        for event in events:
            self.tell(event)

    def tell(self, event: Event) -> None:
        match event:
            case Moved(DragonAct.FINISH):
                pass
            case Moved():
                self._tell_move(event)
            case Hinted(sweep=Sweep() as sweep):
                self._tell_sweep(sweep, event.step, event.charged)
            case Hinted(pair, verdict, charged=charged):
                names = listed(dict.fromkeys(telling.name_of(self.board.faces[tile]) for tile in pair))
                worth = "It keeps the game winnable." if verdict == "solvable" else _VERDICTS[verdict]
                self.say(f"Help: take {pair[0]} {pair[1]}, the {names}.")
                self.say(f"{worth} {HINT_SECONDS} seconds added." if charged else worth)
                if verdict == "unsolvable":
                    self.say(_WAYS_OUT if self.session.game.can_backup else "Type shuffle or new.")
            case Judged(verdict):
                self.say(_VERDICTS[verdict])
            case Explained():
                self._tell_losing_move(event)
            case NotShuffled(reason):
                self.say(reason)
            case Solved():
                self._mover = "The solver took"
                self.do(Take(*self.session.solution[0]))
            case _:
                super().tell(event)

    def _tell_move(self, move: Moved) -> None:
        before, after, mover, self._mover = move.before, move.after, self._mover, "Took"
        step = after.log[min(before.done, after.done)]
        if move.action is DragonAct.REWIND:
            moves = counted(before.done - after.done, "move")
            words = f"Went back {moves}. {REWIND_SECONDS} seconds added. This position can be won."
        elif move.action is DragonAct.SHUFFLE:
            words = f"Shuffled. {SHUFFLE_SECONDS} seconds added. This board can be won."
        elif isinstance(step, Board):
            words = "Undid the shuffle." if move.action is DragonAct.BACKUP else "Shuffled again."
        elif move.action is DragonAct.BACKUP:
            words = f"Put back {telling.pair_words(after.board, step)}."
        else:
            words = f"{mover} {telling.pair_words(before.board, step)}."
        self.say(f"{words} {counted(after.board.count, 'tile')} left.")
        if move.action is DragonAct.REWIND or isinstance(step, Board):
            # Little that the player knew still holds.
            self.describe()
        else:
            self.say(*telling.change_lines(before.board, after.board))
            self._tell_outlook(before.board)

    def _tell_outlook(self, before: Board | None = None) -> None:
        if self.session.game.stuck:
            self.say("No moves left. Type backup, rewind, shuffle, why, restart or new.")
        elif self.board.can_finish and not (before and before.can_finish):
            self.say("Every tile is free. Type finish to take them all.")

    def _tell_sweep(self, sweep: Sweep, step: int, charged: bool) -> None:
        pair = sweep.moves[step]
        names = listed(dict.fromkeys(telling.name_of(self.board.faces[tile]) for tile in pair))
        self.say(f"Help: {'then ' * bool(step)}take {pair[0]} {pair[1]}, the {names}.")
        why = about_step(self.board, sweep, step)
        self.say(f"{why} {HINT_SECONDS} seconds added." if charged else why)

    def _tell_losing_move(self, told: Explained) -> None:
        game = self.session.game

        def move(done: int) -> str:
            step = game.log[done]
            return "a shuffle" if isinstance(step, Board) else telling.pair_words(game.boards[done], step)

        board, last = game.boards[told.done], told.last_winnable
        if told.sweep:
            moves = ", then ".join(telling.pair_words(board, pair) for pair in told.sweep.moves)
            self.say(f"Move {told.done + 1} left the safe path: {move(told.done)}.")
            self.say(f"All the {kinds_in(board, told.sweep)} could have gone: {moves}.")
        if not told.sweep or last != told.done:
            self.say(f"Move {last + 1} lost the game: {move(last)}.")
        if not told.sweep:
            self.say(f"Taking {telling.pair_words(board, told.better)} would have won.")
        self.say(why_lost(game.boards[last], game.boards[last + 1], game.deal.fair).words)

    def _help(self) -> None:
        self.do(Help(another=self.last_command == "help"))

    def _coach(self) -> None:
        self.do(Coach(on=not self.session.coaching))

    def _finish(self) -> None:
        board = None
        while self.board is not board and self.board.present:
            board = self.board
            for event in self.session.do(DragonAct.FINISH):
                if not isinstance(event, Judged):
                    self.tell(event)

    def _named(self, text: str) -> list[Named]:
        return read_tiles(words_of(text), len(self.board.faces))

    def _take(self, text: str) -> None:
        pairs = pairs_meant(self.board, self._named(text))
        if len(pairs) == 1:
            self.do(Take(*pairs[0]))
            return
        tiles = sorted({tile for pair in pairs for tile in pair})
        self.say(f"{len(tiles)} of those are free.", *(telling.choice_line(self.board, t) for t in tiles))
        self.say("Which two? Type their slots, such as {} {}.".format(*pairs[0]))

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
