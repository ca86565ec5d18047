"""Finds the files that make up a set, and reads their bytes. It opens no picture."""

import os
import re
from pathlib import Path

from dragonbee.dragon.drawing.tilesets import cardsets
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.language import later, tr
from dragonbee.storage.files import decode, read_bytes, read_text
from dragonbee.text import quoted

MAX_BYTES = 8 * 1024 * 1024
"""Of a set, packed or unpacked."""
GZIP, PNG = b"\x1f\x8b", b"\x89PNG"
KINDS = later(
    "These work: an SVG in Dragonbee's form, KMahjongg's .desktop or .svgz, "
    "GNOME Mahjongg's .svg or .png, and the folder of a PySolFC Mahjongg cardset"
)

_SUFFIXES = (".svg", ".svgz", ".png")
_USUAL_FOLDERS = ("tilesets", "themes", "cardsets")

Source = dict[str, bytes]
"""A cardset's files by name. A set that is one file has it under the empty name."""


class UnusableError(DragonbeeError):
    """Keeps its cause's parts, so that one from the confined process or the cache can be translated."""

    def __init__(self, message: str, phrases: dict[str, str] | None = None, **fields: str | int) -> None:
        """`phrases` are the fields that are messages themselves."""
        self.parts = {"message": message, "phrases": phrases, **fields}
        translated = {name: tr(phrase, **fields) for name, phrase in (phrases or {}).items()}
        super().__init__(tr(message, **translated, **fields))


def not_a_set(why: str = "", **fields: str | int) -> DragonbeeError:
    message = later("not a tile set: {why}. {advice}") if why else later("not a tile set. {advice}")
    return UnusableError(message, {"why": why, "advice": KINDS}, **fields)


def read_source(path: Path) -> Source:
    if not (files := _files_in(path)):
        return {"": read_bytes(path, MAX_BYTES)}
    if cardsets.CONFIG not in files:
        raise DragonbeeError(tr("a folder, not one tile set; 'dragonbee tiles import' takes all in it"))
    source = {cardsets.CONFIG: read_bytes(files[cardsets.CONFIG])}
    with blaming(files[cardsets.CONFIG]):
        config = cardsets.parse_config(decode(source[cardsets.CONFIG]))
        if config is None:
            raise not_a_set(later("it describes no Mahjongg cardset"))
    for name in config.files.values():
        if name not in files:
            raise DragonbeeError(tr("lacks the picture {name}", name=quoted(name)))
        source[name] = read_bytes(files[name], MAX_BYTES)
        if sum(map(len, source.values())) > MAX_BYTES:
            raise DragonbeeError(tr("larger than the limit of {size} MB", size=MAX_BYTES // 1024 // 1024))
    return source


def name_of(path: Path) -> str:
    name = path.name.lower()
    return name.removeprefix("cardset-") if _files_in(path) else path.stem.lower()


def sets_in(folder: Path) -> list[Path]:
    """Whatever looks like a set. PySolFC's playing cards, which lie among its tiles, do not."""
    return [
        path
        for path in _listed(folder)
        if not path.name.startswith(".") and (path.suffix.lower() in _SUFFIXES or _is_cardset(path))
    ]


def sets_meant_by(path: Path) -> list[Path]:
    """The set itself, or all those in a folder of sets or in a program's own folder."""
    files = _files_in(path)
    if cardsets.CONFIG in files or not os.path.isdir(path):  # noqa: PTH112 (never raises)
        return [path]
    folders = [path, *(files[name] for name in _USUAL_FOLDERS if name in files)]
    if found := [each for folder in folders for each in sets_in(folder)]:
        return found
    raise DragonbeeError(f"holds no tile set. {KINDS}", path)


def set_meant_by(path: Path) -> Path:
    """A player may name the file that describes a set, or one of a cardset's pictures."""
    if path.suffix.lower() == ".desktop":
        with blaming(path):
            return _named_by(path)
    if cardsets.is_part(path.name) and cardsets.CONFIG in _files_in(path.parent):
        return path.parent
    return path


def _named_by(desktop: Path) -> Path:
    """KMahjongg describes each set in a small file beside it."""
    found = re.search(r"(?im)^[ \t]*FileName[ \t]*=(.*)", read_text(desktop))
    name = found[1].strip() if found else ""
    if not name:
        raise not_a_set("it has no FileName")
    if not re.fullmatch(r"(?i)[^/\\:]+\.svgz?", name):
        raise not_a_set(later("it refers to {name}, which is not an SVG file beside it"), name=quoted(name))
    # In KDE's source tree, the file that is named has yet to be packed.
    beside, unpacked = _files_in(desktop.parent), name.lower().removesuffix("z")
    for wanted in (name, name.lower(), unpacked, f"{unpacked}z"):
        if wanted in beside:
            return beside[wanted]
    raise DragonbeeError(tr("refers to {name}, which is not there", name=quoted(name)))


def _is_cardset(folder: Path) -> bool:
    config = _files_in(folder).get(cardsets.CONFIG)
    try:
        return config is not None and cardsets.parse_config(read_text(config)) is not None
    except DragonbeeError:
        # Its fault is told when it is used.
        return True


def _files_in(folder: Path) -> dict[str, Path]:
    """By name, as it is and in lower case. Empty for anything but a folder."""
    paths = _listed(folder)
    return {path.name.lower(): path for path in paths} | {path.name: path for path in paths}


def _listed(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except (OSError, ValueError):
        return []
