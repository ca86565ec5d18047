"""A tile set's faces, made to suit a theme's finish and the paper that they lie on."""

from PIL import Image, ImageChops, ImageDraw, ImageFont

from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.drawing.pictures.finish import enlarged, hardened, is_coarse, rgba
from dragonbee.dragon.drawing.pictures.geometry import Shape
from dragonbee.dragon.drawing.tilesets.drawing import faces, own_ground
from dragonbee.dragon.drawing.tilesets.library import DEFAULT
from dragonbee.dragon.tiles import Face
from dragonbee.drawing.themes.colour import BLACK, WHITE, Colour
from dragonbee.drawing.themes.look import Look

_INDEX_INKS = {"b": "bamboo", "d": "dot", "c": "character", "w": "wind"}
_HARD_FROM = 112
_DOTS_FOR_BRUSHWORK = 30


def set_for(shape: Shape, look: Look) -> str:
    """The usual set gives way to the bold one where coarse pixels would blot it."""
    tiles = look.tiles or DEFAULT
    blotted = is_coarse(look.palette) and shape.height < _DOTS_FOR_BRUSHWORK * shape.grain[1] + 6
    return "bold" if tiles == DEFAULT and blotted else tiles


def inset_of(shape: Shape) -> tuple[int, int]:
    """How far within the body's edge a face starts."""
    x, y = shape.grain
    return max(shape.width // (30 if x == y else 14) // x, 1) * x, max(shape.height // 36 // y, 1) * y


def drawn_face(face: Face, shape: Shape, look: Look, paper: Colour | None, ink: Colour | None) -> Image.Image:
    """`paper` tints a set that has its own ground. With `ink`, the face is drawn in that alone."""
    colours, coarse, (x, y) = look.palette.of(DragonColours), is_coarse(look.palette), inset_of(shape)
    width, height = (
        shape.width - 2 * x + coarse * shape.grain[0],
        shape.height - 2 * y + coarse * shape.grain[1],
    )
    inks = (
        DragonColours._make([BLACK] * len(colours))._replace(face=WHITE)
        if look.palette.monochrome
        else colours
    )
    image = faces(set_for(shape, look), width, height, inks)[face]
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
        return grey.point([min(max(2 * (215 - level), 0), 255) for level in range(256)])
    counts = grey.histogram()
    ground = counts.index(max(counts))
    return grey.point([min(4 * abs(level - ground), 255) for level in range(256)])


def drawn_index(
    face: Face, shape: Shape, look: Look, paper: Colour, ink: Colour | None
) -> Image.Image | None:
    """A tab with the index, for a tile that is partly covered. Those without one are known by any part."""
    if face[0] not in _INDEX_INKS or face in ("dr", "dg", "dw"):
        return None
    ink = ink or getattr(look.palette.of(DragonColours), _INDEX_INKS[face[0]])
    share = 0.42 if is_coarse(look.palette) else 0.33
    width, height = 4 * round(shape.height * share * 0.85), 4 * round(shape.height * share)
    image = Image.new("RGBA", (width, height))
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(height * 0.9)
    draw.rounded_rectangle((0, 0, width - 1, height - 1), width // 4, rgba(ink))
    draw.text((width / 2, height / 2), face[1].upper(), rgba(paper), font, "mm", stroke_width=height // 32)
    image = image.reduce((4 * shape.grain[0], 4 * shape.grain[1]))
    return enlarged(hardened(image, (ink, paper)), shape.grain) if is_coarse(look.palette) else image
