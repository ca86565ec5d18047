"""The empty cross with its walls. It is drawn once for each window and look."""

from functools import lru_cache

from dragonbee.core.rng import Rng
from dragonbee.drawing.canvas import Box, Canvas, Cell
from dragonbee.drawing.pixels import blend, draw_pixels, is_smooth, lit
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.field import ROW_LENGTH, ROWS, ROWS_IN_ARM, Place

_CELLS_TO_A_STAR = 70


def lane_colour(look: Look, row: int) -> Colour:
    return look.palette.of(MopedColours).other_lane if row % 2 else look.palette.of(MopedColours).lane


def draw_dot(canvas: Canvas, box: Box, look: Look, paper: Colour) -> None:
    """Marks an empty place."""
    palette = look.palette
    ink = blend(palette, palette.of(MopedColours).wall, paper, 0.35)
    canvas.put(box.x + box.width // 2, box.y + box.height // 2, [Cell(look.glyph("·", "."), ink, paper)])


def draw_stars(canvas: Canvas, look: Look) -> None:
    palette, rng = look.palette, Rng("stars")
    colours = palette.of(MopedColours)
    for _ in range(canvas.width * canvas.height // _CELLS_TO_A_STAR):
        x, y, nearness = rng.below(canvas.width), rng.below(canvas.height), rng.below(8)
        ink = blend(palette, colours.muted, canvas.rows[y][x].paper, 0.7 - nearness / 16)
        canvas.text(x, y, "+" if nearness == 7 else look.glyph("·", "."), ink)


@lru_cache(maxsize=4)
def backdrop(geometry: Geometry, look: Look) -> Canvas:
    """Shared between callers, so draw on a copy."""
    colours = look.palette.of(MopedColours)
    canvas = Canvas(geometry.width, geometry.height, colours.background)
    if geometry.size.height > 2 and look.palette.has_shades:
        draw_stars(canvas, look)
    (_draw_plain_walls if look.ascii else _draw_walls)(canvas, geometry, look)
    canvas.fill(geometry.floor, colours.floor)
    for x in range(ROWS_IN_ARM):
        for y in range(ROWS_IN_ARM):
            draw_dot(canvas, geometry.square(x, y), look, colours.floor)
    for row in range(ROWS):
        canvas.fill(geometry.lane(row), lane_colour(look, row))
        for depth in range(ROW_LENGTH):
            draw_dot(canvas, geometry.place(Place(row, depth)), look, lane_colour(look, row))
    return canvas


def _wall_thickness(geometry: Geometry) -> int:
    """In columns, and in half rows."""
    return max(geometry.size.height - 1, 1) if geometry.size.height < 4 else 3


def _bars(geometry: Geometry) -> tuple[Box, Box]:
    cross, floor = geometry.cross, geometry.floor
    return Box(floor.x, cross.y, floor.width, cross.height), Box(cross.x, floor.y, cross.width, floor.height)


def _draw_walls(canvas: Canvas, geometry: Geometry, look: Look) -> None:
    """Rings of pixels from the outside in, brightest near the middle of the cross."""
    palette, floor, cross = look.palette, geometry.floor, geometry.cross
    thickness = _wall_thickness(geometry)
    bevel = {1: (0.0,), 2: (0.2, -0.3), 3: (-0.15, 0.25, -0.4)}[thickness]
    glow = is_smooth(palette)
    middle_x, middle_y = floor.x + floor.width / 2, 2 * floor.y + floor.height

    # Ten steps of distance from the middle, as the letters of a picture.
    across = {
        x: _step(abs(x - middle_x) / cross.width) for x in range(cross.x - 3, cross.x + cross.width + 3)
    }
    down = {
        y: _step(abs(y - middle_y) / cross.height / 2)
        for y in range(2 * cross.y - 3, 2 * (cross.y + cross.height) + 3)
    }
    for reach, light in zip(range(thickness, 0, -1), bevel, strict=True):
        inks = {
            str(far): lit(palette, palette.of(MopedColours).wall, light + glow * (0.3 - 0.07 * far))
            for far in range(10)
        }
        for bar in _bars(geometry):
            left, right = bar.x - reach, bar.x + bar.width + reach - 1
            top, bottom = 2 * bar.y - reach, 2 * (bar.y + bar.height) + reach - 1
            for y in (top, bottom):
                line = "".join([max(across[x], down[y]) for x in range(left, right + 1)])
                draw_pixels(canvas, left, y, look, [line], inks)
            for x in (left, right):
                side = [max(across[x], down[y]) for y in range(top, bottom + 1)]
                draw_pixels(canvas, x, top, look, side, inks)


def _step(share: float) -> str:
    return str(min(int(18 * share), 9))


def _draw_plain_walls(canvas: Canvas, geometry: Geometry, look: Look) -> None:
    colours, floor = look.palette.of(MopedColours), geometry.floor
    for bar in _bars(geometry):
        canvas.fill(Box(bar.x - 1, bar.y, bar.width + 2, bar.height), colours.background, "|", colours.wall)
    for bar in _bars(geometry):
        for y in (bar.y - 1, bar.y + bar.height):
            canvas.text(bar.x - 1, y, f"+{'-' * bar.width}+", colours.wall)
    for x in (floor.x - 1, floor.x + floor.width):
        for y in (floor.y - 1, floor.y + floor.height):
            canvas.text(x, y, "+", colours.wall)
