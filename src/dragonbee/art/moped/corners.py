"""The status of a solo game, in the four corners that the cross leaves empty."""

from collections.abc import Sequence
from typing import NamedTuple

from dragonbee.art.canvas import Box, Canvas
from dragonbee.art.chrome import wrapped
from dragonbee.art.moped.aim import shot_colour
from dragonbee.art.moped.geometry import Geometry
from dragonbee.art.moped.lettering import draw_small, logo_colours, small_width
from dragonbee.art.moped.shapes import draw_shape
from dragonbee.moped.field import COLOUR_NAMES
from dragonbee.moped.game import MopedGame
from dragonbee.moped.moper import Moper
from dragonbee.moped.rules import Refusal, Shot
from dragonbee.play.clock import clock_text
from dragonbee.theming.look import Look

_WIDTH, _HEIGHT = 22, 7
_OUTCOMES: dict[Shot | Refusal, str] = {
    Shot.TAKE: "Fire takes",
    Shot.JOIN: "Fire joins",
    Shot.SWAP: "Fire swaps",
    Shot.DESTROY: "Fire destroys",
    Refusal.EMPTY: "Aim at a shape",
    Refusal.SAME_ARM: "Arm is barred",
    Refusal.FINISHED: "All sorted!",
}


class Corners(NamedTuple):
    deal: Box
    score: Box
    load: Box
    keys: Box

    @classmethod
    def around(cls, geometry: Geometry) -> "Corners":
        """A panel in the middle of each corner."""
        floor, size = geometry.floor, geometry.size
        left = max(floor.x - (max(size.arm, _WIDTH + 3) + _WIDTH) // 2 - 1, 0)
        right = 2 * floor.x + floor.width - left - _WIDTH
        gap = max((4 * size.height - _HEIGHT + 1) // 2, 1)
        top = max(floor.y - gap - _HEIGHT, 0)
        spans = ((top, floor.y - gap - top), (floor.y + floor.height + gap, _HEIGHT))
        return cls(*(Box(x, y, _WIDTH, height) for y, height in spans for x in (left, right)))


def draw_deal(canvas: Canvas, box: Box, look: Look, game: MopedGame) -> None:
    canvas.fill(box, look.palette.moped.background)
    if look.ascii:
        canvas.text(box.x, box.y + 1, "M O P E D", look.palette.moped.accent, bold=True)
    else:
        draw_small(canvas, box.x, box.y, look, "MOPED", logo_colours(look))
    level = f"{game.level} strict" if game.strict else game.level
    _draw_readings(
        canvas, box, look, (("Level", level), ("Deal", game.number), ("Time", clock_text(game.seconds)))
    )


def draw_score(canvas: Canvas, box: Box, look: Look, game: MopedGame, par: int) -> None:
    colours, figures = look.palette.moped, str(game.score)
    canvas.fill(box, colours.background)
    box = box._replace(x=box.x + 3, width=box.width - 3)
    if not look.ascii and small_width(figures) <= box.width:
        draw_small(canvas, box.x, box.y, look, figures, [colours.accent])
    readings = (("Score", game.score), ("Par", par), ("Wasted", game.field.wasted))
    _draw_readings(canvas, box, look, readings)


def _draw_readings(canvas: Canvas, box: Box, look: Look, readings: Sequence[tuple[str, object]]) -> None:
    """Labels end in one column, so that each value follows its label after a single space."""
    colours, widest = look.palette.moped, max(len(label) for label, _ in readings)
    for y, (label, value) in enumerate(readings, box.y + box.height - len(readings)):
        end = canvas.text(box.x, y, label.rjust(widest) + " ", colours.muted)
        canvas.text(end, y, str(value), colours.text, bold=True)


def draw_load(canvas: Canvas, box: Box, look: Look, game: MopedGame, message: str = "") -> None:
    """The carried shape, what fire would do with it, and any words for the player."""
    colours, load = look.palette.moped, game.field.carried
    canvas.fill(box, colours.background)
    canvas.fill(Box(box.x, box.y + 1, 7, 2), colours.floor)
    if load:
        draw_shape(canvas, Box(box.x + 1, box.y + 1, 5, 2), look, load)
    else:
        canvas.text(box.x + 1, box.y + 1, look.glyph("┌   ┐", ".   ."), colours.muted)
        canvas.text(box.x + 1, box.y + 2, look.glyph("└   ┘", "'   '"), colours.muted)
    canvas.text(box.x + 8, box.y + 1, f"Holds {COLOUR_NAMES[load] if load else 'nothing'}", colours.muted)
    shot = game.next_shot
    ink = look.palette.readable(shot_colour(look, shot), colours.background)
    canvas.text(box.x + 8, box.y + 2, _OUTCOMES[shot], ink, bold=True)
    lines = wrapped(message, box.width)[:3] if message else []
    top = min(box.y + 4, canvas.height - len(lines))
    for y, line in enumerate(lines, top):
        canvas.text(box.x, y, line, colours.accent, bold=True)


def draw_banner(
    canvas: Canvas, geometry: Geometry, look: Look, moper: Moper, heading: str, words: str
) -> None:
    """In whichever half of the floor the Moper is not."""
    colours, floor = look.palette.moped, geometry.floor
    y = floor.y + floor.height // 4 - 1 + (floor.height // 2 if moper.y < 2 else 0)
    for line, (text, ink) in enumerate(((heading, colours.accent), (words, colours.text)), y):
        canvas.text(floor.x, line, text.center(floor.width), ink, bold=True)
