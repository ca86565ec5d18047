"""The whole field as a picture. Animations move cached sprites, whose sizes go in steps to be few."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from dragonbee.drawing.canvas import Box
from dragonbee.drawing.pen import Pen, at, pixels_of, shade
from dragonbee.drawing.picture import Picture, Sprite
from dragonbee.drawing.strokes import label
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.colours import MopedColours, shape_colour
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.drawing.pictures import marks
from dragonbee.moped.drawing.pictures.arena import FloorPlan, arena, plan_of, tiles
from dragonbee.moped.drawing.pictures.marks import sparkle
from dragonbee.moped.drawing.pictures.moper import held, hold, moper
from dragonbee.moped.drawing.pictures.shapes import shape
from dragonbee.moped.drawing.scene import Effect, Scene, is_flashing, mood_of, target_place
from dragonbee.moped.field import ROW_LENGTH, Field, Place, is_complete

_SHARDS = 10


def paint_field(
    geometry: Geometry, look: Look, scene: Scene, effects: Sequence[Effect] = (), now: float = 0.0
) -> Picture:
    """The floor is bare when the field is hidden or finished, since words are then written on it."""
    plan = plan_of(geometry, look)
    if scene.hidden:
        sprites = moper(plan.pen, *plan.stand(scene.moper), scene.moper.facing, None, "asleep")
    else:
        sprites = list(_in_play(plan, look, scene, [effect for effect in effects if now < effect.end], now))
    *_, width, height = pixels_of(Box(0, 0, geometry.width, geometry.height), look)
    return Picture(width, height, look.palette.of(MopedColours).background, (*arena(plan), *sprites))


def _in_play(
    plan: FloorPlan, look: Look, scene: Scene, effects: list[Effect], now: float
) -> Iterator[Sprite]:
    pen, field, colours = plan.pen, scene.field, look.palette.of(MopedColours)
    begun, kinds = [effect for effect in effects if effect.start <= now], {effect.kind for effect in effects}
    for lane, row in zip(plan.lanes, field.rows, strict=True):
        if is_complete(row):
            yield marks.lit_lane(pen, lane, shape_colour(look.palette, row[0]), 0.26, dashed=bool(pen.grain))
    if not field.finished:
        yield from tiles(plan)
        # To light the shapes behind the target too would double what a step sends.
        yield marks.lit_lane(pen, plan.way_to(target_place(field, scene.moper.aim)), colours.flash, 0.17)
    if scene.hint is not None:
        yield marks.lit_lane(pen, plan.lanes[scene.hint], colours.accent, 0.2, dashed=True)
    shapes: dict[Place, Sprite | None] = {
        place: shape(pen, letter, 1)
        for place in scene.warned
        if is_flashing(look, now)
        for letter in field.rows[place.row][place.depth : place.depth + 1]
    }
    for effect in begun:
        shapes |= restyled(pen, look, effect, field, now)
    yield from (sprite for place, sprite in _at_rest(plan, field.rows).items() if place not in shapes)
    yield from (at(sprite, *plan.place(place)) for place, sprite in shapes.items() if sprite)
    if not field.finished and "out" not in kinds:
        yield from marks.aim(plan, look, scene)
        if scene.pointed not in (None, scene.moper.aim):
            yield from marks.pointed(plan, look, scene, scene.pointed or 0)
    load = None if "in" in kinds else field.carried
    yield from moper(pen, *plan.stand(scene.moper), scene.moper.facing, load, mood_of(field, effects))
    if scene.hint is not None:
        yield at(marks.badge(pen, "?", colours.accent), *plan.place(target_place(field, scene.hint)))
    yield from (at(marks.badge(pen, "!", colours.red), *plan.place(place)) for place in scene.warned)
    for effect in begun:
        yield from moving(plan, effect, field, now)


@lru_cache(maxsize=4)
def _at_rest(plan: FloorPlan, rows: tuple[str, ...]) -> dict[Place, Sprite]:
    places = (
        (Place(row, depth), letter) for row, each in enumerate(rows) for depth, letter in enumerate(each)
    )
    return {place: at(shape(plan.pen, letter), *plan.place(place)) for place, letter in places}


def restyled(pen: Pen, look: Look, effect: Effect, field: Field, now: float) -> dict[Place, Sprite | None]:
    """The shapes that the effect draws in another way, or takes from their places."""
    place, letters = effect.place, effect.letters
    if effect.kind == "out":
        return {place: shape(pen, letters[1]) if letters[1:] else None}
    if effect.kind == "change" and _holds(field, effect) and is_flashing(look, now - effect.start):
        return {place: shape(pen, letters[0], 1)}
    if effect.kind == "gleam":
        return {each: shape(pen, letters[0], light * 0.75) for each, light in _wave(effect, field, now)}
    return {}


def moving(plan: FloorPlan, effect: Effect, field: Field, now: float) -> Iterator[Sprite]:
    """What the effect draws over the field."""
    pen, progress, (x, y) = plan.pen, effect.progress(now), plan.place(effect.place)
    if effect.kind in ("in", "out"):
        yield _flight(plan, effect, progress)
    elif effect.kind == "burst":
        yield from _burst(pen, x, y, effect.letters, progress)
    elif effect.kind == "gleam":
        for place, light in _wave(effect, field, now):
            yield at(at(sparkle(pen.scaled(0.7 * light)), -pen.size / 4, -pen.size / 4), *plan.place(place))
        x, y = plan.place(Place(effect.place.row, ROW_LENGTH - 1))
    elif _holds(field, effect):
        for side in (-0.42 * pen.size, 0.42 * pen.size):
            yield at(sparkle(pen.scaled(0.55)), x + side, y - 0.6 * side)
    if effect.points:
        colours = pen.palette.of(MopedColours)
        ink = colours.red if effect.points < 0 else colours.accent
        points = label(pen.scaled(0.6), f"{effect.points:+}", ink, colours.floor)
        yield at(points, x, y - pen.size * 0.3 * progress)


def _holds(field: Field, change: Effect) -> bool:
    row, depth = change.place
    return field.rows[row][depth : depth + 1] == change.letters[1]


def _wave(gleam: Effect, field: Field, now: float) -> Iterator[tuple[Place, float]]:
    """Light runs from the mouth of the row to the wall."""
    row, crest = gleam.place.row, ROW_LENGTH - gleam.progress(now) * (ROW_LENGTH + 2)
    for depth in range(len(gleam.letters) * (field.rows[row] == gleam.letters)):
        if (light := round(3 - 2.2 * abs(depth - crest)) / 3) > 0:
            yield Place(row, depth), light


def _flight(plan: FloorPlan, effect: Effect, progress: float) -> Sprite:
    x, y = plan.place(effect.place)
    held_x, held_y = hold(plan.pen, *plan.stand(effect.moper), effect.moper.facing)
    # It is already under way in the first frame, so that the key seems to answer at once.
    share = 0.2 + 0.8 * progress if effect.kind == "in" else 0.8 - 0.8 * progress
    sprite = (held if share > 0.6 else shape)(plan.pen, effect.letters[0])
    return at(sprite, x + (held_x - x) * share, y + (held_y - y) * share)


def _burst(pen: Pen, x: float, y: float, letters: str, progress: float) -> Iterator[Sprite]:
    if progress < 0.5:
        yield at(_shock(pen, int(progress * 10)), x, y)
    small = pen.scaled(0.42 - int(progress * 3) * 0.12)
    for shard in range(_SHARDS):
        # The golden angle scatters them evenly without lining them up.
        angle, reach = shard * 2.4, pen.size * (0.9 + shard % 3 * 0.3) * (1 - (0.9 - 0.9 * progress) ** 2)
        yield at(shape(small, letters[shard % 2]), x + math.cos(angle) * reach, y + math.sin(angle) * reach)


@lru_cache(maxsize=10)
def _shock(pen: Pen, step: int) -> Sprite:
    ink = shade(pen.palette.of(MopedColours).flash)
    ring = f'r="{22 + 17 * step}" stroke-width="{30 / (step + 1)}" opacity="{1 - step / 7}"'
    return pen.draw(f'<circle {ring} stroke="{ink}"/>', 100, 100)
