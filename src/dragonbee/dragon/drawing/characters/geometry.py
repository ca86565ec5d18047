"""The sizes that tiles come in, where they lie in cells, and which hide or touch which. No colours here."""

from functools import cache, lru_cache
from typing import NamedTuple

from dragonbee.dragon.layout import Layout, members
from dragonbee.drawing.canvas import Box

LEFT_UPPER, LEFT_LOWER, FOOT_LEFT, FOOT_RIGHT, RIGHT_UPPER, RIGHT_LOWER, HEAD_LEFT, HEAD_RIGHT = (
    1 << bit for bit in range(8)
)
LEFT, FOOT = LEFT_UPPER | LEFT_LOWER, FOOT_LEFT | FOOT_RIGHT
RIGHT, HEAD = RIGHT_UPPER | RIGHT_LOWER, HEAD_LEFT | HEAD_RIGHT
ALL_ROUND = LEFT | FOOT | RIGHT | HEAD

_TOUCHES = {
    (-2, -1): LEFT_UPPER,
    (-2, 0): LEFT,
    (-2, 1): LEFT_LOWER,
    (2, -1): RIGHT_UPPER,
    (2, 0): RIGHT,
    (2, 1): RIGHT_LOWER,
    (-1, -2): HEAD_LEFT,
    (0, -2): HEAD,
    (1, -2): HEAD_RIGHT,
    (-1, 2): FOOT_LEFT,
    (0, 2): FOOT,
    (1, 2): FOOT_RIGHT,
}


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
        """How far to the right a shadow reaches. The one above a thick tile leans as the layers do."""
        return max(self.rise_x, 1)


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
    TileSize("medium", 9, 4),
    TileSize("medium", 9, 5),
    TileSize("large", 10, 5),
    TileSize("large", 11, 5),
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
        max(columns) - left + size.width + (0 if size.tight else size.shadow_width),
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


class Exposure(NamedTuple):
    open: int
    """The half edges that no tile of the same layer touches."""
    seen: int
    """The cells of the face that show: a bit each, row by row."""


class Pile:
    """Sets of tiles are integers, as in `Layout`. What is worked out for a tile is kept."""

    def __init__(self, layout: Layout, size: TileSize) -> None:
        self.size = size
        self.slots = layout.slots
        self.width, self.height, self.boxes = place(layout, size)
        self.whole = (1 << size.width * size.height) - 1
        # Each slot as one number, with a margin round every row and layer, so that a neighbour is a sum away.
        row = max(slot.x for slot in layout.slots) + 3
        layer = row * (max(slot.y for slot in layout.slots) + 3)
        self._spots = [x + y * row + z * layer for x, y, z in layout.slots]
        self._tile_at = {spot: 1 << tile for tile, spot in enumerate(self._spots)}
        self._steps = [(across + down * row, halves) for (across, down), halves in _TOUCHES.items()]
        self.reaches = [self._reach(box) for box in self.boxes]
        """For each tile, every cell that its face, sides and shadow can fall on."""
        self._higher = [0] * layout.layers
        self._in_column = [0] * self.width
        self._in_row = [0] * self.height
        self._index_tiles()
        self._relations: dict[int, tuple[list[tuple[int, int]], list[tuple[int, int]]]] = {}

    def _index_tiles(self) -> None:
        columns: dict[tuple[int, int], int] = {}
        rows: dict[tuple[int, int], int] = {}
        for tile, slot in enumerate(self.slots):
            x, y, width, height = self.reaches[tile]
            columns[x, x + width] = columns.get((x, x + width), 0) | 1 << tile
            rows[y, y + height] = rows.get((y, y + height), 0) | 1 << tile
            self._higher[slot.z] = -1 << tile + 1
        for spans, lines in ((columns, self._in_column), (rows, self._in_row)):
            for span, tiles in spans.items():
                for line in range(*span):
                    lines[line] |= tiles

    def _reach(self, face: Box) -> Box:
        x, y, width, height = face
        left, top = x - self.size.rise_x, max(y - 1, 0)
        right = min(x + width + self.size.shadow_width, self.width)
        return Box(left, top, right - left, y + height + self.size.rise_y - top)

    def reaching(self, box: Box) -> int:
        """The tiles that can reach into the box."""
        across = down = 0
        for tiles in self._in_column[max(box.x, 0) : box.x + box.width]:
            across |= tiles
        for tiles in self._in_row[max(box.y, 0) : box.y + box.height]:
            down |= tiles
        return across & down

    def exposure(self, tile: int, present: int) -> Exposure:
        touching, hiding = self._relations.get(tile) or self._relate(tile)
        edges, seen = ALL_ROUND, self.whole
        for other, halves in touching:
            if present & other:
                edges &= ~halves
        for other, cells in hiding:
            if present & other:
                seen &= ~cells
        return Exposure(edges, seen)

    def _relate(self, tile: int) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
        spot, tile_at, box = self._spots[tile], self._tile_at, self.boxes[tile]
        touching = [(tile_at[spot + step], halves) for step, halves in self._steps if spot + step in tile_at]
        hiding = [
            (1 << other, cells)
            for other in members(self.reaching(box) & self._higher[self.slots[tile].z])
            if (cells := _hidden(self.size, self.boxes[other].x - box.x, self.boxes[other].y - box.y))
        ]
        self._relations[tile] = touching, hiding
        return touching, hiding


@cache
def _hidden(size: TileSize, x: int, y: int) -> int:
    """The cells of a face under another tile's face and sides, when that lies at (x, y) from it."""
    return cells_of(size, Box(x - size.rise_x, y, size.width + size.rise_x, size.height + size.rise_y))


@lru_cache(1024)
def cells_of(size: TileSize, box: Box) -> int:
    left, right = max(box.x, 0), min(box.x + box.width, size.width)
    row = (1 << right) - (1 << left) if left < right else 0
    return sum(row << y * size.width for y in range(max(box.y, 0), min(box.y + box.height, size.height)))
