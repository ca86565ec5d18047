"""GNOME Mahjongg's `.map`: XML of tiles, rows, columns and blocks, in whole tiles."""

import re
from collections.abc import Iterator
from html import escape
from xml.parsers import expat

from dragonbee.dragon.layouts.formats.design import Corner, Design, Draft, UnknownFormatError
from dragonbee.errors import DragonbeeError
from dragonbee.text import quoted

_Element = tuple[str, dict[str, str]]

# The attributes that give each element's left, right, top and bottom.
_EDGES = {
    "tile": ("x", "x", "y", "y"),
    "row": ("left", "right", "y", "y"),
    "column": ("x", "x", "top", "bottom"),
    "block": ("left", "right", "top", "bottom"),
}
# GNOME's parser allows what XML does not: several roots, and `--` in a comment.
_ASIDE = re.compile(r"<!--.*?(?:-->|\Z)|<\?.*?(?:\?>|\Z)|<!DOCTYPE[^<>]*+>", re.DOTALL)
_MAX_COORDINATE = 1_000_000
_MAX_TAGS = 100_000


def recognises(text: str) -> bool:
    return text.startswith("<")


def read(text: str) -> list[Draft]:
    # Web pages and drawings start the same way.
    fault = DragonbeeError if re.search(r"<(?:map|mahjongg)\b", text, re.IGNORECASE) else UnknownFormatError
    if text.count("<") > _MAX_TAGS:
        raise fault(f"more than the limit of {_MAX_TAGS:,} XML tags")
    markup = _ASIDE.sub(lambda aside: "\n" * aside[0].count("\n"), text)
    if "<!ENTITY" in markup:
        raise fault("the XML declares entities, which a layout may not")
    maps = _Maps()
    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = maps.start, maps.end
    try:
        # Nothing can be declared inside an element, so no entity is ever expanded or fetched.
        parser.Parse(f"<file>{markup}</file>", True)
    except expat.ExpatError as error:
        raise fault(f"not valid XML: {expat.ErrorString(error.code)}, line {error.lineno}") from error
    if not maps.drafts:
        raise UnknownFormatError("unknown format: the XML holds no GNOME Mahjongg maps")
    return maps.drafts


class _Maps:
    """Gathers each map's elements, giving them their layer's z."""

    def __init__(self) -> None:
        self.drafts: list[Draft] = []
        self._elements: list[_Element] | None = None
        self._layers: list[str] = []
        self._left_out: list[str] = []
        """For the latest map, or else the first."""

    def start(self, tag: str, given: dict[str, str]) -> None:
        tag = tag.lower()
        attributes = {"z": self._layers[-1] if self._layers else "0"}
        attributes.update((key.lower(), value) for key, value in given.items())
        if tag == "map":
            self._elements, self._left_out = [], [] if self.drafts else self._left_out
            # Files from GNOME's source tree mark the name for translation with an underscore.
            name = attributes.get("name") or attributes.get("_name", "")
            self.drafts.append(Draft(name, _corners(self._elements, self._left_out), left_out=self._left_out))
        elif tag == "layer":
            self._layers.append(attributes["z"])
        elif tag in _EDGES and self._elements is not None:
            self._elements.append((tag, attributes))
        elif tag in _EDGES:
            self._left_out.append(f"a {tag} that is outside any map")
        elif self._elements is not None:
            self._left_out.append(f"the unknown element {quoted(tag)}")

    def end(self, tag: str) -> None:
        if tag.lower() == "map":
            self._elements = None
        elif tag.lower() == "layer":
            self._layers.pop()


def _corners(elements: list[_Element], left_out: list[str]) -> Iterator[Corner]:
    for tag, attributes in elements:
        left, right, top, bottom = (_steps(attributes, edge, 2) for edge in _EDGES[tag])
        z = _steps(attributes, "z", 1)
        if left > right or top > bottom:
            left_out.append(f"a {tag} at x {left / 2:g}, y {top / 2:g} that ends before it starts")
        else:
            yield from ((x, y, z) for y in range(top, bottom + 1, 2) for x in range(left, right + 1, 2))


def _steps(attributes: dict[str, str], key: str, per_unit: int) -> int:
    text = attributes.get(key, "").strip() or "0"
    try:
        steps = float(text.replace(",", ".")) * per_unit
    except ValueError:
        raise DragonbeeError(f"{key} is {quoted(text)}, which is not a number") from None
    if abs(steps) > _MAX_COORDINATE:
        raise DragonbeeError(f"{key} is {quoted(text)}, which is past the limit of the table")
    if not steps.is_integer():
        wanted = "a whole number" if per_unit == 1 else "a whole or half tile"
        raise DragonbeeError(f"{key} is {quoted(text)}, which is not {wanted}")
    return int(steps)


def write(design: Design) -> str:
    layout = design.layout
    lines = ["<mahjongg>", f'  <map name="{escape(layout.name)}" scorename="{layout.shape[:12]}">']
    lines += [f'    <tile x="{x / 2:g}" y="{y / 2:g}" z="{z}"/>' for x, y, z in layout.slots]
    return "\n".join([*lines, "  </map>", "</mahjongg>", ""])
