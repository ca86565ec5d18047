"""What a theme makes of a picture: smooth or coarse, and the colour of each face."""

from functools import lru_cache

from PIL import Image

from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.drawing.pictures.geometry import Size
from dragonbee.drawing.picture import kept_to
from dragonbee.drawing.themes.colour import Colour, blend, contrast
from dragonbee.drawing.themes.palette import Palette

_FEW_COLOURS = 16
_LEAST_FOR_FEW_INKS = 0.6
_LEAST_FOR_ART = 3


def is_coarse(palette: Palette) -> bool:
    """So few colours suit hard pixels and hatching."""
    return 0 < len(palette.allowed) <= _FEW_COLOURS


def is_plain(palette: Palette) -> bool:
    """For low vision: large faces, and the whole difference between free and blocked on every layer."""
    return palette.name == "high-contrast"


def is_dark(paper: Colour) -> bool:
    """The suits' inks would not show on it."""
    return paper.luminance < 0.25


def rgba(colour: Colour) -> tuple[int, int, int, int]:
    return colour.red, colour.green, colour.blue, 255


@lru_cache(256)
def paper_and_ink(palette: Palette, height: float, free: bool, dim: bool) -> tuple[Colour, Colour | None]:
    """A face at a height from 0 to 1, and the one ink that it takes in place of the suits', if any."""
    colours = palette.of(DragonColours)
    dimmed, ink = dim and not free, colours.wind if is_dark(colours.face) else None
    if palette.monochrome:
        return colours.table, colours.face if free else colours.side
    if is_coarse(palette):
        paper = colours.face if free else colours.low_face
        faint = contrast(colours.character, paper) < _LEAST_FOR_ART
        if dimmed and faint:
            # It has one ink already, so only its paper is left to dim.
            return colours.side, palette.readable(colours.face, colours.side)
        return paper, colours.wind if dimmed or faint else ink
    lowness = 1 if is_plain(palette) else 1 - 0.35 * height**0.7
    paper = blend(colours.face, colours.low_face, 0 if free else lowness)
    return blend(paper, colours.edge, 0.3) if dimmed else paper, ink


def lit_paper_and_ink(palette: Palette, key: str) -> tuple[Colour, Colour | None]:
    """The same for a highlight, by its key in the theme."""
    colours = palette.of(DragonColours)
    if palette.monochrome:
        return colours.side if key in ("blocked", "twin") else colours.face, colours.table
    paper: Colour = getattr(colours, key)
    if key == "blocked" and not is_coarse(palette):
        paper = blend(paper, colours.face, 0.58)
    drowned = paper.luminance < _LEAST_FOR_FEW_INKS if is_coarse(palette) else is_dark(paper)
    return paper, palette.readable(colours.face, paper) if drowned else None


def hardened(image: Image.Image, colours: tuple[Colour, ...], cover: int = 128) -> Image.Image:
    """Each pixel becomes the nearest of the colours, or clear if it has less than `cover`."""
    hard = kept_to(colours, image).convert("RGBA")
    hard.putalpha(image.getchannel("A").point([0] * cover + [255] * (256 - cover)))
    return hard


def enlarged(image: Image.Image, grain: int) -> Image.Image:
    return image.resize((image.width * grain, image.height * grain), Image.Resampling.NEAREST)


def hatching(size: Size, period: int = 2, phase: int = 0) -> Image.Image:
    """A mask of slanting lines, which at the least period is a chequer."""
    line = (b"\xff" + bytes(period - 1)) * (size[0] // period + 2)
    starts = ((y + phase) % period for y in range(size[1]))
    return Image.frombytes("L", size, b"".join(line[start : start + size[0]] for start in starts))
