"""Marks on the field: the Moper's beam, what fire would do, a hint and warnings."""

from dragonbee.art.canvas import Box, Canvas
from dragonbee.art.moped.geometry import DOWN, UP, Geometry
from dragonbee.art.moped.inks import blend, has_shades, shape_colour
from dragonbee.art.moped.scene import Scene, target_place
from dragonbee.art.moped.shapes import draw_shape
from dragonbee.moped.field import ROW_LENGTH, ROWS_IN_ARM, Place, arm_of
from dragonbee.moped.moper import STEPS
from dragonbee.moped.rules import Refusal, Shot, shot_at
from dragonbee.theming.colour import Colour
from dragonbee.theming.look import Look

_WORDS = {Refusal.EMPTY: "empty", Refusal.SAME_ARM: "barred"}
_BEAMS = {"up": ("▴", "^", "↑"), "right": ("▸", ">", "→"), "down": ("▾", "v", "↓"), "left": ("◂", "<", "←")}


def shot_word(shot: Shot | Refusal) -> str:
    return shot.value if isinstance(shot, Shot) else _WORDS.get(shot, "")


def shot_colour(look: Look, shot: Shot | Refusal) -> Colour:
    colours = look.palette.moped
    if isinstance(shot, Refusal):
        return colours.muted
    inks = {Shot.JOIN: colours.green, Shot.SWAP: colours.accent, Shot.DESTROY: colours.red}
    return inks.get(shot, colours.text)


def draw_rails(canvas: Canvas, geometry: Geometry, look: Look, row: int) -> None:
    """Picks out a row where the theme has no colour to light it with."""
    lane, ink = geometry.lane(row), look.palette.moped.moper_trim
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
    across, down = STEPS[moper.facing]
    ahead = [(moper.x + across * step, moper.y + down * step) for step in range(1, ROWS_IN_ARM)]
    squares = [geometry.square(x, y) for x, y in ahead if 0 <= x < ROWS_IN_ARM and 0 <= y < ROWS_IN_ARM]
    places = [geometry.place(Place(moper.aim, depth)) for depth in range(target.depth + 1, ROW_LENGTH)]
    for box in squares + places:
        canvas.text(box.x + box.width // 2, box.y + box.height // 2, look.glyph(*_BEAMS[moper.facing]), ink)
    box = geometry.place(target)
    if shot is Shot.JOIN and field.carried and has_shades(palette) and box.height > 1:
        ghost = blend(palette, palette.moped.aimed_lane, shape_colour(palette, field.carried), 0.3)
        draw_shape(canvas, box, look, field.carried, ghost)
    if shot is Shot.DESTROY:
        flank(canvas, box, "><", "><", "><", ink)
    elif isinstance(shot, Shot):
        flank(canvas, box, look.glyph("┏┓", "[]", "╔╗"), look.glyph("┗┛", "[]", "╚╝"), "[]", ink)
    _draw_word(canvas, geometry, scene, squares, shot_word(shot), look, ink)


def _draw_word(
    canvas: Canvas, geometry: Geometry, scene: Scene, ahead: list[Box], word: str, look: Look, ink: Colour
) -> None:
    """In the beam if it crosses the floor, or else behind the Moper. Narrow squares put it on the next line."""
    moper, floor = scene.moper, geometry.floor
    across, down = STEPS[moper.facing]
    if across and len(word) > geometry.size.lane:
        box = geometry.square(moper.x, moper.y - 1 if moper.y else 1)
    else:
        box = ahead[-1] if ahead else geometry.square(moper.x - across, moper.y - down)
    x = min(max(box.x + (box.width - len(word)) // 2, floor.x), floor.x + floor.width - len(word))
    canvas.text(
        x, box.y + box.height // 2, word, look.palette.readable(ink, look.palette.moped.floor), bold=True
    )


def flank(canvas: Canvas, box: Box, top: str, bottom: str, single: str, ink: Colour) -> None:
    """Puts pairs of marks left and right of a shape. A shape of one row gives up its own edges to them."""
    if box.height == 1:
        pairs, left, right = [(box.y, single)], box.x, box.x + box.width - 1
    else:
        pairs, left, right = [(box.y, top), (box.y + box.height - 1, bottom)], box.x - 1, box.x + box.width
    for y, marks in pairs:
        canvas.text(left, y, marks[0], ink, bold=True)
        canvas.text(right, y, marks[1], ink, bold=True)


def flag(canvas: Canvas, box: Box, mark: str, ink: Colour) -> None:
    flank(canvas, box, mark * 2, mark * 2, mark * 2, ink)
