"""Reads a tile set, ours or KMahjongg's, and refuses whatever could not be drawn safely."""

import gzip
import io
import re
import zlib
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from dragonbee.dragon.tiles import BAMBOOS, CHARACTERS, DOTS, FACES, FLOWERS, NAME_OF, SEASONS, Face
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.storage.files import decode, read_bytes
from dragonbee.text import quoted

MAX_BYTES = 8 * 1024 * 1024
"""Packed or unpacked."""
MAX_ELEMENTS = 100_000
MAX_DEPTH = 64


GZIP = b"\x1f\x8b"

_SVG = "{http://www.w3.org/2000/svg}"
_XLINK = "{http://www.w3.org/1999/xlink}"
_URL = re.compile(r"""(?:url\(|@import)[\s'"]*([^)'"\s]*)""", re.IGNORECASE)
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


class TileSet(NamedTuple):
    root: Element
    """Without namespaces, or anything that an editor added in its own."""
    faces: dict[Face, Element]
    ground: Element | None
    """What lies behind every face, if the set has its own."""
    kmahjongg: bool

    @property
    def title(self) -> str:
        return self.root.findtext("title", "").strip()


def read_set(path: Path) -> TileSet:
    with blaming(path):
        return parse_set(read_bytes(path, MAX_BYTES))


def parse_set(data: bytes) -> TileSet:
    root = _parse(decode(_unpacked(data)))
    named = {element.get("id", ""): element for element in root.iter()}
    _weigh(root, named, {}, 0)
    by_id = {name.lower(): element for name, element in named.items()}
    kmahjongg = "b1" not in by_id and any(name.lower() in by_id for name in _KMAHJONGG.values())
    ids = _KMAHJONGG if kmahjongg else {face: face for face in FACES}
    if lacking := [face for face in FACES if ids[face].lower() not in by_id]:
        more = f" and {len(lacking) - 1} more" if lacking[1:] else ""
        raise DragonbeeError(f"lacks the face {quoted(ids[lacking[0]])} ({NAME_OF[lacking[0]]}){more}")
    faces = {face: by_id[ids[face].lower()] for face in FACES}
    for face, element in faces.items():
        if not kmahjongg and (element.tag != "symbol" or "viewBox" not in element.attrib):
            raise DragonbeeError(f"the face {quoted(face)} is not a <symbol> with a viewBox")
    return TileSet(root, faces, by_id.get("tile_2" if kmahjongg else "ground"), kmahjongg)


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


def _parse(text: str) -> Element:
    if "<!ENTITY" in text:
        raise DragonbeeError("declares an XML entity, which a tile set may not")
    if "<?xml-stylesheet" in text:
        raise DragonbeeError("refers to a style sheet in another file")
    if text.count("<") - text.count("</") > MAX_ELEMENTS:
        raise DragonbeeError(f"has more than the limit of {MAX_ELEMENTS:,} elements")
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise DragonbeeError(f"not valid SVG: {error}") from error
    for element in root.iter():
        element.tag = element.tag.removeprefix(_SVG)
        element[:] = [child for child in element if "{" not in child.tag.removeprefix(_SVG)]
        attributes = ((name.removeprefix(_XLINK), value) for name, value in element.items())
        element.attrib = {name: value for name, value in attributes if "{" not in name}
    if root.tag != "svg":
        raise DragonbeeError("not an SVG file")
    return root


def _references(element: Element) -> list[str]:
    """The ids that it refers to. Nothing else may be referred to."""
    styles = " ".join([*element.attrib.values(), element.text or "" if element.tag == "style" else ""])
    targets = [*_URL.findall(styles), *filter(None, [element.get("href")])]
    for target in targets:
        if target.startswith("data:"):
            raise DragonbeeError("has a picture or a font embedded in it; a tile set is shapes only")
        if not target.startswith("#"):
            raise DragonbeeError(f"refers to another file or an address: {quoted(target)}")
    return [target[1:] for target in targets]


def _weigh(
    element: Element, named: dict[str, Element], known: dict[Element, tuple[int, int]], depth: int
) -> tuple[int, int]:
    """Its elements and levels with every reference followed, since a small file can stand for billions."""
    if element not in known and depth <= MAX_DEPTH:
        parts = [*element, *(named[name] for name in _references(element) if name and name in named)]
        weights = [(0, 0), *(_weigh(part, named, known, depth + 1) for part in parts)]
        known[element] = 1 + sum(count for count, _ in weights), 1 + max(levels for _, levels in weights)
    count, levels = known.get(element, (1, 1))
    if depth + levels > MAX_DEPTH:
        raise DragonbeeError(f"refers to itself, or is nested deeper than the limit of {MAX_DEPTH} levels")
    if count > MAX_ELEMENTS:
        raise DragonbeeError(f"unpacks past the limit of {MAX_ELEMENTS:,} elements")
    return count, levels
