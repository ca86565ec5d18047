"""Writes a layout in any format that we read."""

import json
from collections.abc import Callable
from html import escape
from itertools import groupby
from operator import attrgetter

from dragonbee.dragon.layouts.formats import kyodai, native
from dragonbee.dragon.layouts.formats.design import Design
from dragonbee.errors import DragonbeeError


def _kmahjongg(design: Design) -> str:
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


def _gnome(design: Design) -> str:
    layout = design.layout
    lines = ["<mahjongg>", f'  <map name="{escape(layout.name)}" scorename="{layout.shape[:12]}">']
    lines += [f'    <tile x="{x / 2:g}" y="{y / 2:g}" z="{z}"/>' for x, y, z in layout.slots]
    return "\n".join([*lines, "  </map>", "</mahjongg>", ""])


def _kyodai(design: Design) -> str:
    layout, (width, height, depth) = design.layout, kyodai.GRID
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
    title = f"{layout.name} by {design.author}" if design.author else layout.name
    return f"Kyodai 3.0\n{title}\n{''.join(cells)}\n"


def _mah(design: Design) -> str:
    layout = design.layout
    layers = [
        [z, [[y, [slot.x for slot in row]] for y, row in groupby(layer, attrgetter("y"))]]
        for z, layer in groupby(layout.slots, attrgetter("z"))
    ]
    board = {"id": layout.shape[:12], "name": layout.name, "by": design.author, "map": layers}
    return json.dumps({"mah": "1.0", "boards": [board]}) + "\n"


def _xmahjongg(design: Design) -> str:
    tiles = (f"{y} {x} {z}" for x, y, z in design.layout.slots)
    return "\n".join([f"# {design.layout.name}", "# row column level", *tiles, ""])


WRITERS: dict[str, Callable[[Design], str]] = {
    "dragonbee": native.write,
    "kmahjongg": _kmahjongg,
    "gnome": _gnome,
    "kyodai": _kyodai,
    "mah": _mah,
    "xmahjongg": _xmahjongg,
}
"""Each raises for a shape that its format cannot hold."""
