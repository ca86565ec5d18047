"""A bar that shows how far something has come."""

from dragonbee.art.canvas import Box
from dragonbee.theming.colour import Colour
from dragonbee.ui.kit.sheet import Sheet


def draw_gauge(sheet: Sheet, box: Box, fraction: float, done: Colour, rest: Colour) -> None:
    """It is full only at the very end."""
    filled = box.width if fraction >= 1 else min(round(fraction * box.width), box.width - 1)
    x = sheet.text(box.x, box.y, sheet.look.glyph("━", "#", "■") * filled, done)
    sheet.text(x, box.y, sheet.look.glyph("─", "-") * (box.width - filled), rest)
