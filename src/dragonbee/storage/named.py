"""Named saves. The name lives inside the file, whose own name is only a safe likeness of it."""

import os
from contextlib import suppress
from pathlib import Path

from dragonbee.errors import DragonbeeError
from dragonbee.language import tr
from dragonbee.storage.files import write_text
from dragonbee.storage.folder import remove
from dragonbee.storage.locks import locked
from dragonbee.storage.order import newest_first
from dragonbee.storage.paths import is_file, unused_path
from dragonbee.storage.rescue import backup_of
from dragonbee.storage.savefile import (
    FINISHED,
    MAX_SAVE_NAME,
    PLAYING,
    Automatic,
    NameTakenError,
    SavedGame,
    read_name,
    stem_for,
)
from dragonbee.text import plain, quoted


def write_named(
    folder: Path, saved: SavedGame, name: str, replace: bool, own: Path | None = None
) -> SavedGame:
    """`own` is the file that is being renamed, which may keep its name."""
    name = plain(name, MAX_SAVE_NAME)
    if not name:
        raise DragonbeeError(tr("a saved game needs a name"))
    with locked(folder / "names"):
        taken = _called(folder, name)
        if taken and taken != own and not replace:
            raise NameTakenError(tr("there is already a saved game called {name}", name=quoted(name)))
        path = taken or unused_path(folder, stem_for(name), ".toml")
        named = saved._replace(name=name, path=path, result_waits=False)
        text = named.text
        write_text(named.path, text, durable=True)
        with suppress(DragonbeeError):
            write_text(backup_of(named.path), text)
    return named


def rename(folder: Path, saved: SavedGame, name: str, replace: bool) -> SavedGame:
    """The save keeps its place in the list, a win its hiscore, and a game in progress its automatic save."""
    if (automatic := Automatic.of(saved.path)) and automatic.state == FINISHED:
        saved = saved._replace(hiscore=automatic.id)
    renamed = write_named(folder, saved, name, replace, saved.path)
    if renamed.path != saved.path and saved.state != PLAYING:
        remove(saved.path)
    return renamed


def locate(folder: Path, wanted: str | None) -> Path:
    """The file that a player means by a name or a path, or else the latest."""
    paths = newest_first(folder)
    if wanted is None:
        if not paths:
            raise DragonbeeError(tr("there is no saved game yet"), folder)
        return paths[0]
    if (os.sep in wanted or "." in wanted) and is_file(wanted):
        return Path(wanted)
    by_file = (path for path in paths if wanted.lower() in (path.stem.lower(), path.name.lower()))
    # A damaged save's name cannot be read, so it is known by the file name that it would have.
    damaged = (path for path in paths if path.stem == stem_for(wanted) and _name_in(path) is None)
    if path := _called(folder, wanted) or next(by_file, None) or next(damaged, None):
        return path
    if os.path.lexists(wanted):
        return Path(wanted)
    words = tr("no such saved game or file ('{command}' lists them)", command="dragonbee saves")
    raise DragonbeeError(words, wanted or "''")


def _called(folder: Path, name: str) -> Path | None:
    likely = stem_for(name)
    named = [path for path in newest_first(folder) if not Automatic.of(path)]
    named.sort(key=lambda path: not path.name.startswith(likely))
    return next((path for path in named if _name_in(path) == plain(name).casefold()), None)


def _name_in(path: Path) -> str | None:
    try:
        return read_name(path).casefold()
    except DragonbeeError:
        return None
