"""The quarter turn that a wide layout takes in a tall window. Only what is drawn turns, never the game."""

from functools import lru_cache

from textual.geometry import Size

from dragonbee.dragon.layout import Layout, Slot
from dragonbee.dragon.settings import TURN_BOARD
from dragonbee.ui.shell.view import Host

BEFORE_THE_TURN = {"right": "up", "down": "right", "left": "down", "up": "left"}
"""The layout's own name for each direction on the screen."""

_TALL = 1.3
_FITS_A_PHONE = 16
"""In half tiles. A layout no wider than this gains nothing by turning."""
_USUAL_CELL = 1, 2


def turns(layout: Layout, host: Host, window: Size) -> bool:
    across, down = host.look.cell or _USUAL_CELL
    tall = window.height * down > _TALL * window.width * across
    return tall and layout.width > max(layout.height, _FITS_A_PHONE) and host.settings[TURN_BOARD] == "auto"


@lru_cache(maxsize=2)
def quarter_turned(layout: Layout) -> Layout:
    """Clockwise, for a painter. Each tile keeps its number."""
    return Layout(layout.name, tuple(Slot(layout.height - 2 - y, x, z) for x, y, z in layout.slots))
