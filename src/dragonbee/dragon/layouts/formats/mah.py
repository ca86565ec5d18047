"""mah's `.mah`: JSON boards, whose maps list runs of tiles by layer and row."""

import json
import re
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from dragonbee.dragon.layouts.formats.design import MAX_LAYOUTS, Corner, Design, Draft, UnknownFormatError
from dragonbee.errors import DragonbeeError
from dragonbee.text import quoted

# A word in brackets starts a `.desktop` file, and is no list.
_START = re.compile(r"\{|\[(?!\s*[^\W\d])")


def recognises(text: str) -> bool:
    return _START.match(text) is not None


def read(text: str) -> list[Draft]:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        fault = DragonbeeError if re.search('"(?:mah|boards|map)"', text) else UnknownFormatError
        raise fault(f"not valid JSON: {error}") from error
    if isinstance(document, dict):
        document = [document] if "map" in document else document.get("boards")
    if not isinstance(document, list) or not any(isinstance(board, dict) for board in document):
        raise UnknownFormatError("unknown format: the JSON holds no mah boards")
    boards = (board if isinstance(board, dict) else {} for board in document[: MAX_LAYOUTS + 1])
    return [Draft(_text(board, "name"), _corners(board.get("map")), _text(board, "by")) for board in boards]


def _text(board: dict[str, object], key: str) -> str:
    value = board.get(key)
    return str(value) if isinstance(value, str | int) else ""


def _corners(layers: object) -> Iterator[Corner]:
    if layers is None:
        raise DragonbeeError("the board has no map")
    for z, rows in _numbered(layers, "[z, rows]"):
        for y, cells in _numbered(rows, "[y, cells]"):
            for cell in cells if isinstance(cells, list) else [cells]:
                first, length = _run(cell)
                yield from ((first + 2 * step, y, z) for step in range(length))


def _numbered(items: object, form: str) -> Iterator[tuple[int, object]]:
    if not isinstance(items, list):
        raise _unexpected(items, f"a list of {form}")
    for item in items:
        if not (isinstance(item, list) and len(item) == 2):
            raise _unexpected(item, form)
        yield _whole(item[0]), item[1]


def _run(cell: object) -> tuple[int, int]:
    if not isinstance(cell, list):
        return _whole(cell), 1
    if len(cell) != 2 or _whole(cell[1]) < 0:
        raise _unexpected(cell, "[x, count]")
    return _whole(cell[0]), _whole(cell[1])


def _whole(value: object) -> int:
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    raise _unexpected(value, "a whole number")


def _unexpected(value: object, wanted: str) -> DragonbeeError:
    # Printing a deeply nested list would overflow the stack.
    containers: dict[type, str] = {list: "another list", dict: "an object"}
    found = containers.get(type(value)) or quoted(json.dumps(value))
    return DragonbeeError(f"the map has {found} where it needs {wanted}")


def write(design: Design) -> str:
    layout = design.layout
    layers = [
        [z, [[y, [slot.x for slot in row]] for y, row in groupby(layer, attrgetter("y"))]]
        for z, layer in groupby(layout.slots, attrgetter("z"))
    ]
    board = {"id": layout.shape[:12], "name": layout.name, "by": design.author, "map": layers}
    return json.dumps({"mah": "1.0", "boards": [board]}) + "\n"
