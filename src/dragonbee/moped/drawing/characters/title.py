"""The scenery of the title and Options screens."""

from functools import lru_cache

from dragonbee.drawing.canvas import Box, Canvas, first_fitting
from dragonbee.drawing.pixels import blend, is_smooth
from dragonbee.drawing.themes.look import Look
from dragonbee.language import tr
from dragonbee.moped.drawing.characters.backdrop import draw_stars
from dragonbee.moped.drawing.characters.lettering import (
    LOGO_HEIGHT,
    LOGO_WIDTH,
    draw_logo,
    draw_small,
    logo_colours,
    small_width,
)
from dragonbee.moped.drawing.characters.moper import draw_moper
from dragonbee.moped.drawing.characters.shapes import draw_shape
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.drawing.geometry import LARGE, MEDIUM, SMALL
from dragonbee.moped.field import COLOURS


def logo_scale(width: int, height: int) -> int:
    return 2 if width >= 2 * LOGO_WIDTH + 4 and height >= 38 else 1


def logo_box(width: int, height: int) -> Box:
    """Placed so that the logo and what stands under it sit in the middle."""
    scale = logo_scale(width, height)
    top = max((height - (LOGO_HEIGHT + 5) * scale - 11) // 2, 1)
    return Box((width - LOGO_WIDTH * scale) // 2, top, LOGO_WIDTH * scale, LOGO_HEIGHT * scale)


@lru_cache(maxsize=2)
def sky(width: int, height: int, look: Look) -> Canvas:
    """Stars over a glow that rises from the foot of the screen in steps."""
    palette, colours = look.palette, look.palette.of(MopedColours)
    canvas = Canvas(width, height, colours.background)
    if is_smooth(palette):
        for y in range(height):
            glow = blend(palette, colours.floor, colours.aimed_lane, (y / height) ** 2.5)
            canvas.fill(Box(0, y, width, 1), glow)
    draw_stars(canvas, look)
    return canvas


@lru_cache(maxsize=2)
def scenery(width: int, height: int, look: Look, turn: int = 0) -> Canvas:
    """The sky and the logo, its colours moved along by `turn`. Shared between callers, so draw on a copy."""
    if look.cell:
        # Only pictures need Pillow.
        from dragonbee.moped.drawing.pictures.scenery import paint_scenery

        canvas, box = Canvas(width, height, look.palette.ui.background), logo_box(width, height)
        box = box._replace(x=max(box.x, 0), width=min(box.width, width))
        canvas.show(Box(0, 0, width, height), paint_scenery(width, height, look, box))
        return canvas
    canvas, box = sky(width, height, look).copy(), logo_box(width, height)
    if width >= LOGO_WIDTH:
        draw_logo(canvas, box.x, box.y, look, logo_scale(width, height), turn)
    else:
        draw_small(
            canvas, (width - small_width("MOPED")) // 2, box.y + 2, look, "MOPED", logo_colours(look, turn)
        )
    return canvas


def title_picture(width: int, height: int, look: Look, turn: int) -> tuple[Canvas, int]:
    """All of the title screen but its prompt, and the row for that. Shared, so draw on a copy."""
    # Translators: at most 42 cells.
    motto = first_fitting(width - 2, tr("Moped: sort the shapes, waste none"), "Moped")
    credit = tr("After the 1998 Amiga game by Marcus Johansson")
    # Translators: for a narrow window. At most 42 cells.
    shorter = tr("After the Amiga game by Marcus Johansson")
    credit = first_fitting(width - 2, credit, shorter, tr("after Marcus Johansson"))
    return _title_picture(width, height, look, turn, motto, credit)


@lru_cache(maxsize=len(COLOURS))
def _title_picture(
    width: int, height: int, look: Look, turn: int, motto: str, credit: str
) -> tuple[Canvas, int]:
    canvas, colours = scenery(width, height, look, turn).copy(), look.palette.of(MopedColours)
    logo, scale = logo_box(width, height), logo_scale(width, height)
    y = logo.y + logo.height + scale - 1
    canvas.centred(y, f" {motto} ", colours.text, bold=True)
    y = _draw_parade(canvas, y + 2 * scale + 1, look, turn) + scale
    canvas.centred(min(y + 2 * scale + 1, height - 1), f" {credit} ", colours.muted)
    return canvas, y


def _draw_parade(canvas: Canvas, y: int, look: Look, turn: int) -> int:
    """The Moper faces the five shapes. Returns the row after them."""
    small = look.ascii or (canvas.width < LOGO_WIDTH and not look.cell)
    size = SMALL if small else LARGE if canvas.height >= 24 else MEDIUM
    if look.cell:
        # Only pictures need Pillow.
        from dragonbee.drawing.pen import overlay
        from dragonbee.moped.drawing.pictures.scenery import parade

        box = Box(0, y - 1, canvas.width, size.height + 2)
        overlay(canvas, box, look, parade(look, box, turn))
        return box.y + box.height
    pitch = size.width + size.gap
    x = (canvas.width - size.lane - 4 - pitch * len(COLOURS)) // 2 + 1
    paper = look.palette.of(MopedColours).floor
    canvas.fill(Box(0, y - 1, canvas.width, size.height + 2), paper)
    for line, rule in ((y - 1, look.glyph("▔", "-", "─")), (y + size.height, look.glyph("▁", "-", "─"))):
        canvas.fill(Box(0, line, canvas.width, 1), paper, rule, look.palette.of(MopedColours).wall)
    draw_moper(canvas, Box(x, y, size.lane, size.height), look, "right", None)
    for index, letter in enumerate(COLOURS):
        draw_shape(canvas, Box(x + size.lane + 4 + index * pitch, y, size.width, size.height), look, letter)
    return y + size.height + 1
