"""kitty's graphics protocol.

The terminal keeps every image until it is deleted, so patches would pile up. Instead the screen is a
grid of blocks with one image each. Those seen lately stay in the terminal, so that a flashing cursor or
a closing dialog costs only a few bytes a block.
"""

import zlib
from base64 import b64encode
from collections import OrderedDict, defaultdict
from collections.abc import Iterator
from itertools import count, product

from PIL import Image

from dragonbee.devices.outlets.frame import Cells, Frame, bits, boxes, spans
from dragonbee.drawing.canvas import Box

_CHUNK = 4096
_SPARE_IMAGES = 400


def command(keys: str, data: str = "") -> str:
    return f"\x1b_G{keys},q=2{';' if data else ''}{data}\x1b\\"


class Kitty:
    def __init__(self) -> None:
        self._ids = count(1)
        self._stored: OrderedDict[object, int] = OrderedDict()
        """The images that the terminal holds, by their content, with the last used at the end."""
        self._shown: dict[int, int] = {}
        """Each block's image."""

    def draw(self, frame: Frame, changed: Cells) -> str:
        codes = [
            code
            for box, image in blocks(frame, changed)
            for code in self._show(box, frame.cut_out(box, image), box.y * frame.size[0] + box.x + 1)
        ]
        return "".join([*codes, *self._forget_unused()])

    def clear(self) -> str:
        stored, self._stored, self._shown = self._stored, OrderedDict(), {}
        return "".join(command(f"a=d,d=I,i={number}") for number in stored.values())

    def _show(self, box: Box, image: Image.Image | None, block: int) -> Iterator[str]:
        before, number = self._shown.pop(block, None), None
        if image is not None:
            content = content_of(image)
            if content not in self._stored:
                self._stored[content] = next(self._ids)
                yield from transmit(f"a=t,i={self._stored[content]}", image)
            self._stored.move_to_end(content)
            number = self._shown[block] = self._stored[content]
            if number != before:
                yield f"\x1b[{box.y + 1};{box.x + 1}H"
                yield command(f"a=p,i={number},p={block},c={box.width},r={box.height},C=1")
        if before not in (None, number):
            yield command(f"a=d,d=i,i={before},p={block}")

    def _forget_unused(self) -> Iterator[str]:
        in_use = set(self._shown.values())
        if len(self._stored) - len(in_use) > _SPARE_IMAGES:
            # Told to free one image, kitty 0.26 frees all that are not on show. So all are forgotten.
            for content in [content for content, number in self._stored.items() if number not in in_use]:
                yield command(f"a=d,d=I,i={self._stored.pop(content)}")


def blocks(frame: Frame, changed: Cells, least_rows: int = 2) -> Iterator[tuple[Box, Image.Image]]:
    """Those with a changed cell. Neighbours are drawn together, or a sprite would be once for each."""
    (columns, rows), (cell_x, cell_y) = frame.size, frame.cell
    across, down = max(columns // 25, 4), max(rows // 14, least_rows)
    grid: dict[int, int] = defaultdict(int)
    for y, row in changed.items():
        for start, end in spans(row):
            grid[y // down] |= bits(start // across, (end - 1) // across + 1)
    for left, top, wide, high in boxes(grid):
        area = frame.image(Box(left * across, top * down, wide * across, high * down))
        for x, y in product(range(0, wide * across, across), range(0, high * down, down)):
            column, line = left * across + x, top * down + y
            box = Box(column, line, min(across, columns - column), min(down, rows - line))
            yield (
                box,
                area.crop((x * cell_x, y * cell_y, (x + box.width) * cell_x, (y + box.height) * cell_y)),
            )


def content_of(image: Image.Image) -> object:
    return image.size, hash(image.tobytes())


def transmit(keys: str, image: Image.Image) -> Iterator[str]:
    # This takes half the time of PNG, and for so small a block no more bytes.
    data = b64encode(zlib.compress(image.tobytes(), 1)).decode()
    about = f"{keys},f={8 * len(image.mode)},s={image.width},v={image.height},o=z"
    for start in range(0, len(data), _CHUNK):
        more = f"m={int(start + _CHUNK < len(data))}"
        yield command(more if start else f"{about},{more}", data[start : start + _CHUNK])
