"""The animations, in cells."""

import math

from dragonbee.drawing.canvas import Box, Canvas
from dragonbee.drawing.pixels import blend
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.characters.aim import flag
from dragonbee.moped.drawing.characters.shapes import draw_shape, redraw_shape
from dragonbee.moped.drawing.colours import MopedColours, shape_colour
from dragonbee.moped.drawing.effects import Effect, is_flashing
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.field import ROW_LENGTH, Field, Place

_SPARKS = 18


def draw_effect(
    canvas: Canvas, geometry: Geometry, look: Look, effect: Effect, field: Field, now: float
) -> None:
    progress, box = effect.progress(now), geometry.place(effect.place)
    if not 0 <= progress < 1:
        return
    if effect.kind == "change":
        _draw_change(canvas, box, look, effect, field, now)
    elif effect.kind == "burst":
        _draw_burst(canvas, box, look, effect, progress)
    elif effect.kind == "gleam":
        _draw_gleam(canvas, geometry, look, effect, field, progress)
    else:
        _draw_flight(canvas, geometry, look, effect, progress)


def _draw_flight(canvas: Canvas, geometry: Geometry, look: Look, effect: Effect, progress: float) -> None:
    box = geometry.place(effect.place)
    if doomed := effect.letters[1:]:
        redraw_shape(canvas, box, look, doomed)
    square = geometry.square(effect.moper.x, effect.moper.y)
    # It is already under way in the first frame, so that the key seems to answer at once.
    share = 0.2 + 0.8 * progress if effect.kind == "in" else 0.8 - 0.8 * progress
    x = round(box.x + (square.x + geometry.size.margin - box.x) * share)
    y = round(box.y + (square.y - box.y) * share)
    colours = look.palette.of(MopedColours)
    paper = colours.floor if geometry.floor.holds(x + box.width // 2, y) else colours.aimed_lane
    draw_shape(canvas, Box(x, y, box.width, geometry.size.height), look, effect.letters[0], paper=paper)


def _draw_change(canvas: Canvas, box: Box, look: Look, effect: Effect, field: Field, now: float) -> None:
    """The old outline flashes over the new shape. With reduced motion, steady marks point to it instead."""
    place, colours = effect.place, look.palette.of(MopedColours)
    if field.rows[place.row][place.depth : place.depth + 1] != effect.letters[1]:
        return
    if is_flashing(look, now - effect.start):
        redraw_shape(canvas, box, look, effect.letters[0], colours.flash)
    flag(canvas, box, "*", colours.flash)


def _draw_burst(canvas: Canvas, box: Box, look: Look, effect: Effect, progress: float) -> None:
    palette = look.palette
    middle_x, middle_y = box.x + box.width // 2, box.y + box.height // 2
    sparks = look.glyph("█▓▪*·", "#@*+.", "█▓■*·")
    for spark in range(_SPARKS if box.height > 1 else _SPARKS // 2):
        # The golden angle scatters the sparks evenly without lining them up.
        angle, reach = spark * 2.4, (0.5 + spark % 3 * 0.35) * (0.25 + progress) ** 0.7
        x = middle_x + round(math.cos(angle) * reach * (box.width + 2))
        y = middle_y + round(math.sin(angle) * reach * box.height + progress**2 - 0.4)
        glyph = sparks[min(int(progress * len(sparks) + spark % 2 * 0.7), len(sparks) - 1)]
        canvas.text(x, y, glyph, shape_colour(palette, effect.letters[spark % 2]), bold=True)
    _draw_points(canvas, box, look, effect.points)


def _draw_gleam(
    canvas: Canvas, geometry: Geometry, look: Look, effect: Effect, field: Field, progress: float
) -> None:
    """A wave of light runs from the mouth of the row to the wall."""
    palette, row, letter = look.palette, effect.place.row, effect.letters[0]
    if field.rows[row] != effect.letters:
        return
    crest = ROW_LENGTH - progress * (ROW_LENGTH + 2)
    for depth in range(len(effect.letters)):
        light, box = round(4 - 3 * abs(depth - crest)) / 4, geometry.place(Place(row, depth))
        if light > 0 and palette.has_shades:
            redraw_shape(
                canvas,
                box,
                look,
                letter,
                blend(palette, shape_colour(palette, letter), palette.of(MopedColours).flash, light),
            )
        if light > 0.5:
            flag(canvas, box, "+", palette.of(MopedColours).flash)
    if effect.points:
        _draw_points(canvas, geometry.place(Place(row, ROW_LENGTH - 1)), look, effect.points)


def _draw_points(canvas: Canvas, box: Box, look: Look, points: int) -> None:
    colours, text = look.palette.of(MopedColours), f"{points:+}"
    ink = colours.red if points < 0 else colours.accent
    canvas.text(box.x + (box.width - len(text)) // 2, box.y + box.height // 2, text, ink, colours.floor, True)
