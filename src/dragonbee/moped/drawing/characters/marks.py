"""Marks on the field: the Moper's beam, what fire would do, a hint and warnings."""

from collections.abc import Sequence

from dragonbee.drawing.canvas import Box, Canvas, width_of
from dragonbee.drawing.pixels import blend, is_smooth
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.characters.shapes import draw_shape
from dragonbee.moped.drawing.colours import MopedColours, shape_colour
from dragonbee.moped.drawing.geometry import DOWN, UP, Geometry
from dragonbee.moped.drawing.scene import Scene, at_mouth, shot_colour, squares_ahead, target_place
from dragonbee.moped.drawing.words import shot_word
from dragonbee.moped.field import ROW_LENGTH, Place, arm_of
from dragonbee.moped.moper import STEPS, Moper
from dragonbee.moped.rules import Refusal, Shot, shot_at

_BEAMS = {"up": ("▴", "^", "↑"), "right": ("▸", ">", "→"), "down": ("▾", "v", "↓"), "left": ("◂", "<", "←")}


def draw_rails(canvas: Canvas, geometry: Geometry, look: Look, row: int) -> None:
    """Picks out a row where the theme has no colour to light it with."""
    lane, ink = geometry.lane(row), look.palette.of(MopedColours).moper_trim
    if not geometry.size.gap:
        return
    if arm_of(row) in (UP, DOWN):
        for y in range(lane.y, lane.y + lane.height):
            for x in (lane.x, lane.x + lane.width - 1):
                canvas.text(x, y, look.glyph("│", ":"), ink)
    else:
        for x in range(lane.x, lane.x + lane.width, geometry.size.width + geometry.size.gap):
            for y in range(lane.y, lane.y + lane.height):
                canvas.text(x, y, look.glyph("─" * geometry.size.gap, "-" * geometry.size.gap), ink)


def draw_aim(canvas: Canvas, geometry: Geometry, look: Look, scene: Scene) -> None:
    field, moper, palette = scene.field, scene.moper, look.palette
    shot, target = shot_at(field, moper.aim, scene.strict), target_place(field, moper.aim)
    ink = shot_colour(look, shot)
    squares = [geometry.square(x, y) for x, y in squares_ahead(moper)]
    places = [geometry.place(Place(moper.aim, depth)) for depth in range(target.depth + 1, ROW_LENGTH)]
    for box in squares + places:
        canvas.text(box.x + box.width // 2, box.y + box.height // 2, look.glyph(*_BEAMS[moper.facing]), ink)
    box = geometry.place(target)
    if shot is Shot.JOIN and field.carried and is_smooth(palette) and box.height > 1:
        ghost = blend(palette, palette.of(MopedColours).aimed_lane, shape_colour(palette, field.carried), 0.3)
        draw_shape(canvas, box, look, field.carried, ghost)
    _mark_target(canvas, box, look, shot)
    _draw_word(canvas, geometry, moper, squares, look, shot)


def draw_pointed(canvas: Canvas, geometry: Geometry, look: Look, scene: Scene, row: int) -> None:
    """What a click on the row would do, written on the floor at its mouth."""
    shot = shot_at(scene.field, row, scene.strict)
    _mark_target(canvas, geometry.place(target_place(scene.field, row)), look, shot)
    _draw_at_mouth(canvas, geometry, scene, row, look)


def write_on_picture(canvas: Canvas, geometry: Geometry, look: Look, scene: Scene) -> None:
    """The words of `draw_aim` and `draw_pointed`, for a picture whose own lettering cannot spell them."""
    moper = scene.moper
    squares = [geometry.square(x, y) for x, y in squares_ahead(moper)]
    _draw_word(canvas, geometry, moper, squares, look, shot_at(scene.field, moper.aim, scene.strict))
    if scene.pointed is not None and scene.pointed != moper.aim:
        _draw_at_mouth(canvas, geometry, scene, scene.pointed, look)


def _draw_at_mouth(canvas: Canvas, geometry: Geometry, scene: Scene, row: int, look: Look) -> None:
    mouth, shot = at_mouth(scene.moper, row), shot_at(scene.field, row, scene.strict)
    _draw_word(canvas, geometry, mouth, [geometry.square(mouth.x, mouth.y)], look, shot)


def _mark_target(canvas: Canvas, box: Box, look: Look, shot: Shot | Refusal) -> None:
    if shot is Shot.DESTROY:
        _flank(canvas, box, ["><"] * box.height, shot_colour(look, shot))
    elif isinstance(shot, Shot):
        sides = [look.glyph("┃┃", "[]", "║║")] * (box.height - 2)
        brackets = [look.glyph("┏┓", "[]", "╔╗"), *sides, look.glyph("┗┛", "[]", "╚╝")]
        _flank(canvas, box, brackets if box.height > 1 else ["[]"], shot_colour(look, shot))


def _draw_word(
    canvas: Canvas, geometry: Geometry, moper: Moper, ahead: list[Box], look: Look, shot: Shot | Refusal
) -> None:
    """In the beam if that crosses the floor, or else behind the Moper. Beside it if squares are narrow."""
    floor, word = geometry.floor, shot_word(shot)
    across, down = STEPS[moper.facing]
    if across and width_of(word) > geometry.size.lane:
        box = geometry.square(moper.x, moper.y - 1 if moper.y else 1)
    else:
        box = ahead[-1] if ahead else geometry.square(moper.x - across, moper.y - down)
    x = min(max(box.x + (box.width - width_of(word)) // 2, floor.x), floor.x + floor.width - width_of(word))
    paper = look.palette.of(MopedColours).floor
    ink = look.palette.readable(shot_colour(look, shot), paper)
    canvas.text(x, box.y + box.height // 2, word, ink, paper if geometry.pictured else None, bold=True)


def flag(canvas: Canvas, box: Box, mark: str, ink: Colour) -> None:
    _flank(canvas, box, [mark * 2] * box.height, ink)


def _flank(canvas: Canvas, box: Box, pairs: Sequence[str], ink: Colour) -> None:
    """A pair of marks for each line, left and right of a shape. A shape of one line gives up its edges."""
    outside = box.height > 1
    for y, (left, right) in enumerate(map(tuple, pairs), box.y):
        # Heavy lines need no bold, which makes the terminal be told its colours again.
        canvas.text(box.x - outside, y, left, ink, bold=left.isascii())
        canvas.text(box.x + box.width - 1 + outside, y, right, ink, bold=left.isascii())
