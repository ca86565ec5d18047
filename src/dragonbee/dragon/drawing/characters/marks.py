"""The highlights of a tile. Each has glyphs of its own, so that none depends on colour."""

from enum import Enum
from typing import NamedTuple

from dragonbee.drawing.themes.look import Look


class _Style(NamedTuple):
    colour: str
    """Its key in a theme."""
    flanks: str
    """For the left and right of the face."""
    plain_flanks: str


class Mark(Enum):
    CURSOR = _Style("cursor", "[]", "[]")
    BLOCKED = _Style("blocked", "××", "xx")
    CURSOR_AT_REST = _Style("cursor", "()", "()")
    BLOCKED_AT_REST = _Style("blocked", "++", "++")
    SELECTED = _Style("selected", "»«", "><")
    HINT = _Style("hint", "??", "??")
    TWIN = _Style("twin", "==", "~~")
    REFUSED = _Style("refused", "!!", "!!")
    LEAVING = _Style("cursor", "**", "**")

    def flanks(self, look: Look) -> str:
        return look.glyph(self.value.flanks, self.value.plain_flanks, self.value.plain_flanks)
