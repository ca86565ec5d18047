"""A tile set's faces, made to suit a theme's finish and the paper that they lie on."""

from PIL import Image, ImageChops, ImageDraw, ImageFont

from dragonbee.dragon.colours import DragonColours
from dragonbee.dragon.pictures.finish import enlarged, hardened, is_coarse, rgba
from dragonbee.dragon.pictures.geometry import Shape
from dragonbee.dragon.tiles import Face
from dragonbee.dragon.tilesets.drawing import faces, own_ground
from dragonbee.theming.colour import BLACK, WHITE, Colour
from dragonbee.theming.look import Look

_INDEX_INKS = {"b": "bamboo", "d": "dot", "c": "character", "w": "wind"}
_HARD_FROM = 120


def inset_of(shape: Shape) -> tuple[int, int]:
    """How far within the body's edge a face starts."""
    x, y = shape.grain
    return max(shape.width // 30 // x, 1) * x, max(shape.height // 36 // y, 1) * y


def drawn_face(face: Face, shape: Shape, look: Look, paper: Colour | None, ink: Colour | None) -> Image.Image:
    """`paper` tints a set that has its own ground. With `ink`, the face is drawn in that alone."""
    colours, coarse, (x, y) = look.palette.of(DragonColours), is_coarse(look.palette), inset_of(shape)
    width, height = shape.width - 2 * x + coarse * x, shape.height - 2 * y + coarse * y
    inks = DragonColours._make([BLACK] * len(colours))._replace(face=WHITE) if ink else colours
    image = faces(look.tiles, width, height, inks)[face]
    if coarse:
        image = image.resize((width // shape.grain[0], height // shape.grain[1]), Image.Resampling.BOX)
    if ink is not None:
        image, mask = Image.new("RGBA", image.size, rgba(ink)), _inked(image, own_ground(look.tiles))
        image.putalpha(mask)
    elif paper is not None:
        image = ImageChops.multiply(image, Image.new("RGBA", image.size, rgba(paper)))
    return enlarged(hardened(image, look.palette.allowed, _HARD_FROM), shape.grain) if coarse else image


def _inked(image: Image.Image, opaque: bool) -> Image.Image:
    """How far each pixel stands out from the ground."""
    grey = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")
    if not opaque:
        return ImageChops.invert(grey)
    counts = grey.histogram()
    ground = counts.index(max(counts))
    return grey.point([min(3 * abs(level - ground), 255) for level in range(256)])


def drawn_index(
    face: Face, shape: Shape, look: Look, paper: Colour, ink: Colour | None
) -> Image.Image | None:
    """A tab with the index, for a tile whose own is covered. The other tiles are known by any part."""
    if face[0] not in _INDEX_INKS or face in ("dr", "dg", "dw"):
        return None
    ink = ink or getattr(look.palette.of(DragonColours), _INDEX_INKS[face[0]])
    width, height = 4 * round(shape.height * 0.28), 4 * round(shape.height * 0.32)
    image = Image.new("RGBA", (width, height))
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(height * 0.85)
    draw.rounded_rectangle((0, 0, width - 1, height - 1), width // 4, rgba(ink))
    draw.text((width / 2, height / 2), face[1].upper(), rgba(paper), font, "mm", stroke_width=height // 32)
    image = image.reduce((4 * shape.grain[0], 4 * shape.grain[1]))
    return enlarged(hardened(image, (ink, paper)), shape.grain) if is_coarse(look.palette) else image
