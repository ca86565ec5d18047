"""The keys in the field's corner, where other pages have a footer. Each can be clicked."""

from collections.abc import Callable
from functools import partial

from dragonbee.art.canvas import Box
from dragonbee.moped.moper import DIRECTIONS
from dragonbee.ui.kit.sheet import Sheet

_KEYS = (
    (("fire", "Fire"),),
    (("help", "Hint"), ("rules", "Rules")),
    (("pause", "Pause"), ("menu", "Menu")),
    (("back", "Options"),),
)


def draw_key_list(sheet: Sheet, box: Box, perform: Callable[[str], object]) -> None:
    colours = sheet.look.palette.moped
    sheet.fill(box, colours.background)

    def draw(x: int, y: int, key: str, words: str) -> int:
        return sheet.text(sheet.text(x, y, f"{key} ", colours.accent, bold=True), y, words, colours.muted)

    steering = [sheet.keymap.label(direction) for direction in DIRECTIONS]
    usual = [direction.title() for direction in DIRECTIONS]
    draw(box.x + 3, box.y + 1, "Arrows" if steering == usual else " ".join(steering), "Steer")
    for y, line in enumerate(_KEYS, box.y + 2):
        for x, (action, words) in zip((box.x + 3, box.x + 13), line, strict=False):
            end = draw(x, y, sheet.keymap.label(action), words)
            sheet.spot(Box(x, y, end - x, 1), partial(perform, action))
