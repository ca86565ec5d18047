"""The whole field: rows, Moper, marks and animations on the backdrop."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from dragonbee.drawing.canvas import Box, Canvas
from dragonbee.drawing.pixels import blend, is_smooth
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.characters.backdrop import backdrop, draw_dot, lane_colour
from dragonbee.moped.drawing.characters.marks import (
    draw_aim,
    draw_pointed,
    draw_rails,
    flag,
    write_on_picture,
)
from dragonbee.moped.drawing.characters.moper import draw_moper
from dragonbee.moped.drawing.characters.shapes import draw_shape, redraw_shape
from dragonbee.moped.drawing.colours import MopedColours, shape_colour
from dragonbee.moped.drawing.geometry import Geometry, Size
from dragonbee.moped.drawing.scene import Effect, Scene, is_flashing, mood_of, target_place
from dragonbee.moped.field import ROW_LENGTH, Field, Place, is_complete

_SPARKS = 18


class _Marks(NamedTuple):
    """How a row differs from one at rest."""

    aimed: bool = False
    hinted: bool = False
    in_flight: Collection[Place] = ()
    flashing: Collection[Place] = ()


def draw_field(
    canvas: Canvas, look: Look, scene: Scene, effects: Sequence[Effect] = (), now: float = 0.0
) -> Geometry:
    """Covers the canvas with the largest cross that fits, and returns the map that answers clicks."""
    geometry = Geometry.fitting(canvas.width, canvas.height, look.cell)
    if look.cell:
        # Only pictures need Pillow.
        from dragonbee.moped.drawing.pictures.field import paint_field
        from dragonbee.moped.drawing.pictures.marks import spells_shots

        canvas.show(Box(0, 0, canvas.width, canvas.height), paint_field(geometry, look, scene, effects, now))
        if not (scene.hidden or scene.field.finished or spells_shots()):
            write_on_picture(canvas, geometry, look, scene)
        return geometry
    field, moper = scene.field, scene.moper
    canvas.rows = _at_rest(geometry, look, () if scene.hidden else field.rows).copy().rows
    square = geometry.square(moper.x, moper.y)
    if scene.hidden:
        canvas.paste(square.x, square.y, _moper_on_floor(geometry.size, look, moper.facing, None, "asleep"))
        return geometry
    effects = [effect for effect in effects if now < effect.end]
    in_flight = {effect.place for effect in effects if effect.kind == "out"}
    aim = None if field.finished else moper.aim
    flashing = scene.warned if is_flashing(look, now) else ()
    for row in {aim, scene.hint, *(place.row for place in (*in_flight, *flashing))}:
        if row is not None:
            marks = _Marks(row == aim, row == scene.hint, in_flight, flashing)
            _draw_row(canvas, geometry, look, row, field.rows[row], marks)
    if not field.finished and not in_flight:
        draw_aim(canvas, geometry, look, scene)
        if scene.pointed is not None and scene.pointed != moper.aim:
            draw_pointed(canvas, geometry, look, scene, scene.pointed)
    if scene.hint is not None:
        flag(
            canvas, geometry.place(target_place(field, scene.hint)), "?", look.palette.of(MopedColours).accent
        )
    for place in scene.warned:
        flag(canvas, geometry.place(place), "!", look.palette.of(MopedColours).flash)
    for effect in effects:
        draw_effect(canvas, geometry, look, effect, field, now)
    arriving = any(effect.kind == "in" for effect in effects)
    mood = mood_of(field, effects)
    load = None if arriving else field.carried
    canvas.paste(square.x, square.y, _moper_on_floor(geometry.size, look, moper.facing, load, mood))
    return geometry


@lru_cache(maxsize=64)
def _moper_on_floor(size: Size, look: Look, facing: str, load: str | None, mood: str) -> Canvas:
    canvas = Canvas(size.lane, size.height, look.palette.of(MopedColours).floor)
    draw_moper(canvas, Box(0, 0, size.lane, size.height), look, facing, load, mood)
    return canvas


@lru_cache(maxsize=4)
def _at_rest(geometry: Geometry, look: Look, rows: tuple[str, ...]) -> Canvas:
    """The rows on the backdrop, which steering leaves as they are. Shared, so draw on a copy."""
    canvas = backdrop(geometry, look).copy()
    for row, shapes in enumerate(rows):
        _draw_row(canvas, geometry, look, row, shapes, None)
    return canvas


def _draw_row(
    canvas: Canvas, geometry: Geometry, look: Look, row: int, shapes: str, marks: _Marks | None
) -> None:
    """With marks, it goes over the row at rest. Without, it goes on the bare backdrop."""
    palette, colours = look.palette, look.palette.of(MopedColours)
    aimed, hinted, in_flight, flashing = marks or _Marks()
    paper = colours.aimed_lane if aimed else lane_colour(look, row)
    if is_complete(shapes) and is_smooth(palette):
        paper = blend(palette, paper, shape_colour(palette, shapes[0]), 0.22)
    if hinted and is_smooth(palette):
        paper = blend(palette, paper, colours.accent, 0.3)
    if marks or paper != lane_colour(look, row):
        canvas.fill(geometry.lane(row), paper)
        for depth in range(len(shapes), ROW_LENGTH * (not aimed)):
            draw_dot(canvas, geometry.place(Place(row, depth)), look, paper)
    if aimed and (palette.monochrome or colours.aimed_lane in (colours.lane, colours.other_lane)):
        draw_rails(canvas, geometry, look, row)
    for depth, letter in enumerate(shapes):
        place = Place(row, depth)
        if place not in in_flight:
            colour = colours.flash if place in flashing else None
            draw_shape(canvas, geometry.place(place), look, letter, colour, paper)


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
