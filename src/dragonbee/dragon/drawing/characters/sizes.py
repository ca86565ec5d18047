"""The sizes that tiles come in, where they lie on the board, and which size suits a window."""

from typing import NamedTuple

from dragonbee.dragon.layout import Layout
from dragonbee.drawing.canvas import Box


class TileSize(NamedTuple):
    name: str
    """`small`, `medium` or `large`. Each name covers several sizes."""
    width: int
    height: int
    rise_x: int = 0
    """Columns that a tile's thickness takes, and so how far each layer stands to the right."""
    rise_y: int = 0
    """Rows likewise, upwards. Without any, a tile's side is drawn within its own cells."""
    tight: bool = False
    """The board has no margin of table round it, for its shadow and to keep it off the edge."""

    @property
    def shadow_width(self) -> int:
        return 1 if self.name == "small" else 2


SMALL = TileSize("small", 5, 2)
MEDIUM = TileSize("medium", 7, 3)
LARGE = TileSize("large", 11, 5, 1)
SIZES = {size.name: size for size in (SMALL, MEDIUM, LARGE)}

EVERY_SIZE = (
    SMALL,
    TileSize("small", 6, 2),
    TileSize("medium", 6, 3),
    MEDIUM,
    TileSize("medium", 8, 3),
    TileSize("medium", 7, 4),
    TileSize("medium", 8, 4),
    TileSize("medium", 8, 4, 1),
    TileSize("medium", 9, 4, 1),
    TileSize("large", 9, 5),
    TileSize("large", 9, 5, 1),
    TileSize("large", 10, 5),
    TileSize("large", 10, 5, 1),
    LARGE,
    TileSize("large", 12, 6, 2, 1),
    TileSize("large", 13, 6, 2, 1),
    TileSize("large", 14, 7, 2, 1),
    TileSize("large", 15, 7, 2, 1),
)
"""From the least to the most wanted."""


class Placement(NamedTuple):
    width: int
    height: int
    boxes: tuple[Box, ...]
    """Each slot's face."""


def place(layout: Layout, size: TileSize) -> Placement:
    # However deep the pile, it leans no further than leaves every free tile's index in sight.
    across = _lean(layout.layers, size.rise_x, size.width - 4)
    upward = _lean(layout.layers, size.rise_y, size.height - 2)
    corners = [
        (x * size.width // 2 + across[z], y * size.height // 2 - upward[z]) for x, y, z in layout.slots
    ]
    columns, rows = zip(*corners, strict=True)
    left, top = min(columns) - size.rise_x - (not size.tight), min(rows) - (not size.tight)
    return Placement(
        max(columns) - left + size.width + (0 if size.tight else max(size.rise_x, 1)),
        max(rows) - top + size.height + size.rise_y,
        tuple(Box(x - left, y - top, size.width, size.height) for x, y in corners),
    )


def _lean(layers: int, rise: int, most: int) -> list[int]:
    total = min(rise * (layers - 1), most)
    return [layer * total // max(layers - 1, 1) for layer in range(layers)]


def choose_size(
    layout: Layout, width: int, height: int, wanted: str = "auto", snug: bool = False
) -> TileSize:
    """The biggest size, of the name wanted, that fits the area; or else the least, which must scroll.

    The margin is given up only to save scrolling, or for a `snug` picture that has room round it anyway.
    """
    sizes = [size for size in EVERY_SIZE if size.name == wanted] or EVERY_SIZE
    for size in reversed(sizes):
        if layout.width * size.width <= 2 * width and layout.height * size.height <= 2 * height:
            for candidate in (size, size._replace(tight=True)) if snug or size is sizes[0] else (size,):
                needed = place(layout, candidate)
                if needed.width <= width and needed.height <= height:
                    return candidate
    return sizes[0]
