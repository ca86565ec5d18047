"""KMahjongg's `.layout`: a grid of half tiles, where 1 marks a top left corner."""

import re

from dragonbee.dragon.layouts.formats.design import Design, Draft, grid_corners
from dragonbee.errors import DragonbeeError
from dragonbee.text import quoted

_HEADER = re.compile(r"k?mahjongg-layout", re.IGNORECASE)
_SIZE = re.compile(r"([whd])\s*([0-9]{1,9})", re.IGNORECASE)
_NOTE = re.compile(r"#\s*(name|by|author)\s*:(.*)", re.IGNORECASE)


def recognises(text: str) -> bool:
    return _HEADER.match(text) is not None


def read(text: str) -> list[Draft]:
    header, *lines = filter(None, map(str.strip, text.split("\n")))
    if not header.lower().endswith(("-v1.0", "-v1.1")):
        raise DragonbeeError(f"{quoted(header)} is not KMahjongg's version 1.0 or 1.1")
    sizes = {"w": 32, "h": 16, "d": 5}
    notes: dict[str, str] = {}
    rows = []
    for line in lines:
        if note := _NOTE.match(line):
            notes.setdefault(note[1].lower(), note[2])
        elif size := _SIZE.fullmatch(line):
            sizes[size[1].lower()] = int(size[2])
        elif not line.startswith("#"):
            rows.append(line)
    width, height, depth = sizes["w"], sizes["h"], sizes["d"]
    cells = "".join(rows)
    if len(cells) != width * height * depth:
        raise DragonbeeError(
            f"a KMahjongg grid of {width} by {height} by {depth} needs {width * height * depth} "
            f"characters, but this has {len(cells)}"
        )
    author = notes.get("by") or notes.get("author", "")
    return [Draft(notes.get("name", ""), grid_corners(cells, width, height), author)]


def write(design: Design) -> str:
    layout = design.layout
    grids = [[["."] * layout.width for _ in range(layout.height)] for _ in range(layout.layers)]
    for x, y, z in layout.slots:
        grids[z][y][x : x + 2], grids[z][y + 1][x : x + 2] = "12", "43"
    lines = ["kmahjongg-layout-v1.1", f"# name: {layout.name}"]
    lines += [f"# by: {design.author}"] if design.author else []
    lines += [f"w{layout.width}", f"h{layout.height}", f"d{layout.layers}"]
    for number, grid in enumerate(grids, 1):
        lines += [f"# Layer {number}", *map("".join, grid)]
    return "\n".join([*lines, ""])
