"""The whole field as a picture."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from dragonbee.drawing.canvas import Box
from dragonbee.drawing.pen import at, pixels_of
from dragonbee.drawing.picture import Picture, Sprite
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.colours import MopedColours, shape_colour
from dragonbee.moped.drawing.effects import Effect, is_flashing, mood_of
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.drawing.pictures import marks
from dragonbee.moped.drawing.pictures.arena import arena, tiles
from dragonbee.moped.drawing.pictures.effects import moving, restyled
from dragonbee.moped.drawing.pictures.moper import moper
from dragonbee.moped.drawing.pictures.plan import Plan, plan_of
from dragonbee.moped.drawing.pictures.shapes import shape
from dragonbee.moped.drawing.scene import Scene, target_place
from dragonbee.moped.field import Place, is_complete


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


def _in_play(plan: Plan, look: Look, scene: Scene, effects: list[Effect], now: float) -> Iterator[Sprite]:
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
def _at_rest(plan: Plan, rows: tuple[str, ...]) -> dict[Place, Sprite]:
    places = (
        (Place(row, depth), letter) for row, each in enumerate(rows) for depth, letter in enumerate(each)
    )
    return {place: at(shape(plan.pen, letter), *plan.place(place)) for place, letter in places}
