"""Makes up a symmetric shape to start from, by heaping mirrored blocks of tiles on each other."""

from collections import Counter
from itertools import product

from dragonbee.core.rng import Rng
from dragonbee.dragon.dealing import check_clearable
from dragonbee.dragon.layout import Layout
from dragonbee.errors import DragonbeeError

_Place = tuple[int, int]


def generate(seed: int) -> Layout:
    """It fits 80x24, is in one piece, has no floating tile, and can be cleared."""
    rng = Rng("layout", seed)
    while True:
        heights = _heap(rng)
        slots = [(2 * x, 2 * y, z) for (x, y), height in heights.items() for z in range(height)]
        if 80 <= len(slots) <= 144 and 3 <= max(heights.values()) <= 5 and _is_one_piece(set(heights)):
            try:
                check_clearable(layout := Layout.of("", slots))
            except DragonbeeError:
                continue
            return layout


def _heap(rng: Rng) -> Counter[_Place]:
    columns, rows, four_ways = 11 + rng.below(4), 7 + rng.below(3), rng.below(3) > 0
    heights: Counter[_Place] = Counter()
    for _ in range(6 + rng.below(5)):
        width, height = 2 + rng.below(4), 1 + rng.below(3)
        left, top = rng.below(columns - width + 1), rng.below(rows - height + 1)
        block = set(product(range(left, left + width), range(top, top + height)))
        block |= {(columns - 1 - x, y) for x, y in block}
        heights.update(block | {(x, rows - 1 - y) for x, y in block if four_ways})
    return heights


def _is_one_piece(places: set[_Place]) -> bool:
    reached = [places.pop()]
    for x, y in reached:
        reached += (beside := places & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)})
        places -= beside
    return not places
