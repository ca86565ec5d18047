"""Damaged files: kept under another name, with the last good state put in their place."""

from collections.abc import Callable
from pathlib import Path

from dragonbee.errors import DragonbeeError
from dragonbee.language import tr
from dragonbee.storage.files import patiently, read_text, write_text, writing
from dragonbee.storage.paths import unused_path


def backup_of(path: Path) -> Path:
    """Where the last good state of a file is kept."""
    return path.with_name(f".{path.name}.bak")


def aside_for(path: Path) -> Path:
    """Where a damaged file is kept."""
    return unused_path(path.parent, f"{path.name}.damaged")


def last_good_text(path: Path, read: Callable[[Path], object]) -> str | None:
    try:
        read(backup_of(path))
        return read_text(backup_of(path))
    except DragonbeeError:
        return None


def rescue(
    path: Path, damage: DragonbeeError, read: Callable[[Path], object], blank: str | None = None
) -> str:
    """Deals with a file that `read` refused, and returns what to tell the player.

    With no good state to go back to, it becomes `blank`, or else is moved away.
    """
    aside = aside_for(path)
    fields = {"file": path.name, "cause": damage.cause, "copy": aside.name}
    kept = tr("{file}: {cause}. It is kept as {copy}.", **fields)
    good = last_good_text(path, read)
    with writing(path):
        if (text := good or blank) is None:
            patiently(path.rename, aside)
            return kept
        # Copied, not moved, so that a crash here never leaves the name empty.
        import shutil

        try:
            shutil.copyfile(path, aside)
            write_text(path, text, durable=True)
        except (OSError, DragonbeeError):
            aside.unlink(missing_ok=True)
            raise
    return (
        tr("{file}: {cause}. It is kept as {copy}, and its last good state is back.", **fields)
        if good
        else kept
    )
