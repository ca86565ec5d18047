"""A theme's file: reading and checking one, and the commented template that a player's starts as."""

import re
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from dragonbee.core.record import Record
from dragonbee.drawing.themes.colour import NAMES, SIXTEEN, TERMINAL_DEFAULT, Colour, Depth, numbered
from dragonbee.drawing.themes.palette import Palette
from dragonbee.drawing.themes.sections import Section
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.storage.files import check_format, read_toml
from dragonbee.text import quoted

MAX_LIST = 256

_TOP_KEYS = ("format", "description", "extends", "monochrome", "palette")
_TUNED_DEPTHS = (Depth.INDEXED, Depth.SIXTEEN)

_HEAD = """\
# A Dragonbee theme. Save it while a game is using it, and the game changes at once.
#
# Take the # from the front of a line to change that colour. A few are enough: those that depend
# on them follow. A colour is "#RRGGBB", one of the terminal's own such as "bright-red", or a
# number from 0 to 255.

format = 1
description = "A theme of my own"
extends = "{base}"
"""

_FOOT = """
# Terminals with fewer colours get the nearest that they have. To choose for yourself, repeat a
# key under {tables} or {last}.
"""


class ThemeSource(NamedTuple):
    path: Path
    description: str
    extends: str
    monochrome: bool | None
    palette: tuple[Colour, ...] | None
    colours: dict[Depth, dict[str, Colour]]
    """By keys such as `ui.text`. `Depth.TRUE` has those for any terminal, and the others amend them."""
    lists: dict[Depth, dict[str, tuple[Colour, ...]]]


def read_source(path: Path, sections: Sequence[Section]) -> ThemeSource:
    with blaming(path):
        top = Record(read_toml(path))
        check_format(top, required=False)
        _refuse_unknown(top, [*_TOP_KEYS, *(section.name for section in sections)])
        source = ThemeSource(
            path,
            top.name("description", 70, ""),
            top.text("extends", "").strip(),
            top.flag("monochrome") if "monochrome" in top else None,
            _colour_list(top, "palette") if "palette" in top else None,
            {depth: {} for depth in Depth},
            {depth: {} for depth in Depth},
        )
        for section in sections:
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


def template(base: Palette) -> str:
    """Every colour of the theme that it extends, ready to be changed."""
    lines = [_HEAD.format(base=base.name)]
    for section in base.sections:
        lines.append(f"[{section.name}]")
        for name in section.colours._fields:
            setting = f"# {name} = {spelled(base.at(f'{section.name}.{name}'))}"
            lines.append(f"{setting:<28}# {section.roles[name].purpose}")
        lines.append("")
    *tables, last = (f"[{section.name}.{depth}]" for depth in (256, 16) for section in base.sections)
    return "\n".join(lines) + _FOOT.format(tables=", ".join(tables), last=last)
