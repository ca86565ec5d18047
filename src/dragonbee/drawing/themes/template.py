"""The commented file that a player's new theme starts as."""

from dragonbee.drawing.themes.palette import Palette
from dragonbee.drawing.themes.sections import sections
from dragonbee.drawing.themes.source import spelled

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


def template(base: Palette) -> str:
    """Every colour of the theme that it extends, ready to be changed."""
    lines = [_HEAD.format(base=base.name)]
    for section in sections():
        lines.append(f"[{section.name}]")
        for name in section.colours._fields:
            setting = f"# {name} = {spelled(base.at(f'{section.name}.{name}'))}"
            lines.append(f"{setting:<28}# {section.roles[name].purpose}")
        lines.append("")
    *tables, last = (f"[{section.name}.{depth}]" for depth in (256, 16) for section in sections())
    return "\n".join(lines) + _FOOT.format(tables=", ".join(tables), last=last)
