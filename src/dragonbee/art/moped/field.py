"""The whole field: rows, Moper, marks and animations on the backdrop."""

from collections.abc import Sequence

from dragonbee.art.canvas import Canvas
from dragonbee.art.moped.aim import draw_aim, draw_pointed, draw_rails, flag
from dragonbee.art.moped.backdrop import backdrop, draw_dot, lane_colour
from dragonbee.art.moped.effects import FLASH_SECONDS, Effect, draw_effect
from dragonbee.art.moped.geometry import Geometry
from dragonbee.art.moped.inks import blend, is_smooth, shape_colour
from dragonbee.art.moped.moper import draw_moper
from dragonbee.art.moped.scene import Scene, target_place
from dragonbee.art.moped.shapes import draw_shape
from dragonbee.moped.field import ROW_LENGTH, Place, is_complete
from dragonbee.theming.look import Look

_MOODS = {"burst": "hurt", "gleam": "glad"}


def draw_field(
    canvas: Canvas, look: Look, scene: Scene, effects: Sequence[Effect] = (), now: float = 0.0
) -> Geometry:
    """Covers the canvas with the largest cross that fits, and returns the map that answers clicks."""
    geometry = Geometry.fitting(canvas.width, canvas.height)
    canvas.rows = backdrop(geometry, look).copy().rows
    field, moper = scene.field, scene.moper
    square = geometry.square(moper.x, moper.y)
    if scene.hidden:
        canvas.fill(square, look.palette.moped.floor)
        draw_moper(canvas, square, look, moper.facing, None, "asleep")
        return geometry
    effects = [effect for effect in effects if now < effect.end]
    in_flight = {effect.place for effect in effects if effect.kind == "out"}
    for row in range(len(field.rows)):
        _draw_row(canvas, geometry, look, scene, row, in_flight, now)
    if not field.finished and not in_flight:
        draw_aim(canvas, geometry, look, scene)
        if scene.pointed is not None and scene.pointed != moper.aim:
            draw_pointed(canvas, geometry, look, scene, scene.pointed)
    if scene.hint is not None:
        flag(canvas, geometry.place(target_place(field, scene.hint)), "?", look.palette.moped.accent)
    for place in scene.warned:
        flag(canvas, geometry.place(place), "!", look.palette.moped.flash)
    for effect in effects:
        draw_effect(canvas, geometry, look, effect, field, now)
    arriving = any(effect.kind == "in" for effect in effects)
    moods = [_MOODS[effect.kind] for effect in effects if effect.kind in _MOODS]
    mood = "glad" if field.finished else moods[-1] if moods else "awake"
    canvas.fill(square, look.palette.moped.floor)
    draw_moper(canvas, square, look, moper.facing, None if arriving else field.carried, mood)
    return geometry


def _draw_row(
    canvas: Canvas, geometry: Geometry, look: Look, scene: Scene, row: int, in_flight: set[Place], now: float
) -> None:
    palette, shapes = look.palette, scene.field.rows[row]
    colours = palette.moped
    aimed = row == scene.moper.aim and not scene.field.finished
    paper = colours.aimed_lane if aimed else lane_colour(look, row)
    if is_complete(shapes) and is_smooth(palette):
        paper = blend(palette, paper, shape_colour(palette, shapes[0]), 0.22)
    if row == scene.hint and is_smooth(palette):
        paper = blend(palette, paper, colours.accent, 0.3)
    if paper != lane_colour(look, row):
        canvas.fill(geometry.lane(row), paper)
        for depth in range(len(shapes), ROW_LENGTH * (not aimed)):
            draw_dot(canvas, geometry.place(Place(row, depth)), look, paper)
    if aimed and (palette.monochrome or colours.aimed_lane in (colours.lane, colours.other_lane)):
        draw_rails(canvas, geometry, look, row)
    alarmed = not look.reduced_motion and now % FLASH_SECONDS < FLASH_SECONDS / 2
    for depth, letter in enumerate(shapes):
        place = Place(row, depth)
        if place not in in_flight:
            colour = colours.flash if alarmed and place in scene.warned else None
            draw_shape(canvas, geometry.place(place), look, letter, colour)
