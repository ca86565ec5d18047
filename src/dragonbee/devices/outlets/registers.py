"""Sixel's 256 colours. They are kept from patch to patch, since making a palette is most of the work."""

from functools import cache
from heapq import nlargest
from itertools import chain, compress
from typing import cast

from PIL import Image, ImageChops

Rgb = tuple[int, int, int]

COLOURS = 253
"""The encoder has a use for the other three values of a byte."""
_AT_FIRST, _AT_A_TIME = 176, 8
_FLAT_SHARE, _MOST_FLAT, _SHADES = 0.01, 8, 12
_OFF, _SHARE_OFF, _FAR_OFF = 14, 0.2, 56
"""A patch needs more colours if much of it is off by the first, or any of it by the last."""


class Registers:
    def __init__(self) -> None:
        self.grounds: list[Rgb] = []
        """The pictures' backgrounds, which must match the text around them."""
        self._colours: list[Rgb] = []
        self._flat: list[Rgb] = []
        """Those of large areas, where the least error would show as a seam."""
        self._swatch = Image.new("P", (1, 1))
        self._definitions: list[str] = []

    def fit(self, image: Image.Image) -> tuple[Image.Image, str]:
        """Each pixel's register, and the codes that set those registers."""
        if not self._colours:
            self._begin(image)
        indexed = self._mapped(image)
        grounds = [colour for colour in dict.fromkeys(self.grounds) if colour not in self._flat]
        lacking = _lacking(image, indexed)
        if grounds or lacking:
            if len(self._colours) + len(grounds) + len(lacking) > COLOURS:
                self._begin(image)
            else:
                self._add(grounds, lacking)
            indexed = self._mapped(image)
        numbers = Image.frombytes("L", image.size, indexed.tobytes())
        return numbers, "".join(compress(self._definitions, numbers.histogram()))

    def forget(self) -> None:
        self._colours = []

    def _begin(self, image: Image.Image) -> None:
        flat = list(dict.fromkeys(self.grounds + _flat_colours(image)))
        # The octree would make one hard band of a soft shadow on the table.
        red, green, blue = min(flat, key=sum, default=(0, 0, 0))
        shares = (step / (_SHADES + 4) for step in range(4, _SHADES + 4))
        shades = [(int(red * share), int(green * share), int(blue * share)) for share in shares]
        self._colours, self._flat = [], []
        self._add(flat, shades + _main_colours(image, min(_AT_FIRST, COLOURS - _SHADES - len(flat))))

    def _add(self, flat: list[Rgb], others: list[Rgb]) -> None:
        self._flat += flat
        self._colours += flat + others
        self._swatch = Image.new("P", (1, 1))
        self._swatch.putpalette(list(chain(*self._colours)))
        levels = [[round(channel / 2.55) for channel in colour] for colour in self._colours]
        # Pillow's match is only near, so a flat colour goes in whichever register it is matched with.
        for colour in reversed(self._flat):
            place = self._mapped(Image.new("RGB", (1, 1), colour)).tobytes()[0]
            levels[place] = [sure_level(channel) for channel in colour]
        self._definitions = ["#{};2;{};{};{}".format(index, *each) for index, each in enumerate(levels)]

    def _mapped(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self._swatch, dither=Image.Dither.NONE)


@cache
def sure_level(channel: int) -> int:
    """The nearest of Sixel's 101 levels that is the same byte whether a terminal rounds or truncates."""
    sure = (level for level in range(101) if level * 255 % 100 < 50)
    return min(sure, key=lambda level: abs(level * 2.55 - channel))


def _flat_colours(image: Image.Image) -> list[Rgb]:
    # Every third pixel of every third row tells enough.
    sample = image.resize((max(image.width // 3, 1), max(image.height // 3, 1)), Image.Resampling.NEAREST)
    area = sample.width * sample.height
    counted = cast("list[tuple[int, Rgb]]", sample.getcolors(area))
    return [colour for count, colour in nlargest(_MOST_FLAT, counted) if count > area * _FLAT_SHARE]


def _lacking(image: Image.Image, indexed: Image.Image) -> list[Rgb]:
    errors = ImageChops.difference(indexed.convert("RGB"), image)
    counts = errors.histogram()
    channels = [counts[start : start + 256] for start in (0, 256, 512)]
    if max(sum(channel[_OFF:]) for channel in channels) > _SHARE_OFF * image.width * image.height:
        least = _OFF
    elif any(any(channel[_FAR_OFF:]) for channel in channels):
        least = _FAR_OFF * 2 // 3
    else:
        return []
    wrong = errors.point(([0] * least + [255] * (256 - least)) * 3).convert("L")
    pixels = bytes(compress(image.tobytes(), wrong.convert("RGB").tobytes()))
    return _main_colours(Image.frombytes("RGB", (len(pixels) // 3, 1), pixels), _AT_A_TIME)


def _main_colours(image: Image.Image, most: int) -> list[Rgb]:
    reduced = image.quantize(most, Image.Quantize.FASTOCTREE).convert("RGB")
    return [colour for _, colour in cast("list[tuple[int, Rgb]]", reduced.getcolors(most))]
