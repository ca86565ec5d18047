"""Reads a tile set, ours or KMahjongg's, from an SVG. A player's is read only in the confined process."""

import gzip
import io
import re
import zlib
from contextlib import suppress
from math import inf
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from dragonbee.dragon.drawing.tilesets.sources import GZIP, MAX_BYTES, UnusableError, not_a_set
from dragonbee.dragon.tiles import BAMBOOS, CHARACTERS, DOTS, FACES, FLOWERS, NAME_OF, SEASONS, Face
from dragonbee.errors import DragonbeeError
from dragonbee.language import later
from dragonbee.storage.files import decode
from dragonbee.text import quoted

_SVG = "{http://www.w3.org/2000/svg}"
_XLINK = "{http://www.w3.org/1999/xlink}"
_WITHIN = {"image": "data:", "feImage": r"data:|#[^/\\]*\Z", "use": "#"}
"""What each element that draws another may refer to."""
_KMAHJONGG = {
    face: f"{family}_{number}"
    for family, members in {
        "BAMBOO": BAMBOOS,
        "ROD": DOTS,
        "CHARACTER": CHARACTERS,
        "WIND": ("wn", "ws", "we", "ww"),
        "DRAGON": ("dw", "dg", "dr"),
        "FLOWER": FLOWERS,
        "SEASON": SEASONS,
    }.items()
    for number, face in enumerate(members, 1)
}


Box = tuple[float, float, float, float]
"""Left, top, width and height."""


class TileSet(NamedTuple):
    root: Element
    """Without namespaces, or anything that an editor added in its own."""
    faces: dict[Face, Element]
    ground: Element | None
    """What lies behind every face, if the set has its own."""
    kmahjongg: bool

    @property
    def parts(self) -> list[Element]:
        return [*self.faces.values(), *([] if self.ground is None else [self.ground])]

    @property
    def title(self) -> str:
        return self.root.findtext("title", "").strip()[:200]


def names_a_face(root: Element) -> bool:
    ids = {name.lower() for name in (*FACES, *_KMAHJONGG.values())}
    return any(element.get("id", "").lower() in ids for element in root.iter())


def parse_set(root: Element) -> TileSet:
    by_id = {element.get("id", "").lower(): element for element in root.iter()}
    kmahjongg = "b1" not in by_id and any(name.lower() in by_id for name in _KMAHJONGG.values())
    ids = _KMAHJONGG if kmahjongg else {face: face for face in FACES}
    if lacking := [face for face in FACES if ids[face].lower() not in by_id]:
        first, more = lacking[0], len(lacking) - 1
        one, several = (
            later("lacks the face {id} ({tile})"),
            later("lacks the face {id} ({tile}) and {more} more"),
        )
        raise UnusableError(
            several if more else one, {"tile": NAME_OF[first]}, id=quoted(ids[first]), more=more
        )
    faces = {face: by_id[ids[face].lower()] for face in FACES}
    for face, element in faces.items():
        if not kmahjongg and (element.tag != "symbol" or not all(view_box(element)[2:])):
            raise DragonbeeError(f"the face {quoted(face)} is not a <symbol> with a viewBox")
    return TileSet(root, faces, by_id.get("tile_2" if kmahjongg else "ground"), kmahjongg)


def frame_of(root: Element) -> Box:
    """What the whole drawing shows."""
    size = (root.get(name, "").removesuffix("px") for name in ("width", "height"))
    return view_box(root if "viewBox" in root.attrib else Element("svg", viewBox=" ".join(("0 0", *size))))


def view_box(element: Element) -> Box:
    """All zeros if it has none that can be used."""
    with suppress(ValueError):
        left, top, across, down = map(float, element.get("viewBox", "").replace(",", " ").split())
        if 0 < across < inf and 0 < down < inf:
            return left, top, across, down
    return 0, 0, 0, 0


def _unpacked(data: bytes) -> bytes:
    if not data.startswith(GZIP):
        return data
    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise DragonbeeError(f"cannot be unpacked: {error}") from error
    if len(data) > MAX_BYTES:
        raise DragonbeeError(f"unpacks past the limit of {MAX_BYTES // 1024 // 1024} MB")
    return data


def parse_svg(data: bytes) -> Element:
    data = _unpacked(data)
    try:
        text = decode(data)
    except DragonbeeError as error:
        raise not_a_set() from error
    if not re.search(r"<(\w+:)?svg\b", text):
        raise not_a_set()
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise UnusableError(later("not valid SVG: {cause}"), cause=str(error)) from error
    for element in root.iter():
        element.tag = element.tag.removeprefix(_SVG)
        element[:] = [child for child in element if "{" not in child.tag.removeprefix(_SVG)]
        attributes = ((name.removeprefix(_XLINK), value) for name, value in element.items())
        element.attrib = {name: value for name, value in attributes if "{" not in name}
        _refuse_other_files(element)
    if root.tag != "svg":
        raise not_a_set()
    return root


def _refuse_other_files(element: Element) -> None:
    """They would not be found, and a face would lack a part. To an <image>, even `#name` is a file."""
    target = element.get("href", "")
    if target and element.tag in _WITHIN and not re.match(_WITHIN[element.tag], target):
        raise UnusableError(later("refers to another file or an address: {name}"), name=quoted(target))
