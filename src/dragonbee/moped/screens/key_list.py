"""The keys in the field's corner, where other pages have a footer. Each can be clicked."""

from functools import lru_cache

from dragonbee.drawing.canvas import Box, Canvas
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.moper import DIRECTIONS
from dragonbee.ui.shell.keymap import Keymap
from dragonbee.ui.shell.sheet import Sheet

_INDENT, _SECOND_COLUMN = 2, 15
_KEYS = (
    (("fire", "Fire"), ("help", "Help")),
    (("backup", "Backup"), ("rules", "Rules")),
    (("pause", "Pause"), ("menu", "Menu")),
    (("restart", "Restart"), ("new", "New")),
    (("back", "Options"), ("quit", "Quit")),
)


def draw_key_list(sheet: Sheet, box: Box) -> None:
    panel, spots = _key_list(
        sheet.look, sheet.keymap, box._replace(height=min(box.height, sheet.height - box.y))
    )
    sheet.paste(box.x, box.y, panel)
    for spot, action in spots:
        sheet.spot(spot, action)


@lru_cache(maxsize=2)
def _key_list(look: Look, keymap: Keymap, box: Box) -> tuple[Canvas, list[tuple[Box, str]]]:
    colours, spots = look.palette.of(MopedColours), []
    panel = Canvas(box.width, box.height, colours.background)

    def draw(x: int, y: int, key: str, words: str) -> int:
        end = panel.text(x, y, f"{key} ", colours.accent, colours.background, bold=True)
        return panel.text(end, y, words, colours.muted, colours.background)

    steering = [keymap.label(direction) for direction in DIRECTIONS]
    usual = [direction.title() for direction in DIRECTIONS]
    top = box.height - len(_KEYS) - 1
    draw(_INDENT, top, "Arrows" if steering == usual else " ".join(steering), "Steer")
    for y, line in enumerate(_KEYS, top + 1):
        x = _INDENT
        for action, words in line:
            end = draw(x, y, keymap.label(action), words)
            spots.append((Box(box.x + x, box.y + y, end - x, 1), action))
            x = max(end + 1, _SECOND_COLUMN)
    return panel, spots
