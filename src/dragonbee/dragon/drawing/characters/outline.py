"""A layout's shape in Braille dots, for where there are only a few cells."""

from functools import lru_cache

from dragonbee.dragon.layout import Layout

_BLANK = 0x2800
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
"""Of a cell, by row and column."""


@lru_cache(maxsize=64)
def outline(layout: Layout, width: int, height: int) -> list[str]:
    """A dot stands wherever its middle falls on a tile."""
    covered = {(x + across, y + down) for x, y, _ in layout.slots for across in (0, 1) for down in (0, 1)}
    step = max(layout.width / (2 * width), layout.height / (4 * height))
    left, top = layout.width / 2 - width * step, layout.height / 2 - 2 * height * step

    def cell(column: int, row: int) -> str:
        dots = sum(
            dot
            for down, pair in enumerate(_DOTS, 4 * row)
            for across, dot in enumerate(pair, 2 * column)
            if ((left + (across + 0.5) * step) // 1, (top + (down + 0.5) * step) // 1) in covered
        )
        return chr(_BLANK + dots) if dots else " "

    return ["".join(cell(column, row) for column in range(width)) for row in range(height)]
