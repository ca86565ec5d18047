"""xmahjongg's layouts: a line of row, column and level for each tile. Whatever else is there is a remark."""

import re
from collections.abc import Iterator
from itertools import islice

from dragonbee.dragon.layouts.formats.design import Corner, Design, Draft
from dragonbee.errors import DragonbeeError
from dragonbee.text import quoted

_NUMBERS = r"[ \t]*+([-+]?[0-9]++)[ \t]++([-+]?[0-9]++)[ \t]++([-+]?[0-9]++)(?![.,][0-9])"
_TILE = re.compile(rf"^{_NUMBERS}(.*)", re.MULTILINE)
_NEARLY_A_TILE = re.compile(rf"^(?!{_NUMBERS})[ \t]*+[-+]?[0-9.]++[ \t,;]++[-+]?[0-9].*", re.MULTILINE)
_MAX_DIGITS = 9


def recognises(text: str) -> bool:
    """One line that starts with three numbers and goes on may be a date in someone's notes."""
    remarks = [tile[4].strip() for tile in islice(_TILE.finditer(text), 2)]
    return len(remarks) == 2 or remarks == [""]


def read(text: str) -> list[Draft]:
    left_out = []
    for line in islice(_NEARLY_A_TILE.finditer(text), 2):
        number = text.count("\n", 0, line.start()) + 1
        left_out.append(f"line {number}, {quoted(line[0].strip())}, which is not three whole numbers")
    return [Draft("", _corners(text), left_out=left_out)]


def _corners(text: str) -> Iterator[Corner]:
    for tile in _TILE.finditer(text):
        numbers = tile.groups()[:3]
        if max(map(len, numbers)) > _MAX_DIGITS:
            raise DragonbeeError(f"the tile at {quoted(tile[0])} is past the limit of the table")
        y, x, z = map(int, numbers)
        yield x, y, z


def write(design: Design) -> str:
    tiles = (f"{y} {x} {z}" for x, y, z in design.layout.slots)
    return "\n".join([f"# {design.layout.name}", "# row column level", *tiles, ""])
