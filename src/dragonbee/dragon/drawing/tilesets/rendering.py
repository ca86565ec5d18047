"""Draws a set's 42 faces side by side in one strip. Only this module imports resvg."""

import io
import struct
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

import resvg_py
from PIL import Image

from dragonbee.dragon.drawing.tilesets import cache
from dragonbee.dragon.drawing.tilesets.reading import TileSet
from dragonbee.errors import DragonbeeError

Box = tuple[float, float, float, float]
"""Left, top, width and height."""

_NOT_INHERITED = {"id", "x", "y", "width", "height", "viewBox", "preserveAspectRatio"}
_GAUGE = 160
"""The side, in pixels, of the square in which an element is measured."""
_PACKED_BOX = struct.Struct("<4d")
_KMAHJONGG_MARGIN = 0.03


def strip(tiles: TileSet, width: int, height: int, inks: Mapping[str, str]) -> Image.Image:
    """`inks` gives the `color` of each class."""
    if tiles.kmahjongg:
        return _kmahjongg_strip(tiles, width, height)
    layers = [] if tiles.ground is None else [tiles.ground]
    cells = [Element("svg") for _ in tiles.faces]
    for cell, face in zip(cells, tiles.faces.values(), strict=True):
        group = SubElement(cell, "g", _inherited(tiles.root))
        for layer in (*layers, face):
            SubElement(group, "use", href=f"#{layer.get('id')}", width=str(width), height=str(height))
    style = Element("style")
    style.text = "".join(f".{name}{{color:{ink}!important}}" for name, ink in inks.items())
    return _draw([*tiles.root, style], cells, width, height)


def _kmahjongg_strip(tiles: TileSet, width: int, height: int) -> Image.Image:
    """Its faces have no frames: each is as large as what it holds, wherever that lies in the drawing."""
    _prune(tiles.root, {*tiles.faces.values()})
    parents = {child: parent for parent in tiles.root.iter() for child in parent}
    elements = [*tiles.faces.values(), *([] if tiles.ground is None else [tiles.ground])]
    uses = [_in_place(element, parents) for element in elements]
    boxes = _bounds(tiles.root, uses)
    cells = []
    for use, box in zip(uses[: len(tiles.faces)], boxes, strict=False):
        cell = Element("svg")
        if tiles.ground is not None:
            # The flat middle of the body's top, clear of its bevels and its shadow.
            left, top, across, down = boxes[-1]
            cell.append(_window((left + across * 0.2, top + down * 0.2, across * 0.4, down * 0.4), uses[-1]))
        cell.append(_window(_grown(box, _KMAHJONGG_MARGIN), use, fit="xMidYMid"))
        cells.append(cell)
    return _draw(list(tiles.root), cells, width, height)


def _prune(parent: Element, kept: set[Element]) -> None:
    """resvg would stretch an element's bounds to the origin for each empty group in it."""
    for child in list(parent):
        _prune(child, kept)
        empty = {"g": not len(child), "path": not child.get("d"), "text": True, "flowRoot": True}
        if empty.get(child.tag) and child not in kept:
            parent.remove(child)


def _in_place(element: Element, parents: Mapping[Element, Element]) -> Element:
    """A use of the element, inside its ancestors' transforms and styles."""
    use = Element("use", href=f"#{element.get('id')}")
    while element in parents:
        element = parents[element]
        use, inner = Element("g", _inherited(element)), use
        use.append(inner)
    return use


def _bounds(root: Element, uses: Sequence[Element]) -> list[Box]:
    """Measuring takes longer than drawing, and serves for every size."""
    key = cache.key(tostring(root), len(uses))
    packed = cache.recall(key, _PACKED_BOX.size * len(uses))
    if packed is None:
        packed = b"".join(_PACKED_BOX.pack(*box) for box in _measure(root, uses))
        cache.keep(key, packed)
    return list(_PACKED_BOX.iter_unpack(packed))


def _measure(root: Element, uses: Sequence[Element]) -> list[Box]:
    """resvg tells no bounds, so each element's are flooded with ink and looked at, closer each time."""
    flood = Element("filter", id="dragonbee-bounds", x="0", y="0", width="1", height="1")
    SubElement(flood, "feFlood")
    flooded = [Element("g", filter="url(#dragonbee-bounds)") for _ in uses]
    for group, use in zip(flooded, uses, strict=True):
        group.append(use)
    boxes: list[Box] = [(-4000, -4000, 12000, 12000)] * len(uses)
    for margin in (0, 1, 0.1):
        boxes = [_grown(box, margin) for box in boxes]
        cells = [_window(box, group) for box, group in zip(boxes, flooded, strict=True)]
        seen = _draw([*root, flood], cells, _GAUGE, _GAUGE).getchannel("A")
        for index, (x, y, across, down) in enumerate(boxes):
            if found := seen.crop((index * _GAUGE, 0, (index + 1) * _GAUGE, _GAUGE)).getbbox():
                left, top, right, bottom = (edge / _GAUGE for edge in found)
                boxes[index] = (
                    x + left * across,
                    y + top * down,
                    (right - left) * across,
                    (bottom - top) * down,
                )
    return boxes


def _grown(box: Box, share: float) -> Box:
    left, top, across, down = box
    return left - across * share, top - down * share, across * (1 + 2 * share), down * (1 + 2 * share)


def _window(box: Box, content: Element, fit: str = "none") -> Element:
    window = Element("svg", viewBox=" ".join(map(str, box)), preserveAspectRatio=fit)
    window.append(content)
    return window


def _inherited(element: Element) -> dict[str, str]:
    return {name: value for name, value in element.items() if name not in _NOT_INHERITED}


def _draw(definitions: Sequence[Element], cells: Sequence[Element], width: int, height: int) -> Image.Image:
    sheet = Element(
        "svg", xmlns="http://www.w3.org/2000/svg", width=str(width * len(cells)), height=str(height)
    )
    SubElement(sheet, "defs").extend(definitions)
    for index, cell in enumerate(cells):
        cell.attrib.update(x=str(index * width), width=str(width), height=str(height))
        sheet.append(cell)
    try:
        png = resvg_py.svg_to_bytes(svg_string=tostring(sheet, "unicode"), skip_system_fonts=True, dpi=96)
    except ValueError as error:
        raise DragonbeeError(f"cannot be drawn: {error}") from error
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")
