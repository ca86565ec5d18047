"""The field in sentences. A row is read from the shape that the Moper would meet to the wall."""

from collections.abc import Iterator
from itertools import groupby

from dragonbee.language import listed
from dragonbee.moped.dealing import Change
from dragonbee.moped.field import (
    ARM_NAMES,
    COLOUR_NAMES,
    ROW_LENGTH,
    ROWS,
    ROWS_IN_ARM,
    Field,
    arm_of,
    is_complete,
)
from dragonbee.moped.rules import Shot, shot_at
from dragonbee.plain.words import NUMBER_WORDS

_DEPTHS = ("front", "second", "third", "fourth")


def row_line(field: Field, row: int) -> str:
    shapes = field.rows[row]
    runs = ((COLOUR_NAMES[colour], len(list(run))) for colour, run in groupby(reversed(shapes)))
    words = ", ".join(name if count == 1 else f"{NUMBER_WORDS[count]} {name}" for name, count in runs)
    state = ", complete" if is_complete(shapes) else ", full" if len(shapes) == ROW_LENGTH else ""
    return f"Row {row}{state}: {words or 'empty'}."


def field_lines(field: Field, strict: bool) -> Iterator[str]:
    """The arms matter only to the strict rule."""
    for row in range(ROWS):
        if strict and row % ROWS_IN_ARM == 0:
            yield f"{ARM_NAMES[arm_of(row)].capitalize()} arm."
        yield row_line(field, row)


def load_words(field: Field) -> str:
    return f"Holding {COLOUR_NAMES.get(field.carried or '', 'nothing')}."


def shot_line(before: Field, row: int, after: Field) -> str:
    held, front = (COLOUR_NAMES.get(colour or "") for colour in (before.carried, before.rows[row][-1:]))
    words = {
        Shot.TAKE: f"Took {front}.",
        Shot.JOIN: f"Placed {held}.",
        Shot.SWAP: f"Swapped {held}, and now holding {front}.",
        Shot.DESTROY: f"Destroyed {held} and {front}, {after.wasted} wasted in all.",
    }
    shot = shot_at(before, row)
    assert isinstance(shot, Shot)
    return f"{words[shot]} {row_line(after, row)}"


def change_line(before: Field, change: Change, after: Field) -> str:
    row, depth = change.place
    shapes = before.rows[row]
    old, new = COLOUR_NAMES[shapes[depth]], COLOUR_NAMES[change.colour]
    which = _DEPTHS[len(shapes) - 1 - depth]
    return f"Colour change in row {row}: the {which} shape, {old}, turned {new}. {row_line(after, row)}"


def option_lines(field: Field, strict: bool) -> Iterator[str]:
    """What fire would do at each row."""
    yield load_words(field)
    if field.carried is None:
        for colour, name in COLOUR_NAMES.items():
            if rows := [row for row in range(ROWS) if field.rows[row].endswith(colour)]:
                yield f"Take {name} from {rows_words(rows)}."
        return
    for shot in (Shot.JOIN, Shot.SWAP, Shot.DESTROY):
        if rows := [row for row in range(ROWS) if shot_at(field, row, strict) is shot]:
            yield f"{shot.value.capitalize()} at {rows_words(rows)}."


def rows_words(rows: list[int]) -> str:
    return f"{'row' if len(rows) == 1 else 'rows'} {listed(rows)}"
