"""The ceiling: the best score that the colour counts allow, leaving time and colour changes aside."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from dragonbee.moped.field import COLOURS, ROW_LENGTH, ROWS, Field
from dragonbee.moped.rules import FULL_ROW_POINTS, ROW_POINTS, SHAPE_POINTS, WASTE_POINTS

Counts = tuple[int, ...]
"""How many shapes there are of each colour, in the order of `COLOURS`."""


def ceiling(field: Field) -> int:
    """No finish from here scores more. It counts the carried shape and the waste so far."""
    return best_ending(colour_counts(field), field.level)[0] + WASTE_POINTS * field.wasted


def colour_counts(field: Field) -> Counts:
    shapes = "".join(field.rows) + (field.carried or "")
    return tuple(map(shapes.count, COLOURS))


def rows_needed(counts: Counts) -> int:
    return sum(-(-count // ROW_LENGTH) for count in counts)


@lru_cache(maxsize=4096)
def best_ending(counts: Counts, level: int) -> tuple[int, Counts]:
    """The best score for these shapes, and how many of each colour it keeps.

    Waste never pays once the shapes fit, and neither does breaking up a full row.
    """
    if rows_needed(counts) > ROWS:
        endings = (best_ending(fewer, level) for fewer in _after_one_waste(counts))
        points, kept = max(endings, default=(0, counts))
        return points + 2 * WASTE_POINTS, kept
    full = sum(count // ROW_LENGTH for count in counts)
    rows = min(ROWS, full + sum(count % ROW_LENGTH for count in counts))
    return SHAPE_POINTS * sum(counts) + ROW_POINTS * rows + (FULL_ROW_POINTS + level) * full, counts


def without(counts: Counts, pair: tuple[int, int]) -> Counts:
    return tuple(count - (colour in pair) for colour, count in enumerate(counts))


def _after_one_waste(counts: Counts) -> Iterator[Counts]:
    present = [colour for colour, count in enumerate(counts) if count]
    return (without(counts, pair) for pair in combinations(present, 2))
