"""Finds tile sets by name, ours and those in the player's folder, and checks them. It draws nothing."""

import os
import re
from contextlib import suppress
from pathlib import Path

from dragonbee.dragon.drawing.tilesets import cache
from dragonbee.dragon.drawing.tilesets.reading import MAX_BYTES, parse_set
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.storage.files import read_bytes, read_text
from dragonbee.storage.home import Home
from dragonbee.storage.paths import looks_like_file
from dragonbee.text import plain, quoted

DEFAULT = "brush"
BUILT_IN = {name: Path(__file__).with_name("built_in") / f"{name}.svg" for name in (DEFAULT, "bold")}
SUFFIXES = (".svg", ".svgz")


def players_sets(home: Home) -> dict[str, Path]:
    """The player's sets, by name. One that is named like ours is known by its whole file name."""
    found: dict[str, Path] = {}
    with suppress(OSError):
        for path in sorted(home.tiles.iterdir()):
            if path.suffix.lower() in SUFFIXES and not path.name.startswith("."):
                name = plain(path.stem).lower()
                found[plain(path.name).lower() if name in BUILT_IN or name in found else name] = path
    return found


def names(home: Home) -> list[str]:
    return [*BUILT_IN, *players_sets(home)]


def resolve(home: Home, wanted: str, allow_paths: bool = False) -> str:
    """What `look.tiles` is for this name or file. Raises if the set cannot be used."""
    path = locate(home, wanted, allow_paths)
    if path in BUILT_IN.values():
        return "" if path.stem == DEFAULT else path.stem
    check(path)
    return str(path)


def locate(home: Home, wanted: str, allow_paths: bool = False) -> Path:
    """The SVG that a player means."""
    if path := (BUILT_IN | players_sets(home)).get(wanted.strip().lower()):
        return path
    if not (allow_paths and looks_like_file(wanted)):
        raise DragonbeeError(f"there is no tile set called {quoted(wanted)}; 'dragonbee tiles' lists them")
    path = Path(os.path.expanduser(wanted)).absolute()  # noqa: PTH111 (never raises)
    return _named_by(path) if path.suffix.lower() == ".desktop" else path


def _named_by(desktop: Path) -> Path:
    """KMahjongg describes each set in a small file beside it."""
    found = re.search(r"(?im)^[ \t]*FileName[ \t]*=(.*)", read_text(desktop))
    name = found[1].strip() if found else ""
    if not name:
        raise DragonbeeError("not a tile set: it has no FileName", desktop)
    if not re.fullmatch(r"(?i)[^/\\:]+\.svgz?", name):
        raise DragonbeeError(f"refers to {quoted(name)}, which is not an SVG file beside it", desktop)
    return desktop.with_name(name)


def check(path: Path) -> bool:
    """Raises if the SVG cannot be used. True if it has a ground of its own."""
    data = read_bytes(path, MAX_BYTES)
    key = cache.key(data, "ground")
    verdict = cache.recall(key, 1)
    if verdict is None:
        with blaming(path):
            verdict = bytes([parse_set(data).ground is not None])
        cache.keep(key, verdict)
    return bool(verdict[0])
