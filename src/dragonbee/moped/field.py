"""The cross of sixteen rows, the shape in the Moper, and the notation for positions."""

from typing import NamedTuple

from dragonbee.errors import DragonbeeError
from dragonbee.language import later
from dragonbee.text import quoted

COLOURS = "YBPGR"
# Translators: a shape in Moped.
SHAPE_NAMES = {
    "Y": later("ball"),
    "B": later("square"),
    "P": later("cross"),
    "G": later("triangle"),
    "R": later("heart"),
}
# Translators: the colour of a shape in Moped.
COLOUR_NAMES = {
    "Y": later("yellow"),
    "B": later("blue"),
    "P": later("purple"),
    "G": later("green"),
    "R": later("red"),
}
LEVELS = range(1, 6)
ROWS = 16
ROW_LENGTH = 4
ROWS_IN_ARM = 4
# Translators: one of the four arms of Moped's field, which is a cross.
ARM_NAMES = (later("top"), later("right"), later("bottom"), later("left"))


class Place(NamedTuple):
    row: int
    depth: int
    """0 is against the wall."""


def arm_of(row: int) -> int:
    """0 is the top arm, and the others follow clockwise."""
    return row // ROWS_IN_ARM


def is_one_colour(row: str) -> bool:
    return bool(row) and row.count(row[0]) == len(row)


def is_complete(row: str) -> bool:
    """Full and of one colour, and so safe from colour changes."""
    return len(row) == ROW_LENGTH and is_one_colour(row)


class Field(NamedTuple):
    level: int
    rows: tuple[str, ...]
    """Each row's letters, from the wall inwards."""
    carried: str | None = None
    origin: int | None = None
    """The arm that the carried shape last left."""
    wasted: int = 0

    @property
    def shapes(self) -> int:
        """How many stand in the rows. The carried shape is not among them."""
        return sum(map(len, self.rows))

    @property
    def full_rows(self) -> int:
        """How many are full and of one colour."""
        return sum(map(is_complete, self.rows))

    @property
    def finished(self) -> bool:
        return self.carried is None and all(is_one_colour(row) for row in self.rows if row)

    @property
    def position(self) -> str:
        return " ".join([str(self.level), *(row or "-" for row in self.rows)])

    def with_row(self, row: int, shapes: str) -> "Field":
        return self._replace(rows=(*self.rows[:row], shapes, *self.rows[row + 1 :]))


def parse_position(text: str) -> Field:
    """The inverse of `Field.position`. Letter case and extra spaces don't matter."""
    level, *rows = text.split() or [""]
    if level not in map(str, LEVELS):
        raise DragonbeeError(f"a position starts with its level, from 1 to 5, not {quoted(level)}")
    if len(rows) != ROWS:
        raise DragonbeeError(f"a position has {ROWS} rows after its level, not {len(rows)}")
    return Field(int(level), tuple(_parse_row(number, row) for number, row in enumerate(rows)))


def _parse_row(number: int, word: str) -> str:
    if word == "-":
        return ""
    for letter in word:
        if letter not in COLOURS + COLOURS.lower():
            raise DragonbeeError(
                f"row {number} has the unknown letter {quoted(letter)}: use Y, B, P, G and R, or - alone"
            )
    if len(word) > ROW_LENGTH:
        raise DragonbeeError(
            f"row {number}, {quoted(word)}, has {len(word)} shapes: at most {ROW_LENGTH} fit"
        )
    return word.upper()
