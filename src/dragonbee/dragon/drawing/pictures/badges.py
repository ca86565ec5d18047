"""The small signs on highlighted tiles, which tell them apart without colour."""

from PIL import Image, ImageDraw, ImageFont

from dragonbee.dragon.drawing.pictures.finish import rgba
from dragonbee.drawing.themes.colour import Colour

_Points = tuple[float, ...]

_PAD = 96
_STROKES: dict[str, tuple[_Points, ...]] = {
    "selected": ((27, 50, 42, 66, 69, 32),),
    "twin": ((28, 35, 68, 35), (28, 61, 68, 61)),
    "refused": ((31, 31, 65, 65), (65, 31, 31, 65)),
    "blocked": ((26, 48, 70, 48),),
}
_STAR = (48, 13, 57, 36, 82, 38, 63, 54, 69, 78, 48, 65, 27, 78, 33, 54, 14, 38, 39, 36)
_POINTER = (48, 2, 95, 84, 1, 84)
_INSIDE_POINTER = (48, 24, 76, 73, 20, 73)


def badge(name: str, size: tuple[int, int], ground: Colour, sign: Colour) -> Image.Image:
    """The cursor's is a pointer, and the others are discs."""
    image = Image.new("RGBA", (_PAD, _PAD))
    draw = ImageDraw.Draw(image)
    if name == "cursor":
        draw.polygon(_POINTER, rgba(ground))
        draw.polygon(_INSIDE_POINTER, rgba(sign))
    else:
        draw.ellipse((0, 0, _PAD - 1, _PAD - 1), rgba(ground), rgba(sign), 5)
    if name == "hint":
        draw.polygon(_STAR, rgba(sign))
    for stroke in _STROKES.get(name, ()):
        draw.line(stroke, rgba(sign), 15, "curve")
    return image.resize(size, Image.Resampling.BOX)


def keycap(label: str, height: int, ground: Colour, sign: Colour) -> Image.Image:
    font = ImageFont.load_default(_PAD * 0.84)
    width = max(round(font.getlength(label)) + 26, 80)
    image = Image.new("RGBA", (width, _PAD))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, width - 1, _PAD - 1), 22, rgba(ground), rgba(sign), 4)
    baseline = 64 if label[-1] in "gjpqy" else 75
    draw.text((width / 2, baseline), label, rgba(sign), font, "ms", stroke_width=2)
    if label == "l":
        # The font's is a bare stroke, which could be a 1 or an I.
        draw.line((width / 2, baseline - 4, width / 2 + 20, baseline - 4), rgba(sign), 10)
    return image.resize((round(height * width / _PAD), height), Image.Resampling.LANCZOS)
