"""One theme file, read and checked. It may give any colours, or none."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from dragonbee.core.record import Record
from dragonbee.drawing.themes.colour import TERMINAL_DEFAULT, Colour, Depth
from dragonbee.drawing.themes.sections import Section, sections
from dragonbee.drawing.themes.terminal import NAMES, SIXTEEN, numbered
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.storage.files import check_format, read_toml
from dragonbee.text import quoted

MAX_LIST = 256

_TOP_KEYS = ("format", "description", "extends", "monochrome", "palette")
_TUNED_DEPTHS = (Depth.INDEXED, Depth.SIXTEEN)


class ThemeSource(NamedTuple):
    path: Path
    description: str
    extends: str
    monochrome: bool | None
    palette: tuple[Colour, ...] | None
    colours: dict[Depth, dict[str, Colour]]
    """By keys such as `ui.text`. `Depth.TRUE` has those for any terminal, and the others amend them."""
    lists: dict[Depth, dict[str, tuple[Colour, ...]]]


def read_source(path: Path) -> ThemeSource:
    with blaming(path):
        top = Record(read_toml(path))
        check_format(top, required=False)
        _refuse_unknown(top, [*_TOP_KEYS, *(section.name for section in sections())])
        source = ThemeSource(
            path,
            top.name("description", 70, ""),
            top.text("extends", "").strip(),
            top.flag("monochrome") if "monochrome" in top else None,
            _colour_list(top, "palette") if "palette" in top else None,
            {depth: {} for depth in Depth},
            {depth: {} for depth in Depth},
        )
        for section in sections():
            table = top.table(section.name, required=False)
            _read_section(source, table, section, Depth.TRUE)
            for depth in _TUNED_DEPTHS:
                _read_section(source, table.table(depth.value, required=False), section, depth)
        return source


def _read_section(source: ThemeSource, table: Record, section: Section, depth: Depth) -> None:
    tables = [tuned.value for tuned in _TUNED_DEPTHS if depth is Depth.TRUE]
    _refuse_unknown(table, [*section.roles, *section.lists, *tables])
    for key, value in table.values.items():
        if key in section.lists:
            source.lists[depth][key] = _colour_list(table, key)
        elif role := section.roles.get(key):
            source.colours[depth][f"{section.name}.{key}"] = _colour(table, key, value, role.default)


def _refuse_unknown(table: Record, known: Collection[str]) -> None:
    for key in table.values:
        if key not in known:
            # Only a faulty theme should pay for this import.
            from difflib import get_close_matches

            close = get_close_matches(key[:40], known, 1)
            advice = f"; did you mean {quoted(close[0])}?" if close else ""
            raise table.error(key, f"is not a key of a theme{advice}")


def _colour_list(table: Record, key: str) -> tuple[Colour, ...]:
    values = table.values[key]
    if not isinstance(values, list) or len(values) > MAX_LIST:
        raise table.error(key, f"must be a list of at most {MAX_LIST} colours")
    return tuple(_colour(table, key, value, None) for value in values)


def _colour(table: Record, key: str, value: object, default: Colour | None) -> Colour:
    if type(value) is int and 0 <= value <= 255:
        return numbered(value)
    word = value.strip().lower().replace("_", "-").replace(" ", "-") if isinstance(value, str) else ""
    if re.fullmatch("0|[1-9][0-9]{0,2}", word) and int(word) <= 255:
        return numbered(int(word))
    if re.fullmatch("#?[0-9a-f]{6}|#[0-9a-f]{3}", word):
        digits = word.lstrip("#")
        red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(2 * d for d in digits))
        return Colour(red, green, blue)
    if word in NAMES:
        return SIXTEEN[NAMES.index(word)]
    if word != "default":
        raise _not_a_colour(table, key, value)
    if default is None:
        raise table.error(key, "cannot be 'default', which is only for backgrounds and plain text")
    return default


def _not_a_colour(table: Record, key: str, value: object) -> DragonbeeError:
    forms = '"#RRGGBB", a name such as "bright-red", or a number from 0 to 255'
    try:
        found = quoted(value)
    except ValueError:
        # Python will not write out a number of thousands of digits.
        found = "a huge number"
    return table.error(key, f"has {found}, which is not a colour: use {forms}")


def spelled(colour: Colour) -> str:
    """The colour as a theme file writes it."""
    if colour.code is None:
        return f'"{colour.hex.upper()}"'
    if colour.code == TERMINAL_DEFAULT:
        return '"default"'
    return f'"{NAMES[colour.code]}"' if colour.code < len(NAMES) else str(colour.code)
