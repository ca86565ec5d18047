"""Turns small SVG drawings into sprites, smooth or in a theme's own coarse pixels, and lays them on cells."""

from collections.abc import Iterable
from colorsys import hsv_to_rgb, rgb_to_hsv
from io import BytesIO
from math import ceil, floor
from typing import NamedTuple

import resvg_py
from PIL import Image, ImageChops
from PIL.PngImagePlugin import PngImageFile

from dragonbee.drawing.canvas import PICTURED, Box, Canvas
from dragonbee.drawing.picture import Picture, Sprite, Stamp, kept_to
from dragonbee.drawing.themes.colour import BLACK, WHITE, Colour, blend
from dragonbee.drawing.themes.look import Look
from dragonbee.drawing.themes.palette import Palette

_GRAINS_TO_A_FIGURE = 18


class Pen(NamedTuple):
    palette: Palette
    size: int
    """The pixels that 100 units of a drawing take."""
    grain: int
    """The side of a coarse pixel, or 0 for smooth drawing."""

    @classmethod
    def of(cls, palette: Palette, size: float) -> "Pen":
        coarse = palette.monochrome or palette.name.startswith("microbee")
        return cls(palette, max(round(size), 1), coarse * max(round(size / _GRAINS_TO_A_FIGURE), 1))

    def scaled(self, share: float) -> "Pen":
        return self._replace(size=max(round(self.size * share), 1))

    @property
    def hair(self) -> float:
        """The thinnest line, in units."""
        return 100 * (self.grain or 1) / self.size

    def draw(self, svg: str, across: float = 60, down: float = 60) -> Sprite:
        """What lies that many units either side of the origin. The sprite's place is from the origin."""
        grain = self.grain or 1
        x, y = ceil(across / self.hair), ceil(down / self.hair)
        document = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * x}" height="{2 * y}" fill="none" '
            f'stroke-linecap="round" stroke-linejoin="round" '
            f'shape-rendering="{"crispEdges" if self.grain else "auto"}">'
            f'<g transform="translate({x} {y}) scale({1 / self.hair})">{svg}</g></svg>'
        )
        image = PngImageFile(
            BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True)))
        )
        left, top, *_ = inked = image.getbbox() or (0, 0, 1, 1)
        return Sprite((left - x) * grain, (top - y) * grain, self.stamp(image.crop(inked)))

    def stamp(self, image: Image.Image) -> Stamp:
        """A coarse pen enlarges the image, keeps to the theme's colours, and hatches what is half clear."""
        if not self.grain:
            return Stamp(image)
        width, height = image.size
        lines = (b"\xd0\x50" * width)[:width] + (b"\x50\xd0" * width)[:width]
        thresholds = Image.frombytes("L", image.size, lines * (height // 2 + 1))
        solid = ImageChops.subtract(image.getchannel("A"), thresholds).point([0] + [255] * 255)
        if self.palette.allowed:
            image = kept_to(self.palette.allowed, image)
        image = image.convert("RGBA")
        image.putalpha(solid)
        return Stamp(image.resize((width * self.grain, height * self.grain), Image.Resampling.NEAREST))


def shade(colour: Colour, light: float = 0) -> str:
    """As SVG and Pillow write it, from black at -1 to white at 1."""
    return blend(colour, WHITE if light > 0 else BLACK, abs(light)).hex


def vivid(palette: Palette, colour: Colour) -> Colour:
    """A colour chosen for text is too dark or too pale for a glossy thing with an outline of its own."""
    if palette.allowed:
        return colour
    hue, saturation, value = rgb_to_hsv(*colour[:3])
    return Colour(*map(round, hsv_to_rgb(hue, saturation**0.7, (value + 2 * 255) / 3)))


def stops(colour: Colour, *lights: tuple[float, float]) -> str:
    """A gradient's stops, each an offset and a light."""
    return "".join(f'<stop offset="{at}" stop-color="{shade(colour, light)}"/>' for at, light in lights)


def at(sprite: Sprite, x: float, y: float) -> Sprite:
    return Sprite(sprite.x + floor(x), sprite.y + floor(y), sprite.stamp)


def pixels_of(box: Box, look: Look) -> Box:
    assert look.cell
    across, down = look.cell
    return Box(box.x * across, box.y * down, box.width * across, box.height * down)


def middle(box: Box) -> tuple[float, float]:
    return box.x + box.width / 2, box.y + box.height / 2


def overlay(canvas: Canvas, box: Box, look: Look, sprites: Iterable[Sprite]) -> None:
    """Sprites placed from the box's corner join the picture under the box, or make one on its paper."""
    if box.width <= 0 or box.height <= 0 or not Box(0, 0, canvas.width, canvas.height).holds(box.x, box.y):
        return
    for index, (under, picture) in reversed(list(enumerate(canvas.pictures))):
        if under.holds(box.x, box.y) and under.holds(box.x + box.width - 1, box.y + box.height - 1):
            x, y, *_ = pixels_of(box._replace(x=box.x - under.x, y=box.y - under.y), look)
            joined = (*picture.sprites, *(at(sprite, x, y) for sprite in sprites))
            canvas.pictures[index] = under, picture._replace(sprites=joined)
            canvas.fill(box, picture.background, PICTURED)
            return
    canvas.show(box, Picture(*pixels_of(box, look)[2:], canvas.rows[box.y][box.x].paper, tuple(sprites)))
