"""Keeps the terminal's pictures in step with its text.

A cell that shows a picture holds a marker, and goes through Textual like any other. So whatever covers
it, scrolls it or replaces it is known here, from the text on its way out.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from dragonbee.devices.outlets.frame import Frame, Outlet, Placed, bits, spans
from dragonbee.devices.outlets.kitty import Kitty
from dragonbee.devices.outlets.page import PageCanvas
from dragonbee.devices.outlets.placeholders import Placeholders
from dragonbee.devices.outlets.sixel import Sixel
from dragonbee.devices.terminal.tmux import Pane
from dragonbee.drawing.canvas import PICTURED, Box, width_of

_OUTLETS: dict[str, Callable[[], Outlet]] = {"kitty": Kitty, "sixel": Sixel, "page": PageCanvas}
_MARKERS = re.compile(f"{PICTURED}+")


class Display:
    def __init__(self, outlet: str, cell: tuple[int, int], pane: Pane | None = None) -> None:
        self._outlet = Placeholders(pane) if pane and outlet == "tmux" else _OUTLETS[outlet]()
        self._cell = cell
        # Sixel there would scroll the screen.
        self._spares_last_row = outlet == "sixel"
        self._placed: Sequence[Placed] = ()
        self._pictured: dict[int, int] = defaultdict(int)
        self._changed: dict[int, int] = defaultdict(int)

    def to_write(self, x: int, y: int, text: str, last_row: bool) -> Iterator[tuple[int, int]]:
        """Notes a run of text, and gives the columns of it to send: all but those that stay pictures."""
        covered, marked = bits(x, x + width_of(text)), 0
        if not (last_row and self._spares_last_row):
            for found in _MARKERS.finditer(text):
                start = x + width_of(text[: found.start()])
                marked |= bits(start, start + len(found[0]))
        before = self._pictured[y] & covered
        self._pictured[y] ^= before ^ marked
        self._changed[y] |= before ^ marked
        return spans(covered & ~(before & marked))

    def update(self, placed: Sequence[Placed], size: tuple[int, int]) -> str:
        """The codes to send after the text."""
        for box in self._changes(placed):
            for y in range(box.y, box.y + box.height):
                self._changed[y] |= bits(box.x, box.x + box.width) & self._pictured[y]
        # Just after the window has shrunk, the text may still be laid out for the old one.
        columns, rows = bits(0, size[0]), size[1]
        changed = {y: row & columns for y, row in self._changed.items() if row & columns and y < rows}
        self._placed = placed
        self._changed.clear()
        return self._outlet.draw(Frame(self._cell, size, placed, self._pictured), changed) if changed else ""

    def clear(self) -> str:
        self._placed = ()
        self._pictured.clear()
        self._changed.clear()
        return self._outlet.clear()

    def _changes(self, placed: Sequence[Placed]) -> Iterator[Box]:
        across, down = self._cell
        before, after = (
            {(box, veil): picture for box, picture, veil in each} for each in (self._placed, placed)
        )
        yield from (box for box, _ in before.keys() ^ after.keys())
        for box, veil in before.keys() & after.keys():
            for left, top, right, bottom in after[box, veil].changes_since(before[box, veil]):
                x, y = left // across, top // down
                yield Box(box.x + x, box.y + y, -(-right // across) - x, -(-bottom // down) - y)
