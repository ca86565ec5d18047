"""Plays one level of Moped in plain play, alone or as part of a run."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, TypeVar

from dragonbee.core.stars import MAX_STARS
from dragonbee.language import later, sentences, tr, tr_count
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
from dragonbee.plain.words import (
    NUMBER_WORDS,
    TYPED,
    RefusedError,
    duration,
    number_in,
    respelled,
    sentence,
    words_of,
)
from dragonbee.session.events import Event, Refused

_FILLERS = ("row", "rows", "at", "from", "in", "on", "arm", "the", "and", "to", "then")
_VERBS = {Shot.TAKE: "take", Shot.JOIN: "place put drop join", Shot.SWAP: "swap", Shot.DESTROY: "destroy"}
"""The game's own words for a shot. As commands they fire only if that is what fire would do."""
_COLOURS = {name: colour for colour, name in COLOUR_NAMES.items()}


S = TypeVar("S", bound=LevelSession[Any])


class PlainLevel(PlainGame[S]):
    figures: ClassVar[Mapping[str, int]] = {
        "shape": rules.SHAPE_POINTS,
        "row": rules.ROW_POINTS,
        "complete": rules.FULL_ROW_POINTS,
        "waste": -rules.WASTE_POINTS,
        "minute": -rules.MINUTE_POINTS,
    }
    first_words = later(
        "Make every row one colour. Type a row's number to take its front shape, and another's to put it "
        "down on the same colour. Rows are read from the front. Time counts."
    )
    rules = (
        later("Make every row one colour, and end up holding nothing. Rows may be short or empty."),
        later(
            "There are 16 rows, 0 to 15, of up to four shapes. Only the front shape of a row can be reached."
        ),
        later("Holding nothing, {cmd_fire} takes the front shape."),
        later(
            "Holding a shape, {cmd_fire} places it in an empty row, or on its own colour in a row with room."
        ),
        later("At a full row, it swaps with the front shape."),
        later("On another colour in a row with room, both are destroyed."),
        later("Now and then a shape changes colour, but never in a complete row: four of one colour."),
        later(
            "Each shape scores {shape}, each one-colour row {row}, "
            "and each complete row {complete} more, plus the level."
        ),
        later("Each wasted shape costs {waste}, and each whole minute {minute}."),
        later(
            "Four rows make an arm: top, right, bottom and left. By the strict rule, a setting, "
            "a shape cannot go back into the arm that it last left."
        ),
    )

    @property
    def current(self) -> MopedGame:
        return self.session.level

    def commands(self) -> Sequence[Command]:
        play = partial(Command, plays=True)
        return [
            play(
                "fire f",
                self._fire,
                tr("fires at that row, or at two in turn; the word {cmd_fire} is optional", **TYPED),
                "3",
            ),
            play(
                "look l rows row board field",
                self._look,
                tr("reads a row, an arm or a colour; alone, every row"),
                "3",
            ),
            *(play(names, partial(self._fire, meant=shot), takes="3") for shot, names in _VERBS.items()),
            play("mixed", self._mixed, tr("reads the rows that are not yet one colour")),
            play(
                "moves options",
                self._moves,
                tr("what you hold, and what {cmd_fire} would do at each row", **TYPED),
            ),
            play("help hint h", partial(self.do, MopedAct.HELP), tr("a good shot; the hiscore is marked")),
            play(
                "backup back undo b u",
                partial(self.do, MopedAct.BACKUP),
                tr("takes a shot back; the hiscore is marked"),
            ),
        ]

    def is_move(self, words: list[str]) -> bool:
        first = _understood(words)[0]
        return first.isdecimal() or first in (*ARM_NAMES, *NUMBER_WORDS)

    def standing(self) -> str:
        game = self.current
        words = later("Score {score}, par {par}, {wasted} wasted.")
        figures = tr(words, score=game.score, par=ceiling(game.start), wasted=game.field.wasted)
        return sentences(figures, tr("Strict rule.") * game.strict, telling.load_words(game.field))

    def describe(self) -> None:
        self.say(*telling.field_lines(self.current.field, self.current.strict))

    def tell_level(self, figures: Mapping[str, int]) -> None:
        """`figures` are the finished level's `star_figures`."""
        game = self.current
        words = later("Level {level} is sorted, with a score of {score}, in {time}.")
        self.say(tr(words, level=game.level, score=game.score, time=duration(game.seconds)))
        for line in rules.score_lines(game.field, game.seconds):
            if line.number:
                # Translators: as in "Full rows: 3, for 150", where 150 is the points that they earn.
                words = later("{label}: {number}, for {points}.")
                self.say(tr(words, label=tr(line.label), number=line.number, points=line.points))
        self.say(sentence(par_verdict(rules.score(game.field), figures["par"])))
        stars, shots, few = figures["stars"], figures["shots"], figures["few_shots"]
        self.say(
            tr_count(
                "{stars} of {most} stars. You took {count} shot, and {few} or fewer earn a star.",
                "{stars} of {most} stars. You took {count} shots, and {few} or fewer earn a star.",
                shots,
                stars=stars,
                most=MAX_STARS,
                few=few,
            )
        )

    def tell(self, event: Event) -> None:
        field = self.current.field
        match event:
            case Happened(Change() as change, before, after):
                self.say(telling.change_line(before, change, after))
            case Happened(Fire(row=row), before, after):
                self.say(telling.shot_line(before, row, after))
            case Hinted(row, shot):
                # Translators: {shot} is the verb take, join, swap or destroy.
                words = tr("Help: {cmd_fire} {row}, to {shot}.", row=row, shot=tr(shot.value), **TYPED)
                self.say(sentences(words, telling.row_line(field, row)))
            case BackedUp(row):
                self.say(
                    sentences(tr("Undid the shot."), telling.row_line(field, row), telling.load_words(field))
                )
            case Refused(Refusal.EMPTY, row):
                self.say(tr("Row {row} has nothing to take.", row=row))
            case Refused(Refusal.SAME_ARM, int(row)):
                arm = tr(ARM_NAMES[arm_of(row)])
                self.say(tr("By the strict rule, that shape cannot go back into the {arm} arm.", arm=arm))
            case _:
                super().tell(event)

    def _fire(self, text: str, meant: Shot | None = None) -> None:
        rows = _rows_in(text)
        if not 1 <= len(rows) <= 2:
            raise RefusedError(tr("Name one row or two, as in {cmd_fire} 3 or {cmd_fire} 3 9.", **TYPED))
        shot = shot_at(self.current.field, rows[0], self.current.strict)
        if meant and isinstance(shot, Shot) and shot is not meant:
            # Translators: {shot} is the verb take, join, swap or destroy.
            words = later("At row {row} you can only {shot}: type {cmd_fire} {row} for that.")
            raise RefusedError(tr(words, row=rows[0], shot=tr(shot.value), **TYPED))
        self.do(Shoot(tuple(rows)))

    def _look(self, text: str) -> None:
        field, words = self.current.field, _without_fillers(text)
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
        self._read(rows, tr("No row has {colour}.", colour=tr(words[0])))

    def _mixed(self) -> None:
        rows = [
            row for row, shapes in enumerate(self.current.field.rows) if shapes and not is_one_colour(shapes)
        ]
        self._read(rows, tr("No row is mixed. Place the shape that you hold."))

    def _read(self, rows: Sequence[int], otherwise: str) -> None:
        self.say(*([telling.row_line(self.current.field, row) for row in rows] or [otherwise]))

    def _moves(self) -> None:
        self.say(*telling.option_lines(self.current.field, self.current.strict))


def _understood(words: list[str]) -> list[str]:
    """With English names for a row, the arms and the colours."""
    names = {tr(name): name for name in ("row", *ARM_NAMES, *_COLOURS) if tr(name) != name}
    return respelled(words, {tr("{arm} arm.", arm=tr(arm)): arm for arm in ARM_NAMES} | names)


def _without_fillers(text: str) -> list[str]:
    return [word for word in _understood(words_of(text)) if word not in _FILLERS]


def _rows_in(text: str) -> list[int]:
    """Each is a number, or an arm and a place in it, as the screen's hints say it: `top 4` is row 3."""
    words, rows = iter(_without_fillers(text)), []
    for word in words:
        if word in ARM_NAMES:
            # Translators: a row of the top, right, bottom or left arm.
            noun = tr("{arm} row", arm=tr(word))
            place = number_in(next(words, ""), noun, 1, ROWS_IN_ARM)
            rows.append(ARM_NAMES.index(word) * ROWS_IN_ARM + place - 1)
        else:
            rows.append(number_in(word, tr("row"), 0, ROWS - 1))
    return rows
