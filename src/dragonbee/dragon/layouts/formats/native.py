"""Dragonbee's own layout file: TOML, with a picture of each layer."""

import re
from collections.abc import Mapping

from dragonbee.core.record import Record
from dragonbee.dragon.layouts.formats.design import Design, Draft
from dragonbee.dragon.layouts.formats.picture import draw_layers, read_layers
from dragonbee.errors import DragonbeeError

FORMAT = 1
MAX_CHARACTERS = 200_000
"""The largest layout takes two thirds of this. TOML is slow to parse, and can swell 400 times."""

_OUR_KEY = re.compile(r"""^[ \t]*["']?(?:format|layers)["']?[ \t]*=""", re.MULTILINE | re.IGNORECASE)
_WRITTEN_HEAD = re.compile(rf'(?:#.*\n|\n)*+format = {FORMAT}\nname = "([^"\\\n]*)"\n')
_LEGEND = "# A Dragonbee layout, from the table up. [] is a tile, and () a tile half a row lower."


def recognises(text: str) -> bool:
    return _OUR_KEY.search(text) is not None


def peek_name(text: str) -> str | None:
    """The name, without the cost of parsing, if the file starts the way `write` starts it."""
    head = _WRITTEN_HEAD.match(text)
    return head[1] if head else None


def read(table: Mapping[str, object]) -> list[Draft]:
    record = Record(table)
    as_typed = str(record.values.get("format")).strip().removesuffix(".0")
    if as_typed != str(FORMAT) and (version := record.integer("format", 1, 9999, FORMAT)) > FORMAT:
        raise DragonbeeError(f"format {version} is from a newer Dragonbee; this one reads format {FORMAT}")
    corners = read_layers(record.list_of("layers", str))
    return [Draft(record.text("name", ""), corners, record.text("author", ""), record.text("about", ""))]


def write(design: Design) -> str:
    notes = {"name": design.layout.name, "author": design.author, "about": design.about}
    lines = [_LEGEND, f"format = {FORMAT}"]
    lines += [f"{key} = {_in_quotes(value)}" for key, value in notes.items() if value]
    pictures = ", ".join(f'"""\n{picture}"""' for picture in draw_layers(design.layout))
    return "\n".join([*lines, "", f"layers = [{pictures}]", ""])


def _in_quotes(printable: str) -> str:
    return '"' + printable.replace("\\", "\\\\").replace('"', '\\"') + '"'
