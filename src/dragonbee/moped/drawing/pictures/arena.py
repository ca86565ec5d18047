"""What stands still: the floor plan in pixels, and its walls, sunken lanes and floor."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from dragonbee.drawing.canvas import Box
from dragonbee.drawing.pen import Pen, at, middle, pixels_of, shade, stops
from dragonbee.drawing.picture import Rect, Sprite
from dragonbee.drawing.themes.colour import Colour, blend
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.drawing.geometry import ARM_IN_SHAPES, Geometry
from dragonbee.moped.field import ROW_LENGTH, ROWS, ROWS_IN_ARM, Place, arm_of
from dragonbee.moped.moper import DIRECTIONS, STEPS, Moper

Point = tuple[float, float]
_HALF_MOPER = 0.8

_SHADOW = 0.4
_FINE = 3


class FloorPlan(NamedTuple):
    pen: Pen
    """A shape's place is 100 of its units."""
    wall: int
    floor: Box
    lanes: tuple[Box, ...]
    """Each without the wall at its end."""

    def square(self, x: int, y: int) -> Point:
        floor = self.floor
        return (
            floor.x + (x + 0.5) * floor.width / ROWS_IN_ARM,
            floor.y + (y + 0.5) * floor.height / ROWS_IN_ARM,
        )

    def stand(self, moper: Moper) -> Point:
        """The Moper is longer than its square, so it draws back from a row that it would partly hide."""
        (x, y), floor, half = self.square(moper.x, moper.y), self.floor, _HALF_MOPER * self.pen.size
        if moper.facing in ("left", "right"):
            return min(max(x, floor.x + half), floor.x + floor.width - half), y
        return x, min(max(y, floor.y + half), floor.y + floor.height - half)

    def way_to(self, place: Place) -> Box:
        """The part of a lane from its mouth to the far side of the place."""
        lane, (across, down) = self.lanes[place.row], STEPS[DIRECTIONS[arm_of(place.row)]]
        x, y = (
            side * place.depth // ROW_LENGTH for side in (lane.width * abs(across), lane.height * abs(down))
        )
        return Box(lane.x + x * (across < 0), lane.y + y * (down < 0), lane.width - x, lane.height - y)

    def place(self, place: Place) -> Point:
        lane, (across, down) = self.lanes[place.row], STEPS[DIRECTIONS[arm_of(place.row)]]
        (x, y), out = middle(lane), 0.5 - (place.depth + 0.5) / ROW_LENGTH
        return x + across * out * lane.width, y + down * out * lane.height


@lru_cache(maxsize=4)
def plan_of(geometry: Geometry, look: Look) -> FloorPlan:
    up, right = (pixels_of(geometry.lane(row), look) for row in (0, ROWS_IN_ARM))
    size = min(up.width, right.height, min(up.height, right.width) / ARM_IN_SHAPES)
    wall = max(round(size * (ARM_IN_SHAPES - ROW_LENGTH)), 1)

    def lane(row: int) -> Box:
        x, y, width, height = pixels_of(geometry.lane(row), look)
        across, down = STEPS[DIRECTIONS[arm_of(row)]]
        return Box(
            x + wall * (across < 0),
            y + wall * (down < 0),
            width - wall * abs(across),
            height - wall * abs(down),
        )

    return FloorPlan(
        Pen.of(look.palette, size), wall, pixels_of(geometry.floor, look), tuple(map(lane, range(ROWS)))
    )


@lru_cache(maxsize=3)
def arena(plan: FloorPlan) -> tuple[Sprite, ...]:
    pen, lanes, floor = plan.pen, plan.lanes, plan.floor
    colours = pen.palette.of(MopedColours)
    bars = (
        Box(floor.x, lanes[0].y, floor.width, floor.height + 2 * lanes[0].height),
        Box(lanes[-1].x, floor.y, floor.width + 2 * lanes[-1].width, floor.height),
    )
    grounds = [(lane, (colours.lane, colours.other_lane)[row % 2]) for row, lane in enumerate(lanes)]
    places = (plan.place(Place(row, depth)) for row in range(ROWS) for depth in range(ROW_LENGTH))
    return (
        walled(pen, plan.wall, bars, [*grounds, (floor, colours.floor)]),
        *(at(socket(pen), *place) for place in places),
        *(
            at(_post(pen), x, y)
            for x in (floor.x - plan.wall * 0.7, floor.x + floor.width + plan.wall * 0.7)
            for y in (floor.y - plan.wall * 0.7, floor.y + floor.height + plan.wall * 0.7)
        ),
    )


def walled(pen: Pen, wall: int, bars: Sequence[Box], grounds: Sequence[tuple[Box, Colour]]) -> Sprite:
    """A wall round the bars, lit from the top left, and the grounds that lie inside it."""
    colours, grain = pen.palette.of(MopedColours), pen.grain or 1
    left, top = min(bar.x for bar in bars) - wall, min(bar.y for bar in bars) - wall
    right, bottom = max(bar.x + bar.width for bar in bars), max(bar.y + bar.height for bar in bars)
    image = Image.new("RGBA", ((right + wall - left) // grain, (bottom + wall - top) // grain))
    draw, thick = ImageDraw.Draw(image), max(wall // grain, 1)

    def edges(box: Box, grown: int = 0) -> Rect:
        x, y = (box.x - left) // grain - grown, (box.y - top) // grain - grown
        far_x, far_y = (box.x + box.width - left) // grain, (box.y + box.height - top) // grain
        return x, y, max(far_x + grown - 1, x), max(far_y + grown - 1, y)

    _draw_wall(draw, pen, [edges(bar) for bar in bars], thick)
    if not pen.grain:
        _smooth_corners(image, pen, [edges(bar, thick) for bar in bars], thick)
    for box, colour in grounds:
        x, y, far_x, far_y = edges(box)
        draw.rectangle((x, y, far_x, far_y), shade(colour))
        if pen.grain:
            for dot in range(0, max(far_x - x, far_y - y), 3):
                draw.point([(min(x + dot, far_x), y), (x, min(y + dot, far_y))], shade(colours.wall))
        else:
            draw.line((x, far_y, x, y, far_x, y), shade(colour, -_SHADOW))
            draw.line((x + 1, far_y, far_x, far_y, far_x, y + 1), shade(colour, 0.07))
    if not pen.grain:
        _cast_shadow(image, [edges(bar) for bar in bars], thick)
    return Sprite(left, top, pen.stamp(image))


def _draw_wall(draw: ImageDraw.ImageDraw, pen: Pen, bars: Sequence[Rect], thick: int) -> None:
    wall = pen.palette.of(MopedColours).wall
    for ring in range(thick, 0, -1):
        # The wall is round, so its outer half catches the light on one side and its inner half on the other.
        slope = 2 * (ring - 0.5) / thick - 1
        for light, shift in ((-slope, 0), (slope, 1)):
            fill = shade(wall, 0.25 * light - 0.45 * slope**2 + max(0.55 - 1.2 * abs(light - 0.3), 0))
            if pen.grain:
                fill = shade(wall) + ("" if ring in (1, thick) else "80")
            for x, y, far_x, far_y in bars:
                draw.rounded_rectangle(
                    (x - ring, y - ring, far_x + ring - shift, far_y + ring - shift), ring, fill
                )


def _smooth_corners(image: Image.Image, pen: Pen, outsides: Sequence[Rect], thick: int) -> None:
    """Pillow's curves are jagged, and only the corners are worth drawing large and reducing."""
    large = Image.new("RGBA", (4 * thick * _FINE,) * 2)
    near, far = thick * _FINE, 3 * thick * _FINE - 1
    _draw_wall(ImageDraw.Draw(large), pen, [(near, near, far, far)], near)
    ring = large.reduce(_FINE)
    for left, top, right, bottom in outsides:
        for x, from_x in ((left, 0), (right + 1 - thick, 3 * thick)):
            for y, from_y in ((top, 0), (bottom + 1 - thick, 3 * thick)):
                image.paste(ring.crop((from_x, from_y, from_x + thick, from_y + thick)), (x, y))


def _cast_shadow(image: Image.Image, bars: Sequence[Rect], length: int) -> None:
    mask = Image.new("L", image.size)
    draw = ImageDraw.Draw(mask)
    for step in range(length + 1):
        for x, y, far_x, far_y in bars:
            dark = round(255 * _SHADOW * (1 - step / length) ** 1.5)
            draw.rectangle((min(x + step, far_x), min(y + step, far_y), far_x, far_y), dark)
    image.paste((0, 0, 0, 255), mask=mask)


@lru_cache(maxsize=3)
def tiles(plan: FloorPlan) -> tuple[Sprite, ...]:
    """The Moper's sixteen squares."""
    pen, colours = plan.pen, plan.pen.palette.of(MopedColours)
    x, y = (50 * side / ROWS_IN_ARM / pen.size - 4 for side in plan.floor[2:])
    face = blend(colours.floor, colours.wall, 0.13)
    plate = f'x="{-x}" y="{-y}" width="{2 * x}" height="{2 * y}" rx="12"'
    tile = socket(pen)
    if not pen.grain:
        edge = shade(blend(colours.floor, colours.wall, 0.34))
        tile = pen.draw(
            f'<rect {plate} fill="{shade(face)}" stroke="{edge}" stroke-width="2"/>', x + 4, y + 4
        )
    return tuple(at(tile, *plan.square(x, y)) for x in range(ROWS_IN_ARM) for y in range(ROWS_IN_ARM))


@lru_cache(maxsize=8)
def socket(pen: Pen) -> Sprite:
    """Marks an empty place."""
    wall = shade(pen.palette.of(MopedColours).wall)
    if pen.grain:
        return pen.draw(f'<rect width="{pen.hair}" height="{pen.hair}" fill="{wall}"/>')
    return pen.draw(
        f'<circle cy="2.5" r="11" fill="{wall}" opacity=".5"/><circle r="11" fill="#000" opacity=".3"/>'
    )


@lru_cache(maxsize=4)
def _post(pen: Pen) -> Sprite:
    colours = pen.palette.of(MopedColours)
    if pen.grain:
        return pen.draw(
            f'<circle r="20" fill="{shade(colours.wall)}"/><circle r="9" fill="{shade(colours.accent)}"/>'
        )
    lights = (0, 0.65), (0.5, 0), (1, -0.45)
    return pen.draw(
        "".join(
            f'<radialGradient id="r{r}" cx=".35" cy=".3" r=".8">{stops(colour, *lights)}</radialGradient>'
            f'<circle r="{r}" fill="url(#r{r})" '
            f'stroke="{shade(colours.wall, -0.55)}" stroke-width="2"/>'
            for colour, r in ((colours.wall, 21), (colours.accent, 11))
        )
    )
