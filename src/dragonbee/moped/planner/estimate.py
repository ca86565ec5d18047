"""How much work a position still needs, in units of roughly a tenth of a press.

There are two parts. Each row pays for the shapes above its base, the run of one colour at the wall.
Each colour pays for base shapes that stand in more rows than its share of the best ending.
The weights come from a coordinate search on random boards, and matter little.
"""

from functools import lru_cache
from itertools import pairwise

from dragonbee.moped.field import COLOURS, ROW_LENGTH, ROWS
from dragonbee.moped.planner.ceiling import Counts, best_ending, rows_needed, without
from dragonbee.moped.rules import WASTE_POINTS

CARRYING = 10
_STRAY_AT_DEPTH = (0, 40, 56, 30)
"""The outermost place is cheap, because one swap mends it."""
_STRAY_ON_ITS_LIKE = -4
_STRAY_OF_BASE_COLOUR = 6
_NEEDS_DIGGING = 8
_BASE_SHAPE_TO_MOVE = 20
_ROW_TO_CLEAR = 20

# A census packs, for each colour and each length, the number of rows with such a base. It is a plain
# sum over the rows, so a press updates it with one addition.
_COUNT_BITS = 5
_COLOUR_BITS = _COUNT_BITS * ROW_LENGTH
_COLOUR_MASK = (1 << _COLOUR_BITS) - 1
_COLOUR_SHIFTS = tuple(_COLOUR_BITS * colour for colour in range(len(COLOURS)))


def base_length(row: str) -> int:
    return len(row) - len(row.lstrip(row[:1]))


def row_work(row: str) -> int:
    """0 only for a row that is empty or of one colour."""
    base, outermost = base_length(row), ROW_LENGTH - 1
    work = _NEEDS_DIGGING if base < min(len(row), outermost) else 0
    for depth in range(base, len(row)):
        work += _STRAY_AT_DEPTH[depth]
        work += _STRAY_ON_ITS_LIKE if depth < outermost and row[depth] == row[depth - 1] else 0
        work += _STRAY_OF_BASE_COLOUR if row[depth] == row[0] else 0
    return work


def row_census(row: str) -> int:
    return 1 << (_COLOUR_SHIFTS[COLOURS.index(row[0])] + _COUNT_BITS * (base_length(row) - 1)) if row else 0


class Goal(dict[int, int]):
    """The best ending for the shapes that are left. Indexed by a census, it gives the work on the bases."""

    def __init__(self, counts: Counts, level: int, wasted: int, known: dict[Counts, "Goal"]) -> None:
        points, self._kept = best_ending(counts, level)
        self.ceiling = points + WASTE_POINTS * wasted
        self.wasted = wasted
        self._counts, self._level, self._known = counts, level, known
        self._spare_rows = ROWS - rows_needed(self._kept)
        self._after: dict[tuple[int, int], Goal] = {}

    def after_wasting(self, pair: tuple[int, int]) -> "Goal":
        if pair not in self._after:
            counts = without(self._counts, pair)
            if counts not in self._known:
                self._known[counts] = Goal(counts, self._level, self.wasted + 2, self._known)
            self._after[pair] = self._known[counts]
        return self._after[pair]

    def __missing__(self, census: int) -> int:
        bases = [census >> shift & _COLOUR_MASK for shift in _COLOUR_SHIFTS]
        work = self[census] = _share_rows(tuple(map(_colour_work, bases, self._kept)), self._spare_rows)
        return work


@lru_cache(maxsize=1 << 14)
def _colour_work(census: int, count: int) -> tuple[int, ...]:
    """One colour's work if the shapes left over from its full rows get one row, two rows or three."""
    bases = [
        length
        for length in range(ROW_LENGTH, 0, -1)
        for _ in range(census >> _COUNT_BITS * (length - 1) & (1 << _COUNT_BITS) - 1)
    ]
    full, left_over = divmod(count, ROW_LENGTH)
    short = bases[full:]
    works = []
    for rows in range(min(1, left_over), left_over + 1):
        staying = min(sum(short[:rows]), left_over - max(0, rows - len(short)))
        works.append((sum(short) - staying) * _BASE_SHAPE_TO_MOVE + len(short[rows:]) * _ROW_TO_CLEAR)
    return tuple(works)


@lru_cache(maxsize=1 << 14)
def _share_rows(colours: tuple[tuple[int, ...], ...], spare_rows: int) -> int:
    """The total work when each spare row goes to the colour that it helps most."""
    steps = sorted(more - fewer for works in colours for fewer, more in pairwise(works))
    return sum(works[0] for works in colours) + sum(steps[:spare_rows])
