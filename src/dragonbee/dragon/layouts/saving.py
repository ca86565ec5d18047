"""Saves, renames and deletes the player's own layouts. Saved games and hiscores do not depend on them."""

import re
import unicodedata
from dataclasses import replace
from pathlib import Path

from dragonbee.dragon.layout import MAX_NAME
from dragonbee.dragon.layouts.files import read_layout_file
from dragonbee.dragon.layouts.formats import native
from dragonbee.dragon.layouts.formats.design import Design
from dragonbee.dragon.layouts.library import Entry, name_key, open_library
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr
from dragonbee.storage.files import read_text, write_text, writing
from dragonbee.storage.home import Home
from dragonbee.storage.locks import locked
from dragonbee.storage.paths import reserved_on_windows, unused_path
from dragonbee.text import plain, quoted


class NameTakenError(DragonbeeError):
    """By another of the player's layouts, which they may agree to replace."""


def save_layout(home: Home, design: Design, origin: str = "", agreed: bool = False) -> None:
    """Unless `agreed`, it replaces a namesake only if that has the shape `origin`, or the new one."""
    name, text = design.layout.name, native.write(design)
    with locked(home.layouts):
        if entry := _called(home, name):
            path, old = _file_to_rewrite(entry), entry.read()
            if not (
                agreed or (isinstance(old, Design) and old.layout.shape in (origin, design.layout.shape))
            ):
                raise NameTakenError(tr("you have another layout called {name}", name=quoted(entry.name)))
            text = native.comments_in(read_text(path)) + text
        else:
            path = unused_file(home.layouts, name)
        write_text(path, text, durable=True)


def rename_layout(home: Home, entry: Entry, name: str) -> None:
    with locked(home.layouts):
        path = _file_to_rewrite(entry)
        design = next(read_layout_file(path, prove=False))
        if not isinstance(design, Design):
            raise design
        if (other := _called(home, name)) and other.file != entry.file:
            raise DragonbeeError(tr("there is a layout called {name} already", name=quoted(other.name)))
        renamed = design._replace(layout=replace(design.layout, name=plain(name, MAX_NAME)))
        write_text(path, native.comments_in(read_text(path)) + native.write(renamed), durable=True)


def delete_layout(entry: Entry) -> None:
    with writing(path := _file_of(entry)):
        path.unlink(missing_ok=True)


def unused_file(folder: Path, name: str) -> Path:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall(r"[a-z0-9]+", letters.replace("'", ""))) or "layout"
    return unused_path(folder, f"{stem}-layout" if reserved_on_windows(stem) else stem, ".toml")


def _called(home: Home, name: str) -> Entry | None:
    key = name_key(name)
    return next((entry for entry in open_library(home).entries if name_key(entry.name) == key), None)


def _file_to_rewrite(entry: Entry) -> Path:
    path = _file_of(entry)
    if not entry.can_be_rewritten:
        raise DragonbeeError(
            tr("{name} is another program's file; save a copy under a new name", name=quoted(entry.name))
        )
    return path


def _file_of(entry: Entry) -> Path:
    """Raises unless the file may be changed."""
    if entry.built_in:
        raise DragonbeeError(tr("{name} is a built-in layout", name=quoted(entry.name)))
    if len(list(read_layout_file(Path(entry.file), prove=False))) > 1:
        raise DragonbeeError(tr("{name} shares its file with other layouts", name=quoted(entry.name)))
    return Path(entry.file)
