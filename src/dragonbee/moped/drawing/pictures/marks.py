"""Marks on the field: the lit row, the beam, what fire would do, a hint and warnings."""

from collections.abc import Iterator
from functools import lru_cache

from PIL import Image, ImageDraw

from dragonbee.drawing.canvas import Box
from dragonbee.drawing.pen import Pen, at, shade
from dragonbee.drawing.picture import Sprite
from dragonbee.drawing.strokes import has_strokes, label, strokes
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.drawing.pictures.arena import FloorPlan, Point
from dragonbee.moped.drawing.pictures.shapes import ghost
from dragonbee.moped.drawing.scene import Scene, at_mouth, shot_colour, squares_ahead, target_place
from dragonbee.moped.drawing.words import shot_word
from dragonbee.moped.field import ROW_LENGTH, Place
from dragonbee.moped.moper import DIRECTIONS
from dragonbee.moped.rules import Refusal, Shot, shot_at

_BRACKETS = "M-54 -28V-50H-32M32 -50H54V-28M54 28V50H32M-32 50H-54V28"
_TARGETS = {
    Shot.TAKE: _BRACKETS,
    Shot.JOIN: _BRACKETS,
    Shot.SWAP: "M-54 30V-30M-65 -17L-54 -32L-43 -17M54 -30V30M43 17L54 32L65 17",
    Shot.DESTROY: "M-56 -48L-34 -29M56 -48L34 -29M56 48L34 29M-56 48L-34 29M-64 0H-48M64 0H48",
    Refusal.SAME_ARM: "M-48 0A48 48 0 0 1 48 0A48 48 0 0 1 -48 0M-34 34L34 -34",
}
_LEAST_WORD = 10
"""In pixels. Below this a word could not be read."""


def lit_lane(pen: Pen, lane: Box, colour: Colour, strength: float, dashed: bool = False) -> Sprite:
    return at(_light(pen, lane.width, lane.height, colour, strength, dashed), lane.x, lane.y)


@lru_cache(maxsize=32)
def _light(pen: Pen, width: int, height: int, colour: Colour, strength: float, dashed: bool) -> Sprite:
    grain = pen.grain or 1
    width, height = max(width // grain, 1), max(height // grain, 1)
    wash = (*colour[:3], 0 if pen.grain else round(255 * strength))
    image, line = Image.new("RGBA", (width, height), wash), 1 if pen.grain else max(pen.size // 24, 1)
    draw = ImageDraw.Draw(image)
    draw.rectangle(
        (0, 0, width - 1, height - 1), outline=(*colour[:3], 255 if pen.grain else 190), width=line
    )
    for gap in range(4 * line, max(width, height) * dashed, 8 * line):
        draw.rectangle((gap, 0, gap + 3 * line, height), wash)
        draw.rectangle((0, gap, width, gap + 3 * line), wash)
    return Sprite(0, 0, pen.stamp(image))


def aim(plan: FloorPlan, look: Look, scene: Scene) -> Iterator[Sprite]:
    moper, shot = scene.moper, shot_at(scene.field, scene.moper.aim, scene.strict)
    target, ahead = target_place(scene.field, moper.aim), squares_ahead(moper)
    beam = [plan.square(*square) for square in ahead]
    # The word ends the beam if that is upright and long, or else stands above or below the Moper.
    if moper.facing in ("up", "down") and len(ahead) > 1:
        word = beam.pop()
    else:
        x, y = plan.stand(moper)
        below = moper.facing == "up" or (moper.facing != "down" and not moper.y)
        word = x, y + (1.15 if below else -1.15) * plan.pen.size
    beam += [plan.place(Place(moper.aim, depth)) for depth in range(target.depth + 1, ROW_LENGTH)]
    yield from (at(_chevron(plan.pen, moper.facing, shot_colour(look, shot)), *point) for point in beam)
    yield from _outcome(plan, look, scene, moper.aim, word)


def pointed(plan: FloorPlan, look: Look, scene: Scene, row: int) -> Iterator[Sprite]:
    """What a click on the row would do, written on the floor at its mouth."""
    return _outcome(plan, look, scene, row, plan.square(*at_mouth(scene.moper, row)[:2]))


def _outcome(plan: FloorPlan, look: Look, scene: Scene, row: int, word_at: Point) -> Iterator[Sprite]:
    pen, field, floor = plan.pen, scene.field, plan.floor
    shot, paper = shot_at(field, row, scene.strict), look.palette.of(MopedColours).floor
    place, ink = plan.place(target_place(field, row)), shot_colour(look, shot)
    if shot is Shot.JOIN and field.carried:
        yield at(ghost(pen, field.carried), *place)
    if shot in _TARGETS:
        yield at(_lines(pen, _TARGETS[shot], ink), *place)
    if not spells_shots():
        return
    small = pen._replace(size=max(round(pen.size * 0.38), _LEAST_WORD))
    word = label(small, shot_word(shot).upper(), look.palette.readable(ink, paper), paper)
    x = min(max(word_at[0], floor.x - word.x), floor.x + floor.width + word.x)
    yield at(word, x, word_at[1])


def spells_shots() -> bool:
    """Whether our strokes have every letter of the words on the floor. If not, all of them are text."""
    return has_strokes("".join(map(shot_word, (*Shot, Refusal.EMPTY, Refusal.SAME_ARM))).upper())


def _chevron(pen: Pen, facing: str, ink: Colour) -> Sprite:
    return _lines(pen, "M-14 7L0 -7L14 7", ink, 90 * DIRECTIONS.index(facing))


@lru_cache(maxsize=64)
def _lines(pen: Pen, path: str, ink: Colour, turn: int = 0) -> Sprite:
    weight, rim = max(7, pen.hair), shade(pen.palette.of(MopedColours).floor)
    return pen.draw(
        f'<g transform="rotate({turn})"><path d="{path}" stroke="{rim}" stroke-width="{weight + 6}"/>'
        f'<path d="{path}" stroke="{shade(ink)}" stroke-width="{weight}"/></g>',
        75,
    )


@lru_cache(maxsize=8)
def badge(pen: Pen, sign: str, colour: Colour) -> Sprite:
    """A sign on a shape's shoulder, and a ring round it unless that could be taken for a ball."""
    ink, paper = shade(colour), shade(pen.palette.of(MopedColours).floor)
    ring = "" if pen.grain else f'<circle r="52" stroke="{ink}" stroke-width="5"/>'
    return pen.draw(
        f'{ring}<g transform="translate(46 -22)">'
        f'<circle r="30" fill="{ink}" stroke="{paper}" stroke-width="5"/>'
        f'<g transform="scale(.48)">{strokes(sign, paper, max(16, 2.2 * pen.hair))}</g></g>',
        80,
    )


@lru_cache(maxsize=32)
def sparkle(pen: Pen) -> Sprite:
    ink = shade(pen.palette.of(MopedColours).flash)
    return pen.draw(f'<path d="M0 -50Q5 -5 50 0Q5 5 0 50Q-5 5 -50 0Q-5 -5 0 -50Z" fill="{ink}"/>')
