"""Sixel graphics. A patch replaces the pixels of its cells, and text written there later replaces it."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from heapq import nlargest
from itertools import chain
from typing import cast

from PIL import Image

from dragonbee.devices.outlets.frame import Cells, Frame, boxes
from dragonbee.drawing.canvas import Box

COLOURS = 256
_LARGEST = 1000
"""xterm drops whatever is wider or taller than this many pixels."""
_FLAT_SHARE, _MOST_FLAT, _SHADES = 0.01, 8, 12

_BAND = 6
_AS_SIXELS = bytes((63 + byte) % 256 for byte in range(256))
_REPEATS = re.compile(rb"(\?{4,}|~{4,}|@{4,}|A{4,}|C{4,}|G{4,}|O{4,}|_{4,})")
"""Nothing, a full column, or one row of it: what flat colours and level lines are made of."""


class Sixel:
    def draw(self, frame: Frame, changed: Cells) -> str:
        shown = {y: row & frame.pictured.get(y, 0) for y, row in changed.items()}
        parts = (part for box in boxes(shown) for part in _within_limits(box, frame.cell))
        return "".join(f"\x1b[{box.y + 1};{box.x + 1}H{encode(frame.image(box))}" for box in parts)

    def clear(self) -> str:
        return "\x1b[2J"


def _within_limits(box: Box, cell: tuple[int, int]) -> Iterator[Box]:
    across, down = _LARGEST // cell[0], _LARGEST // cell[1]
    for y in range(0, box.height, down):
        for x in range(0, box.width, across):
            yield Box(box.x + x, box.y + y, min(across, box.width - x), min(down, box.height - y))


def encode(image: Image.Image) -> str:
    pixels, colours = _indexed(image)
    width = image.width
    registers = "".join(
        f"#{index};2;{';'.join(str(round(channel / 2.55)) for channel in colours[3 * index : 3 * index + 3])}"
        for index in sorted(set(pixels))
    )
    step = width * _BAND
    bands = (_band(pixels[start : start + step], width) for start in range(0, len(pixels), step))
    return f'\x1bP0;1q"1;1;{width};{image.height}{registers}{b"-".join(bands).decode()}\x1b\\'


def _indexed(image: Image.Image) -> tuple[bytes, list[int]]:
    """The pixels as numbers in a palette, and the palette's channels."""
    # Every second pixel of every second row tells enough.
    sample = image.resize((max(image.width // 2, 1), max(image.height // 2, 1)), Image.Resampling.NEAREST)
    area = sample.width * sample.height
    counted = cast("list[tuple[int, tuple[int, ...]]]", sample.getcolors(area))
    flat = [colour for count, colour in nlargest(_MOST_FLAT, counted) if count > area * _FLAT_SHARE]
    # The octree would make one hard band of a soft shadow on the table.
    darkest = min(flat, key=sum, default=())
    shades = [channel * step // (_SHADES + 4) for step in range(4, _SHADES + 4) for channel in darkest]
    found = image.quantize(COLOURS - _SHADES - _MOST_FLAT, Image.Quantize.FASTOCTREE).getpalette() or []
    colours = [*chain(*flat), *shades, *found]
    indexed = _mapped(image, colours)
    # Pillow's match is only near, and a large area that is a little off would show each patch as a seam.
    places = _mapped(Image.frombytes("RGB", (len(flat), 1), bytes(chain(*flat))), colours) if flat else b""
    for place, colour in reversed(list(zip(places, flat, strict=True))):
        colours[3 * place : 3 * place + 3] = colour
    return indexed, colours


def _mapped(image: Image.Image, colours: list[int]) -> bytes:
    palette = Image.new("P", (1, 1))
    palette.putpalette(colours)
    return image.quantize(palette=palette, dither=Image.Dither.NONE).tobytes()


def _band(pixels: bytes, width: int) -> bytes:
    """Six rows. Each is one long integer, so that a colour's columns come from a few ANDs, not a loop."""
    rows = [pixels[start : start + width] for start in range(0, len(pixels), width)]
    planes = [
        sum(int.from_bytes(row.translate(_bit_of(bit, down)), "little") for down, row in enumerate(rows))
        for bit in range((COLOURS - 1).bit_length())
    ]
    everything = int.from_bytes(bytes([(1 << len(rows)) - 1]) * width, "little")
    return b"$".join(
        b"#%d%b" % (index, _run_lengths(columns)) for index, columns in _split(everything, planes)
    )


@cache
def _bit_of(bit: int, down: int) -> bytes:
    return bytes((index >> bit & 1) << down for index in range(256))


def _split(everything: int, planes: Sequence[int]) -> list[tuple[int, int]]:
    """Each colour that is there, with its pixels."""
    found = [(0, everything)]
    for bit, plane in enumerate(planes):
        halves = []
        for index, columns in found:
            ones = columns & plane
            if ones:
                halves.append((index | 1 << bit, ones))
            if ones != columns:
                halves.append((index, columns ^ ones))
        found = halves
    return found


def _run_lengths(columns: int) -> bytes:
    parts = _REPEATS.split(columns.to_bytes((columns.bit_length() + 7) // 8, "little").translate(_AS_SIXELS))
    parts[1::2] = map(_repeat, parts[1::2])
    return b"".join(parts)


@lru_cache(maxsize=1024)
def _repeat(run: bytes) -> bytes:
    return b"!%d%c" % (len(run), run[0])
