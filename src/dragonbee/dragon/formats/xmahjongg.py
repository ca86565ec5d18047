"""xmahjongg's layouts: a line of row, column and level for each tile. Other lines mean nothing."""

import re
from collections.abc import Iterator

from dragonbee.dragon.formats.design import Corner, Draft
from dragonbee.errors import DragonbeeError
from dragonbee.text import quoted

_TILE = re.compile(r"^[ \t]*+(-?[0-9]++)[ \t]++(-?[0-9]++)[ \t]++(-?[0-9]++)[ \t]*+(?:#.*)?$", re.MULTILINE)
_MAX_DIGITS = 9


def recognises(text: str) -> bool:
    return _TILE.search(text) is not None


def read(text: str) -> list[Draft]:
    return [Draft("", _corners(text))]


def _corners(text: str) -> Iterator[Corner]:
    for tile in _TILE.finditer(text):
        if max(map(len, tile.groups())) > _MAX_DIGITS:
            raise DragonbeeError(f"the tile at {quoted(tile[0])} is past the limit of the table")
        y, x, z = map(int, tile.groups())
        yield x, y, z
