"""Dragon's commands in plain play."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce
from typing import ClassVar

from dragonbee.dragon.board import Board, Pair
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
from dragonbee.language import later, listed, sentences, tr, tr_count
from dragonbee.plain.commands import Command
from dragonbee.plain.game import PlainGame
from dragonbee.plain.words import TYPED, duration, number_in, type_one_of, words_of
from dragonbee.session.events import Event

_VERDICTS = {
    "solvable": later("The game can still be won."),
    "unsolvable": later("The game can no longer be won."),
    "unknown": DragonWhy.TOO_HARD.value,
}
_WAYS_OUT = later("Type {cmd_why} for the reason, or {cmd_rewind}, which adds {rewind_cost} seconds.")
# Translators: the player took them. {pair} is such as "5 bamboo at 12 and 140".
_TOOK = later("Took {pair}.")
_QUESTIONS: dict[object, str] = {
    Coach(on=True): later("With the coach, a win will count as helped. Call the coach?"),
    DragonAct.SHUFFLE: later("There are still moves. Shuffle, and add {shuffle_cost} seconds?"),
    DragonAct.REWIND: later(
        "Going back costs {rewind_cost} seconds. "
        "Even if you can still win, a win will count as helped. Rewind?"
    ),
    DragonAct.SOLVE: later("A game that the solver plays does not enter the hiscores. Let it move?"),
}


class PlainDragon(PlainGame[DragonSession]):
    figures: ClassVar[Mapping[str, int]] = {
        "help_cost": HINT_SECONDS,
        "rewind_cost": REWIND_SECONDS,
        "shuffle_cost": SHUFFLE_SECONDS,
    }
    # Translators: Help is the English command, and stays as it is.
    first_words = later(
        "Clear the pile: type a name from the list of pairs to take it. "
        "The number after a tile is its slot. Help gives a move, and adds {help_cost} seconds."
    )
    rules: ClassVar[Sequence[str]] = (
        later("Clear the pile of tiles, a matching pair at a time."),
        later("Tiles match when their names do. There are four of each on the usual board."),
        later("Any flowers match: plum, orchid, chrysanthemum and lotus."),
        later("Any seasons match: spring, summer, autumn and winter."),
        later("Only a free tile can go: nothing lies on it, and its left or its right side is open."),
        later("Layer 1 is the table. Each tile has a slot number, which it keeps."),
        later("Work on the high layers and the long rows first, because they hold the most back."),
        later("Where three twins are free, the choice of two can lose the game."),
        later(
            "It is always safe to take every tile that is left of a kind, or of two or three kinds together."
        ),
        later(
            "That is a sweep. A fair deal can be won by sweeps of tiles that are in sight, "
            "and {cmd_help} shows one."
        ),
        later("The clock starts with your first pair. The hiscores rank by time, with what help added."),
    )

    _mover = _TOOK

    @property
    def board(self) -> Board:
        return self.session.board

    def commands(self) -> Sequence[Command]:
        def act(action: DragonAct) -> Callable[[], None]:
            return partial(self.do, action)

        play = partial(Command, plays=True)
        return [
            play(
                "take t",
                self._take,
                tr("takes that pair, or two slots; the word {cmd_take} is optional", **TYPED),
                telling.name_of("b5"),
            ),
            play("pairs moves", self._pairs, tr("the pairs that can go now")),
            play(
                "free board",
                lambda: self.say(*telling.free_lines(self.board)),
                tr("the free tiles, by layer"),
            ),
            play(
                "look l find where",
                self._look,
                tr("what lies on, beside and under a slot, or a named tile"),
                "12",
            ),
            play("row", self._row, tr("a row of the board from left to right; row 1 is at the top"), "3"),
            play(
                "counts count c",
                lambda: self.say(*telling.count_lines(self.board)),
                tr("what is left, by kind"),
            ),
            play(
                "help hint h",
                self._help,
                tr("a safe sweep, or a good move; adds {help_cost} seconds", **self.figures),
            ),
            play("backup back undo b u", act(DragonAct.BACKUP), tr("puts the last pair back")),
            play("redo", act(DragonAct.REDO), tr("takes it again")),
            play(
                "rewind",
                act(DragonAct.REWIND),
                tr("back to where you could win; adds {rewind_cost} seconds", **self.figures),
            ),
            play(
                "shuffle",
                act(DragonAct.SHUFFLE),
                tr("a board that can be won; adds {shuffle_cost} seconds", **self.figures),
            ),
            play(
                "coach",
                self._coach,
                tr("says after each move whether you can still win; {cmd_coach} also stops it", **TYPED),
            ),
            play("why", act(DragonAct.EXPLAIN), tr("in a lost game, the move that lost")),
            play("finish", self._finish, tr("takes the rest, once every tile is free")),
            play(
                "solver",
                act(DragonAct.SOLVE),
                tr("the solver makes a move, and the game leaves the hiscores"),
            ),
        ]

    def is_move(self, words: list[str]) -> bool:
        return begins_with_a_tile(words)

    def standing(self) -> str:
        return tr_count(
            "{count} tile left, {free} free.",
            "{count} tiles left, {free} free.",
            self.board.count,
            free=len(self.board.free),
        )

    def describe(self) -> None:
        self.say(*telling.free_lines(self.board), telling.pairs_line(self.board))
        self._tell_outlook()

    def tell_result(self) -> None:
        seconds, game = self.session.seconds, self.session.game
        if game.solver_played:
            self.say(tr("The board is clear. The solver's games do not enter the hiscores."))
        elif game.penalty:
            time, added = duration(seconds + game.penalty), duration(game.penalty)
            self.say(tr("You win! Time {time}, of which {added} for help.", time=time, added=added))
        else:
            self.say(tr("You win! Time {time}.", time=duration(seconds)))

    def question(self, action: object) -> str:
        return self.worded(_QUESTIONS[action]) if action in _QUESTIONS else super().question(action)

    def do(self, action: object, confirmed: bool = False) -> None:
        coached = self.session.coaching
        events = self.session.do(action, confirmed)
        if self.session.coaching != coached:
            self.say(
                tr("The coach is off for this game.") if coached else tr("The coach is on for this game.")
            )
        for event in events:
            self.tell(event)

    def tell(self, event: Event) -> None:
        match event:
            case Moved(DragonAct.FINISH):
                pass
            case Moved():
                self._tell_move(event)
            case Hinted(sweep=Sweep() as sweep):
                why = about_step(self.board, sweep, event.step)
                self._tell_help(sweep.moves[event.step], why, event.charged, follows=event.step > 0)
            case Hinted(pair, verdict, charged=charged):
                worth = tr("It keeps the game winnable.") if verdict == "solvable" else tr(_VERDICTS[verdict])
                self._tell_help(pair, worth, charged)
                if verdict == "unsolvable":
                    others = type_one_of(listed(("shuffle", "new"), "or"))
                    self.say(self.worded(_WAYS_OUT) if self.session.game.can_backup else others)
            case Judged(verdict):
                self.say(tr(_VERDICTS[verdict]))
            case Explained():
                self._tell_losing_move(event)
            case NotShuffled(reason):
                self.say(reason)
            case Solved():
                self._mover = later("The solver took {pair}.")
                self.do(Take(*self.session.solution[0]))
            case _:
                super().tell(event)

    def _tell_move(self, move: Moved) -> None:
        before, after, mover, self._mover = move.before, move.after, self._mover, _TOOK
        step = after.log[min(before.done, after.done)]
        if move.action is DragonAct.REWIND:
            back = tr_count("Went back {count} move.", "Went back {count} moves.", before.done - after.done)
            words = sentences(back, _added(REWIND_SECONDS), tr("This position can be won."))
        elif move.action is DragonAct.SHUFFLE:
            words = sentences(tr("Shuffled."), _added(SHUFFLE_SECONDS), tr("This board can be won."))
        elif isinstance(step, Board):
            words = tr("Undid the shuffle.") if move.action is DragonAct.BACKUP else tr("Shuffled again.")
        elif move.action is DragonAct.BACKUP:
            words = tr("Put back {pair}.", pair=telling.pair_words(after.board, step))
        else:
            words = tr(mover, pair=telling.pair_words(before.board, step))
        left = tr_count("{count} tile left.", "{count} tiles left.", after.board.count)
        self.say(sentences(words, left))
        if move.action is DragonAct.REWIND or isinstance(step, Board):
            # Little that the player knew still holds.
            self.describe()
        else:
            self.say(*telling.change_lines(before.board, after.board))
            self._tell_outlook(before.board)

    def _tell_outlook(self, before: Board | None = None) -> None:
        if self.session.game.stuck:
            ways = listed(("backup", "rewind", "shuffle", "why", "restart", "new"), "or")
            self.say(tr("No moves left. Type {commands}.", commands=ways))
        elif self.board.can_finish and not (before and before.can_finish):
            self.say(tr("Every tile is free. Type {cmd_finish} to take them all.", **TYPED))

    def _tell_help(self, pair: Pair, why: str, charged: bool, follows: bool = False) -> None:
        names = listed(dict.fromkeys(telling.name_of(self.board.faces[tile]) for tile in pair))
        # Translators: {command} is what to type, such as "take 12 140", and {names} the tiles that it takes.
        words = (
            later("Help: then {command}, the {names}.") if follows else later("Help: {command}, the {names}.")
        )
        command = f"take {pair[0]} {pair[1]}"
        self.say(tr(words, command=command, names=names))
        self.say(sentences(why, _added(HINT_SECONDS)) if charged else why)

    def _tell_losing_move(self, told: Explained) -> None:
        game = self.session.game

        def move(done: int) -> str:
            step = game.log[done]
            return tr("a shuffle") if isinstance(step, Board) else telling.pair_words(game.boards[done], step)

        board, last = game.boards[told.done], told.last_winnable
        if told.sweep:
            pairs = (telling.pair_words(board, pair) for pair in told.sweep.moves)
            moves = reduce(lambda first, then: tr("{first}, then {then}", first=first, then=then), pairs)
            self.say(
                tr("Move {number} left the safe path: {move}.", number=told.done + 1, move=move(told.done))
            )
            kinds = kinds_in(board, told.sweep)
            self.say(tr("All the {kinds} could have gone: {moves}.", kinds=kinds, moves=moves))
        if not told.sweep or last != told.done:
            self.say(tr("Move {number} lost the game: {move}.", number=last + 1, move=move(last)))
        if not told.sweep:
            self.say(tr("Taking {pair} would have won.", pair=telling.pair_words(board, told.better)))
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
        self.say(tr("{number} of those are free.", number=len(tiles)))
        self.say(*(telling.choice_line(self.board, tile) for tile in tiles))
        slots = " ".join(map(str, pairs[0]))
        self.say(tr("Which two? Type their slots, such as {slots}.", slots=slots))

    def _pairs(self) -> None:
        self.say(telling.pairs_line(self.board) or tr("No moves left."))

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
        # Translators: a noun, as in "There is no row 20" and "Say which row".
        asked = [number_in(text, tr("row"), 1, rows)] if text else range(1, rows + 1)
        self.say(*(telling.row_line(self.board, row) for row in asked))


def _added(seconds: int) -> str:
    return tr_count("{count} second added.", "{count} seconds added.", seconds)
