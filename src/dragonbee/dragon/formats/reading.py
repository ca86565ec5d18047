"""Reads a layout file in any format that we know, telling them apart by content."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from dragonbee.dragon.formats import gnome, kmahjongg, kyodai, mah, native, xmahjongg
from dragonbee.dragon.formats.design import Design, Draft
from dragonbee.dragon.layout import MAX_NAME, Layout
from dragonbee.errors import DragonbeeError
from dragonbee.text import plain, quoted

MAX_LAYOUTS = 2000
"""In one file."""

# A byte-order mark outlives decoding when an editor put it in front of Windows-1252.
_MARKS = ("\ufeff", "ï»¿")
_DOS_END_OF_FILE = "\x1a"


class UnknownFormatError(DragonbeeError):
    """The file is no layout at all, as opposed to a layout with a fault."""


class Refused(NamedTuple):
    cause: str


def read_designs(
    text: str, fallback_name: str, check: Callable[[Layout], object] | None = None
) -> Iterator[Design | Refused]:
    """Each layout in the text, or why it is refused. Raises if the text as a whole is at fault.

    `check` may refuse a layout too, by raising.
    """
    drafts = _drafts(text)
    if len(drafts) > MAX_LAYOUTS:
        raise DragonbeeError(f"more than the limit of {MAX_LAYOUTS} layouts in one file")
    fallback_name = plain(fallback_name, MAX_NAME) or "unnamed"
    several = len(drafts) > 1
    for number, draft in enumerate(drafts, 1):
        name = plain(draft.name, MAX_NAME) or (f"{fallback_name} {number}" if several else fallback_name)
        try:
            design = draft._replace(name=name).checked()
            if check:
                check(design.layout)
        except DragonbeeError as error:
            yield Refused(f"{quoted(name)}: {error.cause}" if several else error.cause)
        else:
            yield design


def _drafts(text: str) -> list[Draft]:
    for mark in _MARKS:
        text = text.removeprefix(mark)
    text = text.rstrip().rstrip(_DOS_END_OF_FILE)
    start = text.lstrip()
    if not start:
        raise UnknownFormatError("the file is empty, so it has no tiles")
    # The formats with a header come first, and mah last: a bracket can also start TOML or a remark.
    for reader in (kmahjongg, kyodai, gnome, native, xmahjongg, mah):
        if reader.recognises(start):
            # These two cite line numbers, so they keep the blank lines at the top.
            drafts: list[Draft] = reader.read(text if reader in (native, gnome) else start)
            return drafts
    raise UnknownFormatError(
        "unknown format: not a Dragonbee, KMahjongg, GNOME Mahjongg, Kyodai, mah or xmahjongg layout"
    )
