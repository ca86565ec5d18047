"""Sixel graphics. A patch replaces the pixels of its cells, and text written there later replaces it."""

from collections.abc import Iterator
from functools import cache

from PIL import Image, ImageChops

from dragonbee.devices.outlets.frame import Cells, Frame, boxes
from dragonbee.devices.outlets.registers import COLOURS, Registers
from dragonbee.drawing.canvas import Box

_LARGEST = 1000
"""xterm drops whatever is wider or taller than this many pixels."""
_BAND = 6
_RUNS = (96, 24, 6)
"""Replacing runs of set lengths is a little longer to send than counting each, and much quicker."""

# What a pixel sends is a token: its register's number to name that and paint, or one of these.
_PAINT, _SKIP, _END_OF_ROW = range(COLOURS, COLOURS + 3)
_HUNDREDS = {b"#1": b"\1", b"#2": b"\2"}


def _four_bytes(register: int) -> bytes:
    code = b"#%d~" % register
    return (_HUNDREDS[code[:2]] + code[2:] if len(code) > 4 else code).ljust(4, b"\0")


_TOKENS = b"".join(map(_four_bytes, range(COLOURS))) + b"~\0\0\0?\0\0\0$\0\0\0"
_IF_ZERO = [255] + [0] * 255


class Sixel:
    def __init__(self) -> None:
        self._registers = Registers()

    def draw(self, frame: Frame, changed: Cells) -> str:
        shown = {y: row & frame.pictured.get(y, 0) for y, row in changed.items()}
        if 2 * sum(row.bit_count() for row in shown.values()) > frame.size[0] * frame.size[1]:
            # A new page or theme has little use for the colours of the last.
            self._registers.forget()
        self._registers.grounds = [placed.picture.background[:3] for placed in frame.placed]
        parts = (part for box in boxes(shown) for part in _within_limits(box, frame.cell))
        return "".join(
            f"\x1b[{box.y + 1};{box.x + 1}H{encode(frame.image(box), self._registers)}" for box in parts
        )

    def clear(self) -> str:
        return "\x1b[2J"


def _within_limits(box: Box, cell: tuple[int, int]) -> Iterator[Box]:
    across, down = _LARGEST // cell[0], _LARGEST // cell[1]
    for y in range(0, box.height, down):
        for x in range(0, box.width, across):
            yield Box(box.x + x, box.y + y, min(across, box.width - x), min(down, box.height - y))


def encode(image: Image.Image, registers: Registers) -> str:
    """Each row paints from itself down to the foot of its band, and only where it differs from the last."""
    numbers, definitions = registers.fit(image)
    tokens = _tokens(numbers)
    # A loop over pixels would be slow. As a palette, the tokens' bytes are looked up all at once.
    tokens.putpalette(_TOKENS, "RGBA")
    codes = tokens.convert("RGBA").tobytes().translate(None, b"\0")
    for spelt, short in _HUNDREDS.items():
        codes = codes.replace(short, spelt)
    for length in _RUNS:
        codes = codes.replace(b"?" * length, b"!%ds" % length).replace(b"~" * length, b"!%dp" % length)
    rows, bands = codes.split(b"$")[:-1], []
    for top in range(0, len(rows), _BAND):
        band = rows[top : top + _BAND]
        bands.append(b"$".join(row.translate(_downwards(down, len(band))) for down, row in enumerate(band)))
    return f'\x1bP0;1q"1;1;{image.width};{image.height}{definitions}{b"-".join(bands).decode()}\x1b\\'


def _tokens(numbers: Image.Image) -> Image.Image:
    width, height = numbers.size
    tokens = Image.new("L", (width + 1, height), _END_OF_ROW)
    tokens.paste(numbers)
    as_above = _same(tokens, 0, 1)
    for top in range(0, height, _BAND):
        as_above.paste(0, (0, top, width, top + 1))
    as_above.paste(0, (width, 0, width + 1, height))
    already_named = ImageChops.subtract(_same(tokens, 1, 0), _shifted(as_above, 1, 0))
    tokens.paste(_PAINT, mask=already_named)
    tokens.paste(_SKIP, mask=as_above)
    return tokens


def _same(tokens: Image.Image, across: int, down: int) -> Image.Image:
    """A mask of the pixels that equal the one so far before them."""
    return ImageChops.difference(tokens, _shifted(tokens, across, down)).point(_IF_ZERO)


def _shifted(image: Image.Image, across: int, down: int) -> Image.Image:
    shifted = Image.new("L", image.size, _END_OF_ROW)
    shifted.paste(image, (across, down))
    return shifted


@cache
def _downwards(row: int, rows: int) -> bytes:
    """Turns a paint, alone or as the `p` of a run, into the sixel from this row down. `s` is a run's skip."""
    sixel = ord("?") + (1 << rows) - (1 << row)
    return bytes.maketrans(b"~ps", bytes([sixel, sixel, ord("?")]))
