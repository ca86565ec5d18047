"""Reads layout files from the disk."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from dragonbee.dragon.dealing import check_clearable
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.layouts.formats.design import MAX_NOTE, Design, UnknownFormatError, shortened
from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import decode, parse_toml, read_bytes, read_text
from dragonbee.text import quoted

_DESKTOP_NOTE = re.compile(r"^(Name|Author|Description)[ \t]*=(.*)", re.MULTILINE)


def read_layout_file(path: Path, prove: bool = True) -> Iterator[Design | DragonbeeError]:
    """Each layout in the file, or its refusal. `prove` also refuses shapes that no deal can clear."""
    # The readers of six formats are heavy, and a game on the dragon needs none of them.
    from dragonbee.dragon.layouts.formats.any_format import Refused, read_designs

    check = check_clearable if prove else None
    try:
        text, notes = _layout_text(path), _notes_beside(path)
        for found in read_designs(text, notes.get("Name") or path.stem, parse_toml, check):
            if isinstance(found, Refused):
                yield DragonbeeError(found.cause, path)
            else:
                yield found._replace(
                    author=found.author or notes.get("Author", ""),
                    about=found.about or notes.get("Description", ""),
                )
    except DragonbeeError as error:
        yield type(error)(error.cause, path)


def first_layout(path: Path, warn: Callable[[DragonbeeError], object] | None = None) -> Layout:
    """The first layout in the file that can be played. With none, raises the first refusal."""
    refusals = []
    for found in read_layout_file(path):
        if isinstance(found, Design):
            if warn and found.warning:
                warn(warning_of(found, path))
            return found.layout
        refusals.append(found)
    raise refusals[0]


def warning_of(design: Design, source: object) -> DragonbeeError:
    return DragonbeeError(f"{quoted(design.layout.name)}: {design.warning}", source)


def _layout_text(path: Path) -> str:
    data = read_bytes(path)
    try:
        return decode(data)
    except DragonbeeError as error:
        raise UnknownFormatError(f"unknown format: {error.cause}") from error


def _notes_beside(path: Path) -> dict[str, str]:
    """KMahjongg keeps a layout's name, author and description in a file of their own."""
    try:
        notes = _DESKTOP_NOTE.findall(read_text(path.with_suffix(".desktop")))
    except (DragonbeeError, ValueError):
        return {}
    return {key: shortened(value, MAX_NOTE) for key, value in dict(reversed(notes)).items()}
