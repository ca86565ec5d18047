"""kitty's pictures through tmux.

tmux knows nothing of images, so each cell holds a placeholder: a character whose colour and accents name
an image and a part of it. tmux moves, hides and redraws those as it does any text.
"""

from collections import OrderedDict
from collections.abc import Iterator
from functools import cache

from PIL import Image

from dragonbee.devices.outlets.frame import Cells, Frame, bits, spans
from dragonbee.devices.outlets.kitty import blocks, command, content_of, transmit
from dragonbee.devices.terminal.tmux import Pane
from dragonbee.drawing.canvas import Box

PLACEHOLDER = "\U0010eeee"
ACCENTS = (
    "\u0305\u030d\u030e\u0310\u0312\u033d\u033e\u033f\u0346\u034a\u034b\u034c\u0350\u0351\u0352\u0357"
    "\u035b\u0363\u0364\u0365\u0366\u0367\u0368\u0369\u036a\u036b\u036c\u036d\u036e\u036f\u0483\u0484"
    "\u0485\u0486\u0487\u0592\u0593\u0594\u0595\u0597\u0598\u0599\u059c\u059d\u059e\u059f\u05a0\u05a1"
    "\u05a8\u05a9\u05ab\u05ac\u05af\u05c4\u0610\u0611\u0612\u0613\u0614\u0615\u0616\u0617\u0657\u0658"
    "\u0659\u065a\u065b\u065d\u065e\u06d6\u06d7\u06d8\u06d9\u06da\u06db\u06dc\u06df\u06e0\u06e1\u06e2"
    "\u06e4\u06e7\u06e8\u06eb\u06ec\u0730\u0732\u0733\u0735\u0736\u073a\u073d\u073f\u0740\u0741\u0743"
)
"""The protocol's numbers from 0, for a row, a column, and the top byte of an image's number."""

_COLOURS = range(16, 256)
"""An image's lowest byte. tmux passes these on unchanged, whether or not it knows of true colour."""
_TOP_BYTES_A_SLOT, _TOP = 5, 24
_BLOCKS_A_BURST = 16
_WRAP, _DO_NOT_WRAP = "\x1b[?7h", "\x1b[?7l"
"""Without wrapping, tmux gives the accents of the last column to the one before it."""


class Placeholders:
    def __init__(self, pane: Pane) -> None:
        self._pane = pane
        first = 1 + pane.slot * _TOP_BYTES_A_SLOT
        tops = range(first, first + _TOP_BYTES_A_SLOT)
        self._numbers = [top << _TOP | colour for top in tops for colour in _COLOURS]
        """More than a screen has blocks."""
        self._stored: OrderedDict[object, int] = OrderedDict()
        """The images that the terminal holds, by their content, with the last used at the end."""
        self._shown: dict[tuple[int, int], int] = {}

    def draw(self, frame: Frame, changed: Cells) -> str:
        codes = []
        for index, (box, image) in enumerate(blocks(frame, changed, least_rows=1), 1):
            if index % _BLOCKS_A_BURST == 0:
                # tmux throws away text that a terminal is slow to take, unless something is being passed on.
                codes.append(self._pane.passed_on(""))
            codes += self._show(box, image, frame.pictured, changed)
        return f"{_WRAP}{''.join(codes)}\x1b[m{_DO_NOT_WRAP}"

    def clear(self) -> str:
        stored, self._stored, self._shown = self._stored, OrderedDict(), {}
        return self._pane.passed_on("".join(map(_deletion, stored.values()))) if stored else ""

    def _show(self, box: Box, image: Image.Image, pictured: Cells, changed: Cells) -> Iterator[str]:
        before, whole = self._shown.pop(box[:2], None), bits(0, box.width)
        rows = [pictured.get(box.y + y, 0) >> box.x & whole for y in range(box.height)]
        if not any(rows):
            return
        content = content_of(image)
        if fresh := content not in self._stored:
            number = self._stored[content] = self._spare_number()
            about = f"a=T,U=1,i={number},c={box.width},r={box.height}"
            # In one piece, or another pane's image could come between two of its chunks.
            yield self._pane.passed_on(_deletion(number) + "".join(transmit(about, image)))
        self._stored.move_to_end(content)
        number = self._shown[box[:2]] = self._stored[content]
        yield f"\x1b[38;5;{number & 0xFF}m"
        for y, row in enumerate(rows):
            due = row if fresh or number != before else row & changed.get(box.y + y, 0) >> box.x
            for start, end in spans(due):
                yield f"\x1b[{box.y + y + 1};{box.x + start + 1}H{_cells(y, start, end, number >> _TOP)}"

    def _spare_number(self) -> int:
        if len(self._stored) < len(self._numbers):
            return self._numbers[len(self._stored)]
        in_use = set(self._shown.values())
        return self._stored.pop(next(each for each, number in self._stored.items() if number not in in_use))


def _deletion(number: int) -> str:
    return command(f"a=d,d=I,i={number}")


@cache
def _cells(row: int, start: int, end: int, top: int) -> str:
    """Each has all its accents, since a popup of tmux's may hide the cell that it would take them from."""
    return "".join(
        PLACEHOLDER + ACCENTS[row] + ACCENTS[column] + ACCENTS[top] for column in range(start, end)
    )
