"""What a layout file holds, before and after it is checked."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from dragonbee.dragon.layout import MAX_TILES, Layout
from dragonbee.errors import DragonbeeError
from dragonbee.text import plain

MAX_LAYOUTS = 2000
"""In one file."""
MAX_NOTE = 120

Corner = tuple[int, int, int]
"""The x, y and z of a tile's top left corner, in half tiles."""


class UnknownFormatError(DragonbeeError):
    """The file is no layout at all, as opposed to a layout with a fault."""


class Design(NamedTuple):
    """A layout, and what its file says about it."""

    layout: Layout
    author: str = ""
    about: str = ""
    warning: str = ""
    """Names what looked like a tile, but is none by the rules of its format."""


class Draft(NamedTuple):
    """A layout as a reader finds it.

    `corners` is lazy. A fault in it therefore refuses this layout and not the file, and a run of
    a billion tiles costs no more than the limit.
    """

    name: str
    corners: Iterable[Corner]
    author: str = ""
    about: str = ""
    left_out: Sequence[str] = ()
    """What looked like a tile but is none. Reading `corners` may add to it."""

    def checked(self) -> Design:
        try:
            layout = Layout.of(self.name, islice(self.corners, MAX_TILES + 1))
        except DragonbeeError as error:
            raise DragonbeeError("; ".join(filter(None, (error.cause, self._warning())))) from error
        author, about = shortened(self.author, MAX_NOTE), shortened(self.about, MAX_NOTE)
        return Design(layout, author, about, self._warning())

    def _warning(self) -> str:
        more = ", and more like it" if len(self.left_out) > 1 else ""
        return f"left out {self.left_out[0]}{more}" if self.left_out else ""


def shortened(text: str, limit: int) -> str:
    """`plain`, after a rough cut: normalising a long run of accents takes quadratic time."""
    return plain(text.strip()[: 8 * limit], limit)


def grid_corners(cells: str, width: int, height: int) -> Iterable[Corner]:
    """Where the 1s are in a grid that runs row by row and layer by layer."""
    index = cells.find("1")
    while index >= 0:
        row, x = divmod(index, width)
        yield x, row % height, row // height
        index = cells.find("1", index + 1)
