"""Kyodai's `.lay`: a header, a title, and a fixed grid of digits."""

import re

from dragonbee.dragon.layouts.formats.design import Draft, grid_corners
from dragonbee.errors import DragonbeeError
from dragonbee.text import quoted

GRID = _WIDTH, _HEIGHT, _DEPTH = 34, 20, 5
_CELLS = _WIDTH * _HEIGHT * _DEPTH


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
    title = title.partition(" ::")[0]
    name, by, author = title.rpartition(" by ")
    corners = grid_corners(cells, _WIDTH, _HEIGHT)
    return [Draft(name, corners, author) if by else Draft(title, corners)]
