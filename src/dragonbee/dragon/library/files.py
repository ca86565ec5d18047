"""Reads layout files from the disk."""

import re
from collections.abc import Iterator
from pathlib import Path

from dragonbee.dragon.formats.design import Design, UnknownFormatError
from dragonbee.dragon.formats.reading import Refused, read_designs
from dragonbee.dragon.layout import Layout
from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import decode, parse_toml, read_bytes, read_text

_DESKTOP_NAME = re.compile(r"^Name[ \t]*=(.*)", re.MULTILINE)


def read_layout_file(path: Path, prove: bool = True) -> Iterator[Design | DragonbeeError]:
    """Each layout in the file, or its refusal. `prove` also refuses shapes that no deal can clear."""
    check = check_playable if prove else None
    try:
        for found in read_designs(_layout_text(path), _given_name(path), parse_toml, check):
            yield DragonbeeError(found.cause, path) if isinstance(found, Refused) else found
    except DragonbeeError as error:
        yield type(error)(error.cause, path)


def first_layout(path: Path) -> Layout:
    """The first layout in the file that can be played. With none, raises the first refusal."""
    refusals = []
    for found in read_layout_file(path):
        if isinstance(found, Design):
            return found.layout
        refusals.append(found)
    raise refusals[0]


def check_playable(layout: Layout) -> None:
    from dragonbee.dragon.dealing import check_clearable

    check_clearable(layout)


def _layout_text(path: Path) -> str:
    data = read_bytes(path)
    try:
        return decode(data)
    except DragonbeeError as error:
        raise UnknownFormatError(f"unknown format: {error.cause}") from error


def _given_name(path: Path) -> str:
    """For a file that does not name its layout. KMahjongg keeps the name in a file beside it."""
    try:
        named = _DESKTOP_NAME.search(read_text(path.with_suffix(".desktop")))
    except (DragonbeeError, ValueError):
        return path.stem
    return named[1].strip() if named else path.stem
