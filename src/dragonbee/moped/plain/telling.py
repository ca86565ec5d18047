"""The field in sentences. A row is read from the shape that the Moper would meet to the wall."""

from collections.abc import Iterator
from itertools import groupby

from dragonbee.language import later, listed, sentences, tr, with_commas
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
from dragonbee.plain.words import sentence

# Translators: so many shapes of one colour, side by side in a row.
_RUNS = {2: later("two {colour}"), 3: later("three {colour}"), 4: later("four {colour}")}
_DEPTHS = (
    later("the front shape"),
    later("the second shape"),
    later("the third shape"),
    later("the fourth shape"),
)


def row_line(field: Field, row: int) -> str:
    shapes = field.rows[row]
    if not shapes:
        return tr("Row {row}: empty.", row=row)
    runs = ((_colour(colour), len(list(run))) for colour, run in groupby(reversed(shapes)))
    contents = with_commas(*(name if count == 1 else tr(_RUNS[count], colour=name) for name, count in runs))
    if is_complete(shapes):
        return tr("Row {row}, complete: {contents}.", row=row, contents=contents)
    if len(shapes) == ROW_LENGTH:
        return tr("Row {row}, full: {contents}.", row=row, contents=contents)
    return tr("Row {row}: {contents}.", row=row, contents=contents)


def field_lines(field: Field, strict: bool) -> Iterator[str]:
    """The arms matter only to the strict rule."""
    for row in range(ROWS):
        if strict and row % ROWS_IN_ARM == 0:
            # Translators: {arm} is top, right, bottom or left.
            yield sentence(tr("{arm} arm.", arm=tr(ARM_NAMES[arm_of(row)])))
        yield row_line(field, row)


def load_words(field: Field) -> str:
    return tr("Holding {colour}.", colour=_colour(field.carried)) if field.carried else tr("Holding nothing.")


def shot_line(before: Field, row: int, after: Field) -> str:
    held, front = (_colour(colour) if colour else "" for colour in (before.carried, before.rows[row][-1:]))
    words = {
        Shot.TAKE: tr("Took {colour}.", colour=front),
        Shot.JOIN: tr("Placed {colour}.", colour=held),
        Shot.SWAP: tr("Swapped {held}, and now holding {front}.", held=held, front=front),
        Shot.DESTROY: tr(
            "Destroyed {held} and {front}, {wasted} wasted in all.",
            held=held,
            front=front,
            wasted=after.wasted,
        ),
    }
    shot = shot_at(before, row)
    assert isinstance(shot, Shot)
    return sentences(words[shot], row_line(after, row))


def change_line(before: Field, change: Change, after: Field) -> str:
    row, depth = change.place
    shapes = before.rows[row]
    old, new = _colour(shapes[depth]), _colour(change.colour)
    which = tr(_DEPTHS[len(shapes) - 1 - depth])
    words = tr(
        "Colour change in row {row}: {shape}, {old}, turned {new}.", row=row, shape=which, old=old, new=new
    )
    return sentences(words, row_line(after, row))


def option_lines(field: Field, strict: bool) -> Iterator[str]:
    """What fire would do at each row."""
    yield load_words(field)
    if field.carried is None:
        for colour in COLOUR_NAMES:
            if rows := [row for row in range(ROWS) if field.rows[row].endswith(colour)]:
                yield tr("Take {colour} from {rows}.", colour=_colour(colour), rows=rows_words(rows))
        return
    for shot in (Shot.JOIN, Shot.SWAP, Shot.DESTROY):
        if rows := [row for row in range(ROWS) if shot_at(field, row, strict) is shot]:
            # Translators: {shot} is the verb join, swap or destroy, and {rows} is such as "rows 3 and 9".
            yield sentence(tr("{shot} at {rows}.", shot=tr(shot.value), rows=rows_words(rows)))


def rows_words(rows: list[int]) -> str:
    return tr("rows {numbers}", numbers=listed(rows)) if rows[1:] else tr("row {number}", number=rows[0])


def _colour(colour: str) -> str:
    return tr(COLOUR_NAMES[colour])
