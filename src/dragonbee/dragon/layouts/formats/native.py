"""Dragonbee's own layout file: TOML, with a picture of each layer.

In a picture a character is half a tile wide, and a line is a whole tile high. Two tiles on one layer that
share a line and a column would overlap, so every layout can be drawn.
"""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence

from dragonbee.core.record import Record
from dragonbee.dragon.layout import MAX_LAYERS, Layout
from dragonbee.dragon.layouts.formats.design import Corner, Design, Draft
from dragonbee.errors import DragonbeeError
from dragonbee.text import counted, quoted

FORMAT = 1
MAX_CHARACTERS = 200_000
"""The largest layout takes two thirds of this. TOML is slow to parse, and can swell 400 times."""

_OUR_KEY = re.compile(r"""^[ \t]*["']?(?:format|layers)["']?[ \t]*=""", re.MULTILINE | re.IGNORECASE)
_WRITTEN_HEAD = re.compile(rf'(?:#.*\n|\n)*+format = {FORMAT}\nname = "([^"\\\n]*)"\n')
_LEGEND = "# A Dragonbee layout, from the table up. [] is a tile, and () a tile half a row lower."

TILE, LOWERED_TILE, NOTHING = "[]", "()", "."

_MARK = re.compile(r"\[\]|\(\)|[^. ]")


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


def comments_in(text: str) -> str:
    """The lines of comment that a player has added."""
    lines = (line.strip() for line in text.split("\n"))
    return "".join(f"{line}\n" for line in lines if line.startswith("#") and line != _LEGEND)


def _in_quotes(printable: str) -> str:
    return '"' + printable.replace("\\", "\\\\").replace('"', '\\"') + '"'


def draw_layers(layout: Layout) -> list[str]:
    """A picture of each layer, from the table up."""
    lines = max(slot.y for slot in layout.slots) // 2 + 1
    grids = [[[NOTHING] * layout.width for _ in range(lines)] for _ in range(layout.layers)]
    for x, y, z in layout.slots:
        grids[z][y // 2][x : x + 2] = LOWERED_TILE if y % 2 else TILE
    return ["".join("".join(line) + "\n" for line in grid) for grid in grids]


def relief(layout: Layout) -> list[list[int]]:
    """The layout from above: for each half tile, its top layer counted from 1, or 0 for bare table."""
    rows = [[0] * layout.width for _ in range(layout.height)]
    for x, y, z in layout.slots:
        rows[y][x : x + 2] = rows[y + 1][x : x + 2] = z + 1, z + 1
    return rows


def read_layers(pictures: Sequence[str]) -> Iterator[Corner]:
    if len(pictures) > MAX_LAYERS:
        raise DragonbeeError(f"the layout is deeper than the limit of {MAX_LAYERS} layers")
    layers = [_lines(picture) for picture in pictures]
    for z, lines in enumerate(layers):
        # Blank lines mean nothing, so a layer that relied on them would otherwise slip out of place.
        if len(lines) != len(layers[0]):
            raise DragonbeeError(
                f"layer {z + 1} has {counted(len(lines), 'row')} but layer 1 has {len(layers[0])}; "
                "draw an empty row as dots"
            )
    for z, lines in enumerate(layers):
        for row, line in enumerate(lines):
            for mark in _MARK.finditer(line):
                if len(mark[0]) == 1:
                    found = "a tab" if mark[0] == "\t" else quoted(mark[0])
                    raise DragonbeeError(
                        f"layer {z + 1}, row {row + 1}, column {mark.start() + 1} has {found}; "
                        f"draw a tile as {TILE} or {LOWERED_TILE}, and a gap with dots"
                    )
                yield mark.start(), 2 * row + (mark[0] == LOWERED_TILE), z


def _lines(picture: str) -> list[str]:
    # Word processors turn three dots into one character.
    picture = picture.replace("…", "...")
    if "\t" in picture:
        picture = textwrap.dedent(picture)
    return [line.rstrip() for line in picture.split("\n") if line.strip()]
