"""Everything that decides how a state is drawn."""

from typing import NamedTuple

from dragonbee.drawing.themes.colour import Depth
from dragonbee.drawing.themes.palette import Palette


class Look(NamedTuple):
    palette: Palette
    glyphs: str = "unicode"
    """`unicode`, `hanzi` or `ascii`."""
    console: bool = False
    """The font has only the IBM PC's glyphs: half blocks and shades, but no quadrants or eighths."""
    reduced_motion: bool = False
    cell: tuple[int, int] | None = None
    """A cell's width and height in pixels, where pictures can be shown."""
    tiles: str = ""
    """The tile set for pictures: the name of a built-in one, or the path of a player's."""
    outlet: str = ""
    """How pictures are sent, if they are: `kitty`, `tmux`, `sixel` or `page`."""
    touch: bool = False
    """It is played with fingers: targets are large, and no keys are named."""

    @property
    def veils(self) -> bool:
        """Whether what lies behind a dialog is dimmed. Sixel is too slow for it, and 256 colours too few."""
        return self.palette.has_shades and self.palette.depth is Depth.TRUE and self.outlet != "sixel"

    @property
    def ascii(self) -> bool:
        return self.glyphs == "ascii"

    def glyph(self, usual: str, plain: str, console: str | None = None) -> str:
        """The best of these that can be shown. The console gets `usual` unless given its own."""
        if self.ascii:
            return plain
        return console if self.console and console is not None else usual
