"""Reading files as people really save them, and writing them so that they are always whole."""

import os
import re
import sys
import time
import tomllib
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import get_ident
from typing import Any, ParamSpec, TypeVar

from dragonbee.core.record import Record
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.language import later, tr

FORMAT = 1
MAX_BYTES = 2 * 1024 * 1024
MAX_DEPTH = 16
_BLOCK = 4096

# tomllib takes quadratic time over one long dotted key, so that is looked for before parsing.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = rf"(?m)(?:^[ \t]*+\[{{0,2}}|[{{,])(?:{_KEY_PART}\.){{{MAX_DEPTH}}}{_KEY_PART}[=\].]"
_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"


# The system gives its reasons in English. These are the usual ones, listed for the catalogues.
later("No space left on device")
later("Permission denied")
later("Read-only file system")


class OutOfReachError(DragonbeeError):
    """The file cannot be used now, but may well be sound, so it must be left as it is."""


class NewerError(OutOfReachError):
    """A later release wrote it."""


BOUNDED: dict[Path, Callable[[Path, int], None]] = {}
"""Folders that may not grow freely. Each one's function is given a file and its growth, and may refuse."""


def on_disk(size: int) -> int:
    """The bytes that a file of this size takes."""
    return -(-size // _BLOCK) * _BLOCK


def followed(path: Path) -> Path:
    """The file that a link leads to, or else the path itself."""
    # Path.resolve would raise for a link that loops.
    return Path(os.path.realpath(path)) if os.path.islink(path) else path  # noqa: PTH114 (never raises)


def refuse_dangling(path: Path) -> None:
    """Its target may be on a drive that is away, so nothing is made in its place."""
    for link in (path, *path.parents):
        if os.path.exists(link):  # noqa: PTH110 (never raises)
            return
        if os.path.lexists(link):
            raise OutOfReachError(f"a dangling link to {link.readlink()}", link)


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise OutOfReachError(tr("not an ordinary file"), path)
        with patiently(path.open, "rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        refuse_dangling(path)
        raise OutOfReachError(getattr(error, "strerror", None) or str(error), path) from error
    if len(data) > limit:
        raise DragonbeeError(tr("larger than the limit of {size} MB", size=limit // 1024 // 1024), path)
    return data


def encoding_of(data: bytes) -> str:
    """UTF-8, UTF-16 with its mark, or else Windows-1252."""
    try:
        data.decode()
    except UnicodeDecodeError:
        # It takes 9 ms to import, which a start that meets only UTF-8 is spared.
        from charset_normalizer import from_bytes

        match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
        return match.encoding if match else "cp1252"
    return "utf_8"


def decode(data: bytes) -> str:
    """Text with plain newlines and no byte order mark."""
    data = data.removeprefix("\ufeff".encode())
    text = data.decode(encoding_of(data), errors="replace")
    if "\0" in text:
        raise DragonbeeError(tr("not a text file"))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    with blaming(path):
        return decode(read_bytes(path, limit))


def parse_toml(text: str) -> dict[str, Any]:
    if any(line.count(".") >= MAX_DEPTH and re.search(_DEEP_KEY, line) for line in text.split("\n")):
        raise DragonbeeError(_TOO_DEEP)
    try:
        table = tomllib.loads(text)
    except RecursionError as error:
        raise DragonbeeError(_TOO_DEEP) from error
    except ValueError as error:
        raise DragonbeeError(f"not valid TOML: {str(error)[:120]}{_culprit(text, str(error))}") from error
    _check_depth(table)
    return table


def _culprit(text: str, complaint: str) -> str:
    """Names the character at fault if it is one that a word processor puts in, and the eye passes over."""
    place = re.search(r"\(at line (\d+), column (\d+)\)$", complaint)
    char = text.split("\n")[int(place[1]) - 1][int(place[2]) - 1 :][:1] if place else ""
    name = "" if char.isascii() or char.isalpha() else unicodedata.name(char, "")
    return f", where there is a {name.lower()}" if name else ""


def _check_depth(table: dict[str, Any]) -> None:
    level: list[Any] = [table]
    for _ in range(MAX_DEPTH):
        children = (child for item in level for child in (item.values() if type(item) is dict else item))
        level = [child for child in children if type(child) in (dict, list)]
    if level:
        raise DragonbeeError(_TOO_DEEP)


def read_toml(path: Path) -> dict[str, Any]:
    with blaming(path):
        return parse_toml(read_text(path))


def check_format(record: Record, required: bool = True) -> None:
    """Refuses a file that a later release wrote. Files that people type may leave `format` out."""
    if isinstance(text := record.values.get("format"), str | float):
        typed = re.fullmatch(r"([0-9]{1,9})(\.0)?", str(text).strip())
        record = Record({"format": int(typed[1])}) if typed else record
    number = record.integer("format", 1, 2**63, None if required else FORMAT)
    if number > FORMAT:
        raise NewerError(f"format {number} is from a newer Dragonbee; this one reads format {FORMAT}")


def stamp(path: Path) -> tuple[int, ...]:
    """Differs whenever the file has changed. Empty if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a full disk or a read-only folder into our own error."""
    try:
        yield
    except OSError as error:
        refuse_dangling(path)
        raise _unwritable(error.strerror or str(error), path) from error


def _unwritable(reason: str, path: Path) -> OutOfReachError:
    return OutOfReachError(tr("cannot be written: {reason}", reason=tr(reason)), path, tr(reason))


def write_text(path: Path, text: str, durable: bool = False) -> None:
    """Replaces the file in one step, so that a reader or a crash finds the old one or the new.

    A durable write also waits for the disk, and so outlasts a power cut. A link stays a link.
    """
    data = text.encode(errors="replace")
    if len(data) > MAX_BYTES:
        raise _unwritable(later("it would be over the limit of 2 MB"), path)
    write_bytes(path, data, durable)


def write_bytes(path: Path, data: bytes, durable: bool = False) -> None:
    refuse_dangling(path)
    for folder, claim in BOUNDED.items():
        if path.is_relative_to(folder) and (growth := on_disk(len(data)) - on_disk(_size(path))) > 0:
            claim(path, growth)
    path = followed(path)
    temporary = path.with_name(f".{path.name}.{os.getpid()}-{get_ident()}.tmp")
    with writing(path):
        try:
            try:
                _write_new(temporary, data, durable)
            except FileNotFoundError:
                path.parent.mkdir(parents=True, exist_ok=True)
                _write_new(temporary, data, durable)
            patiently(temporary.replace, path)
        except BaseException:
            with suppress(OSError):
                temporary.unlink()
            raise
    if durable:
        sync(path.parent)


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _write_new(path: Path, data: bytes, durable: bool) -> None:
    with path.open("wb") as file:
        file.write(data)
        if durable:
            file.flush()
            _to_the_disk(file.fileno())


def _to_the_disk(descriptor: int) -> None:
    if sys.platform == "darwin":
        # Windows has no such module.
        import fcntl

        # There `fsync` stops at the drive's cache. Some file systems offer nothing better.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def sync(path: Path) -> None:
    """Waits until a file, or a folder's list of names, is on the disk, where the system can."""
    with suppress(OSError):
        # Windows flushes only what is open for writing, and so never a folder.
        descriptor = os.open(path, os.O_RDWR if sys.platform == "win32" else os.O_RDONLY)
        try:
            _to_the_disk(descriptor)
        finally:
            os.close(descriptor)


P = ParamSpec("P")
T = TypeVar("T")

# The game stands still meanwhile, so these add up to only half a second.
PAUSES = (0.002, 0.008, 0.02, 0.04, 0.08, 0.15, 0.2) if sys.platform == "win32" else ()


def patiently(action: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Calls it, and on Windows again for as long as a refusal may be a passing one."""
    for pause in PAUSES:
        try:
            return action(*args, **kwargs)
        except PermissionError:
            time.sleep(pause)
    return action(*args, **kwargs)
