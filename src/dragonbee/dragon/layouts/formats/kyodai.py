"""Kyodai's `.lay`: a header, a title, and a fixed grid of digits."""

import re

from dragonbee.dragon.layouts.formats.design import Design, Draft, grid_corners
from dragonbee.errors import DragonbeeError
from dragonbee.text import quoted

_GRID = _WIDTH, _HEIGHT, _DEPTH = 34, 20, 5
_CELLS = _WIDTH * _HEIGHT * _DEPTH
_SEPARATOR = re.compile(" (by|::) ")
_SPACED_OUT = re.compile("  (by|::)  ")
"""The format has no escapes, so a separator inside a name is written with two spaces on each side."""


def recognises(text: str) -> bool:
    return text[:6].lower() == "kyodai"


def read(text: str) -> list[Draft]:
    body = text.partition("\n")[2].strip()
    title, cells = "", "".join(body.split())
    # The title may be blank, or all digits: only the count tells which line the grid starts on.
    if not (len(cells) == _CELLS and cells.isdecimal()):
        title, _, grid = body.partition("\n")
        cells = "".join(grid.split())
    if stray := re.search(r"[^0-9]", cells):
        raise DragonbeeError(f"a Kyodai grid holds only digits, but this has {quoted(stray[0])}")
    if len(cells) != _CELLS:
        raise DragonbeeError(f"a Kyodai grid needs {_CELLS} digits, but this has {len(cells)}")
    # A category may follow.
    title = _SPACED_OUT.sub(r"\t\1\t", title).partition(" ::")[0]
    name, by, author = (part.replace("\t", " ") for part in title.rpartition(" by "))
    corners = grid_corners(cells, _WIDTH, _HEIGHT)
    return [Draft(name, corners, author) if by else Draft(title.replace("\t", " "), corners)]


def write(design: Design) -> str:
    layout, (width, height, depth) = design.layout, _GRID
    # The grid marks only corners, so a tile may hang over its edge by half.
    if layout.width > width + 1 or layout.height > height + 1 or layout.layers > depth:
        raise DragonbeeError(
            f"Kyodai's format holds {(width + 1) / 2:g} by {(height + 1) / 2:g} tiles and {depth} layers, "
            f"but this layout is {layout.width / 2:g} by {layout.height / 2:g} and has {layout.layers}"
        )
    left, top = max(width - layout.width, 0) // 2, max(height - layout.height, 0) // 2
    cells = ["0"] * (width * height * depth)
    for x, y, z in layout.slots:
        cells[(z * height + top + y) * width + left + x] = "1"
    parts = (layout.name, design.author)
    title = " by ".join(_SEPARATOR.sub(r"  \1  ", part) for part in parts if part)
    return f"Kyodai 3.0\n{title}\n{''.join(cells)}\n"
