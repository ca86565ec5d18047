"""The keys in the field's corner, where other pages have a footer. Each can be clicked."""

from functools import lru_cache

from dragonbee.drawing.canvas import Box, Canvas, first_fitting, width_of
from dragonbee.drawing.themes.look import Look
from dragonbee.language import later, spoken, tr
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.moper import DIRECTIONS
from dragonbee.ui.shell.keymap import Keymap, key_label
from dragonbee.ui.shell.sheet import Sheet

_INDENT, _SECOND_COLUMN = 2, 15
_KEYS = (
    # Translators: two keys on one line of the field's corner. At most 12 cells for the two words.
    (("fire", later("Fire")), ("help", later("Help"))),
    # Translators: two keys on one line of the field's corner. At most 16 cells for the two words.
    (("backup", later("Backup")), ("rules", later("Rules"))),
    # Translators: two keys on one line of the field's corner. At most 14 cells for the two words.
    (("pause", later("Pause")), ("menu", later("Menu"))),
    # Translators: two keys on one line of the field's corner. At most 16 cells for the two words.
    (("restart", later("Restart")), ("new", later("New"))),
    # Translators: two keys on one line of the field's corner. At most 14 cells for the two words.
    (("back", later("Options")), ("quit", later("Quit"))),
)
_LESSER = {"help", "backup", "pause", "restart", "quit"}
"""Of each line, the key that gives way if both do not fit."""


def draw_key_list(sheet: Sheet, box: Box) -> None:
    shown = box._replace(
        width=min(box.width, sheet.width - box.x), height=min(box.height, sheet.height - box.y)
    )
    panel, spots = _key_list(sheet.look, sheet.keymap, shown, spoken())
    sheet.paste(box.x, box.y, panel)
    for spot, action in spots:
        sheet.spot(spot, action)


@lru_cache(maxsize=2)
def _key_list(look: Look, keymap: Keymap, box: Box, _language: str) -> tuple[Canvas, list[tuple[Box, str]]]:
    colours, spots = look.palette.of(MopedColours), []
    panel = Canvas(box.width, box.height, colours.background)

    def draw(x: int, y: int, key: str, words: str) -> int:
        end = panel.text(x, y, f"{key} ", colours.accent, colours.background, bold=True)
        return panel.text(end, y, words, colours.muted, colours.background)

    def span(action: str, words: str) -> int:
        return width_of(f"{keymap.label(action)} {words}")

    steering = [keymap.label(direction) for direction in DIRECTIONS]
    usual = list(map(key_label, DIRECTIONS))
    top = box.height - len(_KEYS) - 1
    keys = tr("Arrows") if steering == usual else " ".join(steering)
    # Translators: what the arrow keys do in Moped. At most 12 cells.
    steer = first_fitting(box.width - width_of(keys) - 1, tr("Steer"), "")
    lines = [[(action, tr(words)) for action, words in line] for line in _KEYS]
    widths = [span(*first) + 1 + span(*second) for first, second in lines]
    indent = max(min(_INDENT, box.width - max(*widths, width_of(f"{keys} {steer}"))), 0)
    column = min(_SECOND_COLUMN, box.width - max(span(*second) for _, second in lines))
    draw(indent, top, keys, steer)
    for y, (line, width) in enumerate(zip(lines, widths, strict=True), top + 1):
        x = indent
        for action, words in line:
            if width > box.width and action in _LESSER:
                continue
            end = draw(x, y, keymap.label(action), words)
            spots.append((Box(box.x + x, box.y + y, end - x, 1), action))
            x = max(end + 1, column)
    return panel, spots
