"""Chooses the set that a look shows, and draws its faces to suit a tile and its paper."""

from PIL import Image, ImageChops

from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.drawing.pictures.finish import enlarged, hardened, is_coarse, is_plain, rgba
from dragonbee.dragon.drawing.pictures.geometry import Shape
from dragonbee.dragon.drawing.pictures.pixel_faces import LEAST, pixel_face
from dragonbee.dragon.drawing.tilesets.drawing import faces, own_ground
from dragonbee.dragon.drawing.tilesets.library import DEFAULT
from dragonbee.dragon.tiles import Face
from dragonbee.drawing.picture import Sprite, Stamp
from dragonbee.drawing.themes.colour import BLACK, WHITE, Colour
from dragonbee.drawing.themes.look import Look

Quarters = tuple[int, ...]
"""Of a tile, counted in reading order."""

WHOLE: Quarters = (0, 1, 2, 3)

_PIXELS = "pixels"
_BRUSH_INDEXES = {0, 3}
_HARD_FROM = 112


def face_sprite(
    face: Face, shape: Shape, look: Look, paper: Colour | None, ink: Colour | None, seen: Quarters
) -> Sprite:
    """It can be named from the quarters that are `seen`.

    `paper` tints a set that has its own ground. With `ink`, the face is drawn in that alone.
    """
    tiles = _set_for(shape, look)
    # The clearest quarter lies opposite a covered one.
    clearest = next((quarter for quarter in seen if 3 - quarter not in seen), seen[0])
    if tiles == _PIXELS:
        corner = None if seen == WHOLE else clearest
        image = pixel_face(face, shape.dots, corner, look.palette, ink)
        return Sprite(0, 0, Stamp(enlarged(image, shape.grain)))
    x, y = (max(shape.width // 30, 1), max(shape.height // 36, 1))
    if is_coarse(look.palette):
        x = y = shape.grain * (2 if shape.dots[0] >= LEAST[0] else 1)
    image = _whole(tiles, face, shape.width - 2 * x, shape.height - 2 * y, look, ink is not None)
    if _needs_shrinking(tiles, seen):
        image, x, y = _shrunk(image, shape, seen, clearest)
    if ink is not None:
        image, mask = Image.new("RGBA", image.size, rgba(ink)), _inked(image, own_ground(look.tiles))
        image.putalpha(mask)
    elif paper is not None:
        image = ImageChops.multiply(image, Image.new("RGBA", image.size, rgba(paper)))
    if is_coarse(look.palette):
        image = hardened(image, look.palette.allowed, _HARD_FROM)
    return Sprite(x, y, Stamp(image))


def _set_for(shape: Shape, look: Look) -> str:
    """The player's choice, or else the one that suits the theme."""
    if look.tiles:
        return look.tiles
    if is_plain(look.palette):
        return "bold"
    if not is_coarse(look.palette):
        return DEFAULT
    return _PIXELS if shape.dots[0] >= LEAST[0] and shape.dots[1] >= LEAST[1] else "bold"


def _whole(tiles: str, face: Face, width: int, height: int, look: Look, one_ink: bool) -> Image.Image:
    colours = look.palette.of(DragonColours)
    if look.palette.monochrome or (one_ink and tiles == DEFAULT):
        # Gold is a ground for other inks, and would swallow them.
        colours = DragonColours._make([BLACK] * len(colours))._replace(face=WHITE, gold=WHITE)
    return faces(tiles, width, height, colours)[face]


def _needs_shrinking(tiles: str, seen: Quarters) -> bool:
    """Whether what is covered might be what names the face. In `bold`, any part may be."""
    if tiles == DEFAULT:
        return _BRUSH_INDEXES.isdisjoint(seen)
    return len(seen) < (4 if tiles == "bold" else 3)


def _shrunk(image: Image.Image, shape: Shape, seen: Quarters, quarter: int) -> tuple[Image.Image, int, int]:
    """The whole face within one quarter, and its place. The tile above leans over the left and upper ones."""
    image = image.crop(image.getbbox())
    right, lower = quarter % 2, quarter // 2
    width = shape.width // 2 - 2 - (shape.across if not right and quarter + 1 not in seen else 0)
    height = shape.height // 2 - 2 - (shape.down if not lower and quarter + 2 not in seen else 0)
    scale = min(width / image.width, height / image.height)
    size = max(round(image.width * scale), 1), max(round(image.height * scale), 1)
    x = shape.width - 1 - (width + size[0]) // 2 if right else 2 + (width - size[0]) // 2
    y = shape.height - 1 - (height + size[1]) // 2 if lower else 2 + (height - size[1]) // 2
    return image.resize(size, Image.Resampling.LANCZOS), x, y


def _inked(image: Image.Image, opaque: bool) -> Image.Image:
    """How far each pixel stands out from the ground."""
    grey = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")
    if not opaque:
        return grey.point([min(max(2 * (215 - level), 0), 255) for level in range(256)])
    counts = grey.histogram()
    ground = counts.index(max(counts))
    return grey.point([min(4 * abs(level - ground), 255) for level in range(256)])
