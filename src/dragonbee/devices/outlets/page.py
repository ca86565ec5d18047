"""The canvas in our own page. Patches go among the text, as a private OSC code, so the two keep in step."""

from base64 import b64encode
from collections.abc import Iterator

from dragonbee.devices.outlets.frame import Cells, Frame, boxes, png
from dragonbee.drawing.canvas import Box

OSC = 7799
"""Also in web/page/pictures.js."""

MOST_PIXELS = 2_400_000
"""On the whole canvas, since a visitor's memory grows with them. Also in web/page/pictures.js."""

_PIXELS_IN_A_BAND = 500_000


class PageCanvas:
    def draw(self, frame: Frame, changed: Cells) -> str:
        patches = []
        for box in _bands(boxes(changed), frame.cell):
            image = frame.cut_out(box)
            patches.append(f"{','.join(map(str, box))},{b64encode(png(image)).decode() if image else ''}")
        return f"\x1b]{OSC};{';'.join(patches)}\x1b\\"

    def clear(self) -> str:
        return f"\x1b]{OSC};\x1b\\"


def _bands(whole: list[Box], cell: tuple[int, int]) -> Iterator[Box]:
    """Making a patch takes several copies of it, so a large one is made in parts."""
    for x, top, width, height in whole:
        rows = max(_PIXELS_IN_A_BAND // (width * cell[0] * cell[1]), 1)
        for y in range(top, top + height, rows):
            yield Box(x, y, width, min(rows, top + height - y))
