"""Small pictures that teach the rules."""

from dragonbee.drawing.canvas import Box, Canvas, width_of
from dragonbee.drawing.themes.look import Look
from dragonbee.language import tr
from dragonbee.moped.drawing.characters.moper import draw_moper
from dragonbee.moped.drawing.characters.shapes import draw_shape
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.drawing.geometry import SMALL
from dragonbee.moped.field import ROW_LENGTH, Field
from dragonbee.moped.rules import fire

ROW_WIDTH = SMALL.arm + 1
_HALF_WIDTH = SMALL.lane + 1 + ROW_WIDTH
_ARROW_WIDTH = 8
SHOT_WIDTH = 2 * _HALF_WIDTH + _ARROW_WIDTH


def draw_row(canvas: Canvas, x: int, y: int, look: Look, shapes: str) -> None:
    """A level row, two lines high, with its wall on the right."""
    if look.cell:
        # Only pictures need Pillow.
        from dragonbee.moped.drawing.pictures.insets import show_arm

        show_arm(canvas, Box(x, y, ROW_WIDTH, SMALL.height), look, (shapes,))
        return
    colours = look.palette.of(MopedColours)
    canvas.fill(Box(x, y, SMALL.arm, SMALL.height), colours.aimed_lane)
    canvas.fill(
        Box(x + SMALL.arm, y, 1, SMALL.height), colours.other_lane, look.glyph("█", "|"), colours.wall
    )
    for depth in range(ROW_LENGTH):
        box = Box(x + SMALL.arm - (depth + 1) * (SMALL.width + SMALL.gap), y, SMALL.width, SMALL.height)
        if depth < len(shapes):
            draw_shape(canvas, box, look, shapes[depth])
        else:
            canvas.text(box.x + box.width // 2, y + 1, look.glyph("·", "."), colours.wall)


def draw_shot(canvas: Canvas, box: Box, look: Look, load: str | None, shapes: str) -> int:
    """The Moper and a row before and after fire, on two lines if need be. Returns the row after them."""
    before = Field(1, (shapes,), load)
    after = fire(before, 0)
    assert isinstance(after, Field)
    beside = box.width >= SHOT_WIDTH
    second = (box.x + SHOT_WIDTH - _HALF_WIDTH, box.y) if beside else (box.x, box.y + SMALL.height + 1)
    for (x, y), field in ((box[:2], before), (second, after)):
        mood = "hurt" if field.wasted else "awake"
        if look.cell:
            # Only pictures need Pillow.
            from dragonbee.moped.drawing.pictures.insets import show_arm

            show_arm(canvas, Box(x, y, _HALF_WIDTH, SMALL.height), look, field.rows, field.carried, mood)
            continue
        canvas.fill(Box(x, y, SMALL.lane + 1, SMALL.height), look.palette.of(MopedColours).floor)
        draw_moper(canvas, Box(x, y, SMALL.lane, SMALL.height), look, "right", field.carried, mood)
        draw_row(canvas, x + SMALL.lane + 1, y, look, field.rows[0])
    # Translators: to shoot, in Moped. At most 8 cells.
    word = tr("fire")
    canvas.text(
        box.x + _HALF_WIDTH + (_ARROW_WIDTH - width_of(word)) // 2, box.y, word, look.palette.ui.muted
    )
    canvas.text(box.x + _HALF_WIDTH + 2, box.y + 1, look.glyph("───►", "--->"), look.palette.ui.muted)
    return second[1] + SMALL.height
