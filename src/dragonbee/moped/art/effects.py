"""Animations. Each is a description and a start time; the state has already moved on beneath it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from dragonbee.art.canvas import Box, Canvas
from dragonbee.art.pixels import blend, has_shades
from dragonbee.moped.art.aim import flag
from dragonbee.moped.art.geometry import Geometry
from dragonbee.moped.art.scene import nearest_place, target_place
from dragonbee.moped.art.shapes import draw_shape, redraw_shape
from dragonbee.moped.changes import Change
from dragonbee.moped.colours import MopedColours, shape_colour
from dragonbee.moped.field import ROW_LENGTH, Field, Place, is_complete
from dragonbee.moped.game import Event
from dragonbee.moped.moper import Moper
from dragonbee.moped.rules import Shot
from dragonbee.moped.scoring import FULL_ROW_POINTS, WASTE_POINTS
from dragonbee.theming.look import Look

FLIGHT_SECONDS = 0.14
FLASH_SECONDS = 0.4
"""From one flash to the next, which keeps them under three a second."""
_SECONDS = {
    "in": FLIGHT_SECONDS,
    "out": FLIGHT_SECONDS,
    "burst": 0.55,
    "gleam": 0.7,
    "change": 4 * FLASH_SECONDS,
}
FINALE_SECONDS = 1.4
_SPARKS = 18


class Effect(NamedTuple):
    kind: str
    """A shape flies `in` or `out`, two `burst`, a full row has a `gleam`, or a shape has a `change`."""
    start: float
    place: Place
    letters: str
    moper: Moper
    points: int = 0

    @property
    def end(self) -> float:
        return self.start + _SECONDS[self.kind]

    def progress(self, now: float) -> float:
        return (now - self.start) / _SECONDS[self.kind]


def effects_of(event: Event, before: Field, moper: Moper, now: float) -> Iterator[Effect]:
    """What shows the event, given the field before it."""
    if isinstance(event, Change):
        place, row = event.place, before.rows[event.place.row]
        yield Effect("change", now, place, row[place.depth] + event.colour, moper)
        row = row[: place.depth] + event.colour + row[place.depth + 1 :]
    else:
        place, row, load = target_place(before, event.row), before.rows[event.row], before.carried or ""
        if event.shot in (Shot.TAKE, Shot.SWAP):
            yield Effect("in", now, nearest_place(before, event.row), row[-1], moper)
        if load:
            yield Effect("out", now, place, load + (row[-1] if event.shot is Shot.DESTROY else ""), moper)
        if event.shot is Shot.DESTROY:
            yield Effect("burst", now + FLIGHT_SECONDS, place, load + row[-1], moper, 2 * WASTE_POINTS)
            return
        row = row[: place.depth] + load
    if is_complete(row) and row != before.rows[place.row]:
        yield Effect("gleam", now + FLIGHT_SECONDS, place, row, moper, FULL_ROW_POINTS + before.level)


def finale(field: Field, moper: Moper, now: float) -> Iterator[Effect]:
    """A gleam that goes once round a sorted field, clockwise."""
    clockwise = (*range(8), *range(11, 7, -1), *range(15, 11, -1))
    for turn, row in enumerate(clockwise, 1):
        if shapes := field.rows[row]:
            start = now + (FINALE_SECONDS - _SECONDS["gleam"]) * turn / len(clockwise)
            yield Effect("gleam", start, Place(row, 0), shapes, moper)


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
    if not look.reduced_motion and (now - effect.start) % FLASH_SECONDS < FLASH_SECONDS / 2:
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
        if light > 0 and has_shades(palette):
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
