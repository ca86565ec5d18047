"""Reads and writes a layout in any format that we know. Reading tells them apart by content."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from dragonbee.dragon.layout import MAX_NAME, Layout
from dragonbee.dragon.layouts.formats import gnome, kmahjongg, kyodai, mah, native, xmahjongg
from dragonbee.dragon.layouts.formats.design import MAX_LAYOUTS, Design, Draft, UnknownFormatError, shortened
from dragonbee.errors import DragonbeeError
from dragonbee.text import plain, quoted

_DOS_END_OF_FILE = "\x1a"

TomlParser = Callable[[str], Mapping[str, object]]


class Refused(NamedTuple):
    cause: str


def read_designs(
    text: str, fallback_name: str, parse_toml: TomlParser, check: Callable[[Layout], object] | None = None
) -> Iterator[Design | Refused]:
    """Each layout in the text, or why it is refused. Raises if the text as a whole is at fault.

    `check` may refuse a layout too, by raising.
    """
    drafts = _drafts(text, parse_toml)
    if len(drafts) > MAX_LAYOUTS:
        raise DragonbeeError(f"more than the limit of {MAX_LAYOUTS} layouts in one file")
    fallback_name = plain(fallback_name, MAX_NAME) or "unnamed"
    several = len(drafts) > 1
    for number, draft in enumerate(drafts, 1):
        name = shortened(draft.name, MAX_NAME) or (f"{fallback_name} {number}" if several else fallback_name)
        try:
            design = draft._replace(name=name).checked()
            if check:
                check(design.layout)
        except DragonbeeError as error:
            yield Refused(f"{quoted(name)}: {error.cause}" if several else error.cause)
        else:
            yield design


def _drafts(text: str, parse_toml: TomlParser) -> list[Draft]:
    # Text copied from a web page has no-break spaces.
    text = text.replace("\xa0", " ").rstrip().rstrip(_DOS_END_OF_FILE)
    start = text.lstrip()
    if not start:
        raise UnknownFormatError("the file is empty, so it has no tiles")
    if kmahjongg.recognises(start):
        return kmahjongg.read(start)
    if kyodai.recognises(start):
        return kyodai.read(start)
    if gnome.recognises(start):
        return gnome.read(text)
    if native.recognises(start):
        if len(text) > native.MAX_CHARACTERS:
            raise DragonbeeError(f"longer than the limit of {native.MAX_CHARACTERS:,} characters for TOML")
        return native.read(parse_toml(text))
    if xmahjongg.recognises(start):
        return xmahjongg.read(text)
    # Last, because a bracket can also start a remark in an xmahjongg file.
    if mah.recognises(start):
        return mah.read(text)
    raise UnknownFormatError(
        "unknown format: not a Dragonbee, KMahjongg, GNOME Mahjongg, Kyodai, mah or xmahjongg layout"
    )


WRITERS: dict[str, Callable[[Design], str]] = {
    "dragonbee": native.write,
    "kmahjongg": kmahjongg.write,
    "gnome": gnome.write,
    "kyodai": kyodai.write,
    "mah": mah.write,
    "xmahjongg": xmahjongg.write,
}
"""Each raises for a shape that its format cannot hold."""
