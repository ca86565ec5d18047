"""Draws the faces of an SVG set. A player's is drawn only in the confined process."""

import io
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

import resvg_py
from PIL import Image

from dragonbee.dragon.drawing.tilesets.reading import Box, TileSet, view_box
from dragonbee.errors import DragonbeeError

_NOT_INHERITED = {"id", "x", "y", "width", "height", "viewBox", "preserveAspectRatio"}
_GAUGE = 160
"""The side, in pixels, of the square in which an element is measured."""
_KMAHJONGG_MARGIN = 0.03


def strip(tiles: TileSet, width: int, height: int, inks: Mapping[str, str]) -> Image.Image:
    """The faces of a set in our form side by side, and then any ground. `inks` gives each class's `color`."""
    cells = []
    for element in tiles.parts:
        cells.append(Element("svg"))
        group = SubElement(cells[-1], "g", _inherited(tiles.root))
        SubElement(group, "use", href=f"#{element.get('id')}", width=str(width), height=str(height))
    style = Element("style")
    style.text = "".join(f".{name}{{color:{ink}!important}}" for name, ink in inks.items())
    return _draw([*tiles.root, style], cells, width, height)


def apart(tiles: TileSet, side: int, inks: Mapping[str, str]) -> list[Image.Image]:
    """Each face in its own proportions, and then any ground."""
    if tiles.kmahjongg:
        drawn, boxes = _kmahjongg_strip(tiles, side)
    else:
        drawn, boxes = strip(tiles, side, side, inks), [view_box(face) for face in tiles.faces.values()]
    sizes = [box[2:] for box in boxes] + [(1, 1)] * (tiles.ground is not None)
    pictures = []
    for at, size in enumerate(sizes):
        x, y = (min(round(side * (1 - length / max(size)) / 2), side // 2 - 1) for length in size)
        pictures.append(drawn.crop((at * side + x, y, (at + 1) * side - x, side - y)))
    return pictures


def whole(root: Element, frame: Box, height: int) -> Image.Image:
    drawing = Element("g", _inherited(root))
    drawing.extend(root)
    return _draw([], [_window(frame, drawing)], round(height * frame[2] / frame[3]), height)


def _kmahjongg_strip(tiles: TileSet, side: int) -> tuple[Image.Image, list[Box]]:
    """Its faces have no frames: each is as large as what it holds, wherever that lies in the drawing."""
    _prune(tiles.root, {*tiles.faces.values()})
    parents = {child: parent for parent in tiles.root.iter() for child in parent}
    uses = [_in_place(element, parents) for element in tiles.parts]
    boxes = _measure(tiles.root, uses)
    frames = [_grown(box, _KMAHJONGG_MARGIN) for box in boxes[: len(tiles.faces)]]
    cells = [_window(frame, use, fit="xMidYMid") for frame, use in zip(frames, uses, strict=False)]
    if tiles.ground is not None:
        # The flat middle of the body's top, clear of its bevels and its shadow.
        left, top, across, down = boxes[-1]
        cells.append(_window((left + across * 0.2, top + down * 0.2, across * 0.4, down * 0.4), uses[-1]))
    return _draw(list(tiles.root), cells, side, side), frames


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
