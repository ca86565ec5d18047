"""The animations, in pixels. A frame moves cached sprites, and sizes go in steps so that they are few."""

import math
from collections.abc import Iterator
from functools import lru_cache

from dragonbee.drawing.pen import Pen, at, shade
from dragonbee.drawing.picture import Sprite
from dragonbee.drawing.strokes import label
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.drawing.effects import Effect, is_flashing
from dragonbee.moped.drawing.pictures.marks import sparkle
from dragonbee.moped.drawing.pictures.moper import held, hold
from dragonbee.moped.drawing.pictures.plan import Plan
from dragonbee.moped.drawing.pictures.shapes import shape
from dragonbee.moped.field import ROW_LENGTH, Field, Place

_SHARDS = 10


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


def moving(plan: Plan, effect: Effect, field: Field, now: float) -> Iterator[Sprite]:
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


def _flight(plan: Plan, effect: Effect, progress: float) -> Sprite:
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
