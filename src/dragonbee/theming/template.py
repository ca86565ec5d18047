"""The commented file that a player's new theme starts as."""

from dragonbee.theming.derive import SHAPES
from dragonbee.theming.palette import Palette
from dragonbee.theming.source import SECTIONS, spelled
from dragonbee.theming.weaknesses import colour_at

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
# key under [ui.256], [dragon.256], [moped.256], [ui.16], [dragon.16] or [moped.16].
"""

_PURPOSES = {
    "ui.background": "behind everything; most other colours follow it",
    "ui.panel": "dialogs and lists",
    "ui.border": "around a panel",
    "ui.shadow": "under a panel",
    "ui.text": "plain text",
    "ui.muted": "quiet text",
    "ui.accent": "titles and keys",
    "ui.good": "good news",
    "ui.bad": "errors",
    "ui.focus": "the chosen line or button",
    "ui.on_focus": "its text",
    "ui.bar": "the status bar and footer",
    "ui.on_bar": "their text",
    "ui.bar_accent": "their keys and figures",
    "dragon.table": "around the tiles",
    "dragon.shadow": "the pile's shadow on the table",
    "dragon.face": "tiles of the top layer",
    "dragon.low_face": "blocked tiles on the table",
    "dragon.side": "a tile's side",
    "dragon.back": "the lower band of its side",
    "dragon.edge": "seams, and shadows on tiles",
    "dragon.bamboo": "bamboo, leaves and the green dragon",
    "dragon.dot": "dots and the white dragon",
    "dragon.character": "characters and the red dragon",
    "dragon.wind": "winds, numerals and the marks of a highlight",
    "dragon.flower": "flowers",
    "dragon.season": "seasons",
    "dragon.gold": "medals and other ornament",
    "dragon.cursor": "a free tile under the cursor",
    "dragon.blocked": "a blocked tile under the cursor",
    "dragon.selected": "the selected tile",
    "dragon.hint": "the pair that Help shows",
    "dragon.twin": "tiles that match the selected one",
    "dragon.refused": "a tile that could not be chosen",
    "moped.background": "around the field",
    "moped.floor": "the centre",
    "moped.lane": "a row",
    "moped.other_lane": "every second row",
    "moped.aimed_lane": "the row that the Moper faces",
    "moped.wall": "the walls",
    "moped.text": "plain text",
    "moped.muted": "quiet text",
    "moped.accent": "titles and scores",
    "moped.moper": "the Moper",
    "moped.moper_trim": "its trim",
    "moped.flash": "shots and flashes",
    **{f"moped.{shape}": f"the {shape} shape" for shape in SHAPES},
}


def template(base: Palette) -> str:
    """Every colour of the theme that it extends, ready to be changed."""
    lines = [_HEAD.format(base=base.name)]
    for section, names in SECTIONS.items():
        lines.append(f"[{section}]")
        for name in names:
            key = f"{section}.{name}"
            lines.append(f"# {name} = {spelled(colour_at(base, key))}".ljust(28) + f"# {_PURPOSES[key]}")
        lines.append("")
    return "\n".join(lines[:-1]) + "\n" + _FOOT
