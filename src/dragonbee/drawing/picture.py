"""A picture in real pixels, as a list of sprites. Two such lists show what changed without drawing either."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from dragonbee.drawing.themes.colour import Colour

Rect = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels, as Pillow has them."""


@dataclass(frozen=True, eq=False)
class Stamp:
    """An RGBA image that never changes. It is compared by identity, so a painter must cache its stamps."""

    image: Image.Image


class Sprite(NamedTuple):
    x: int
    y: int
    stamp: Stamp

    @property
    def rect(self) -> Rect:
        width, height = self.stamp.image.size
        return self.x, self.y, self.x + width, self.y + height


class Picture(NamedTuple):
    width: int
    height: int
    background: Colour
    sprites: tuple[Sprite, ...]
    """From the back to the front."""

    def render(self, rect: Rect | None = None) -> Image.Image:
        """All of it, or a part, in RGB."""
        left, top, right, bottom = rect or (0, 0, self.width, self.height)
        image = Image.new("RGB", (right - left, bottom - top), self.background[:3])
        for x, y, stamp in self.sprites:
            if x < right and y < bottom and x + stamp.image.width > left and y + stamp.image.height > top:
                image.paste(stamp.image, (x - left, y - top), stamp.image)
        return image

    def changes_since(self, before: "Picture") -> Iterator[Rect]:
        if before[:3] != self[:3]:
            yield 0, 0, self.width, self.height
        elif before.sprites is not self.sprites:
            yield from (sprite.rect for sprite in set(before.sprites) ^ set(self.sprites))


def kept_to(colours: Iterable[Colour], image: Image.Image) -> Image.Image:
    """In RGB, with each pixel made the nearest of the colours."""
    swatch = Image.new("P", (1, 1))
    swatch.putpalette([channel for colour in colours for channel in colour[:3]])
    return image.convert("RGB").quantize(palette=swatch, dither=Image.Dither.NONE).convert("RGB")
