"""Plays one level of Moped in plain play, alone or as part of a run."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from dragonbee.core.stars import MAX_STARS
from dragonbee.moped import rules
from dragonbee.moped.dealing import Change
from dragonbee.moped.events import BackedUp, Happened, Hinted, MopedAct, Shoot
from dragonbee.moped.field import ARM_NAMES, COLOUR_NAMES, ROWS, ROWS_IN_ARM, arm_of, is_one_colour
from dragonbee.moped.game import Fire, MopedGame
from dragonbee.moped.plain import telling
from dragonbee.moped.planner.ceiling import ceiling
from dragonbee.moped.rules import Refusal, Shot, shot_at
from dragonbee.moped.session import LevelSession
from dragonbee.moped.stars import par_verdict
from dragonbee.plain.commands import Command
from dragonbee.plain.game import PlainGame
from dragonbee.plain.words import NUMBER_WORDS, RefusedError, duration, number_in, sentence, words_of
from dragonbee.session.events import Event, Refused

_FILLERS = ("row", "rows", "at", "from", "in", "on", "arm", "the", "and", "to", "then")
_VERBS = {Shot.TAKE: "take", Shot.JOIN: "place put drop join", Shot.SWAP: "swap", Shot.DESTROY: "destroy"}
"""The game's own words for a shot. As commands they fire only if that is what fire would do."""
_COLOURS = {name: colour for colour, name in COLOUR_NAMES.items()}


S = TypeVar("S", bound=LevelSession[Any])


class PlainLevel(PlainGame[S]):
    first_words = (
        "Make every row one colour. Type a row's number to take its front shape, and another's to put it "
        "down on the same colour. Rows are read from the front. Time counts."
    )
    rules = (
        "Make every row one colour, and end up holding nothing. Rows may be short or empty.",
        "There are 16 rows, 0 to 15, of up to four shapes. Only the front shape of a row can be reached.",
        "Holding nothing, fire takes the front shape.",
        "Holding a shape, fire places it in an empty row, or on its own colour in a row with room.",
        "At a full row, it swaps with the front shape.",
        "On another colour in a row with room, both are destroyed.",
        "Now and then a shape changes colour, but never in a complete row: four of one colour.",
        f"Each shape scores {rules.SHAPE_POINTS}, each one-colour row {rules.ROW_POINTS}, "
        f"and each complete row {rules.FULL_ROW_POINTS} more, plus the level.",
        f"Each wasted shape costs {-rules.WASTE_POINTS}, and each whole minute {-rules.MINUTE_POINTS}.",
        "Four rows make an arm: top, right, bottom and left. By the strict rule, a setting, "
        "a shape cannot go back into the arm that it last left.",
    )

    @property
    def current(self) -> MopedGame:
        return self.session.level

    def commands(self) -> Sequence[Command]:
        play = partial(Command, plays=True)
        return [
            play(
                "fire f", self._fire, "fires at that row, or at two in turn; the word fire is optional", "3"
            ),
            play(
                "look l rows row board field",
                self._look,
                "reads a row, an arm or a colour; alone, every row",
                "3",
            ),
            *(play(names, partial(self._fire, meant=shot), takes="3") for shot, names in _VERBS.items()),
            play("mixed", self._mixed, "reads the rows that are not yet one colour"),
            play("moves options", self._moves, "what you hold, and what fire would do at each row"),
            play("help hint h", partial(self.do, MopedAct.HELP), "a good shot; the hiscore is marked"),
            play(
                "backup back undo b u",
                partial(self.do, MopedAct.BACKUP),
                "takes a shot back; the hiscore is marked",
            ),
        ]

    def is_move(self, words: list[str]) -> bool:
        return words[0].isdecimal() or words[0] in (*ARM_NAMES, *NUMBER_WORDS)

    def standing(self) -> str:
        game = self.current
        figures = f"Score {game.score}, par {ceiling(game.start)}, {game.field.wasted} wasted."
        return f"{figures} {'Strict rule. ' * game.strict}{telling.load_words(game.field)}"

    def describe(self) -> None:
        self.say(*telling.field_lines(self.current.field, self.current.strict))

    def tell_level(self, figures: Mapping[str, int]) -> None:
        """`figures` are the finished level's `star_figures`."""
        game = self.current
        self.say(f"Level {game.level} is sorted, with a score of {game.score}, in {duration(game.seconds)}.")
        lines = rules.score_lines(game.field, game.seconds)
        self.say(*(f"{line.label}: {line.number}, for {line.points}." for line in lines if line.number))
        self.say(sentence(par_verdict(rules.score(game.field), figures["par"])))
        shots = f"You took {figures['shots']} shots, and {figures['few_shots']} or fewer earn a star."
        self.say(f"{figures['stars']} of {MAX_STARS} stars. {shots}")

    def tell(self, event: Event) -> None:
        field = self.current.field
        match event:
            case Happened(Change() as change, before, after):
                self.say(telling.change_line(before, change, after))
            case Happened(Fire(row=row), before, after):
                self.say(telling.shot_line(before, row, after))
            case Hinted(row, shot):
                self.say(f"Help: fire {row}, to {shot.value}. {telling.row_line(field, row)}")
            case BackedUp(row):
                self.say(f"Undid the shot. {telling.row_line(field, row)} {telling.load_words(field)}")
            case Refused(Refusal.EMPTY, row):
                self.say(f"Row {row} has nothing to take.")
            case Refused(Refusal.SAME_ARM, int(row)):
                arm = ARM_NAMES[arm_of(row)]
                self.say(f"By the strict rule, that shape cannot go back into the {arm} arm.")
            case _:
                super().tell(event)

    def _fire(self, text: str, meant: Shot | None = None) -> None:
        rows = _rows_in(text)
        if not 1 <= len(rows) <= 2:
            raise RefusedError("Name one row or two, as in fire 3 or fire 3 9.")
        shot = shot_at(self.current.field, rows[0], self.current.strict)
        if meant and isinstance(shot, Shot) and shot is not meant:
            raise RefusedError(f"At row {rows[0]} you can only {shot.value}: type fire {rows[0]} for that.")
        self.do(Shoot(tuple(rows)))

    def _look(self, text: str) -> None:
        field, words = self.current.field, [word for word in words_of(text) if word not in _FILLERS]
        rows: Sequence[int]
        if not words:
            self.describe()
            self.say(telling.load_words(field))
            return
        if len(words) == 1 and words[0] in ARM_NAMES:
            rows = [row for row in range(ROWS) if ARM_NAMES[arm_of(row)] == words[0]]
        elif len(words) == 1 and words[0] in _COLOURS:
            rows = [row for row in range(ROWS) if _COLOURS[words[0]] in field.rows[row]]
        else:
            rows = _rows_in(text)
        self._read(rows, f"No row has {words[0]}.")

    def _mixed(self) -> None:
        rows = [
            row for row, shapes in enumerate(self.current.field.rows) if shapes and not is_one_colour(shapes)
        ]
        self._read(rows, "No row is mixed. Place the shape that you hold.")

    def _read(self, rows: Sequence[int], otherwise: str) -> None:
        self.say(*([telling.row_line(self.current.field, row) for row in rows] or [otherwise]))

    def _moves(self) -> None:
        self.say(*telling.option_lines(self.current.field, self.current.strict))


def _rows_in(text: str) -> list[int]:
    """Each is a number, or an arm and a place in it, as the screen's hints say it: `top 4` is row 3."""
    words, rows = iter([word for word in words_of(text) if word not in _FILLERS]), []
    for word in words:
        if word in ARM_NAMES:
            place = number_in(next(words, ""), f"{word} row", 1, ROWS_IN_ARM)
            rows.append(ARM_NAMES.index(word) * ROWS_IN_ARM + place - 1)
        else:
            rows.append(number_in(word, "row", 0, ROWS - 1))
    return rows
