"""The status of a solo game, in the four corners that the cross leaves empty."""

from functools import lru_cache
from typing import NamedTuple

from dragonbee.core.clock import clock_text
from dragonbee.drawing.canvas import Box, Canvas, first_fitting, width_of
from dragonbee.drawing.chrome import wrapped
from dragonbee.drawing.themes.look import Look
from dragonbee.language import later, tr, tr_as
from dragonbee.moped.drawing.characters.lettering import draw_small, logo_colours, small_width
from dragonbee.moped.drawing.characters.shapes import draw_shape, symbol
from dragonbee.moped.drawing.colours import MopedColours, shape_colour
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.drawing.scene import shot_colour
from dragonbee.moped.drawing.words import shot_word
from dragonbee.moped.field import COLOURS, LEVELS, SHAPE_NAMES
from dragonbee.moped.game import MopedGame
from dragonbee.moped.moper import Moper
from dragonbee.moped.rules import Refusal, Shot
from dragonbee.moped.run.game import Run

_WIDTH, _HEIGHT = 22, 7
_LEAST_WITH_LETTERING = 6
_TRAY_ROWS, _BESIDE_TRAY = 3, 8
_OUTCOMES: dict[Shot | Refusal, str] = {
    # Translators: what the fire button would do now. At most 14 cells.
    Shot.TAKE: later("Fire takes"),
    # Translators: what the fire button would do now. At most 14 cells.
    Shot.JOIN: later("Fire joins"),
    # Translators: what the fire button would do now. At most 14 cells.
    Shot.SWAP: later("Fire swaps"),
    # Translators: what the fire button would do now. At most 14 cells.
    Shot.DESTROY: later("Fire destroys"),
    # Translators: in Moped. At most 14 cells.
    Refusal.EMPTY: later("Aim at a shape"),
    # Translators: the strict rule forbids this arm of the field. At most 14 cells.
    Refusal.SAME_ARM: later("Arm is barred"),
    # Translators: in Moped. At most 14 cells.
    Refusal.FINISHED: later("All sorted!"),
}


class Corners(NamedTuple):
    deal: Box
    score: Box
    load: Box
    keys: Box

    @classmethod
    def around(cls, geometry: Geometry) -> "Corners":
        """A panel in the middle of each corner, or over and under the cross if the corners are too narrow."""
        floor, size, cross = geometry.floor, geometry.size, geometry.cross
        if floor.x < _WIDTH:
            middle, above = floor.x + floor.width // 2, min(max(cross.y - 1, 3), _HEIGHT)
            rows = ((max(cross.y - 1 - above, 0), above), (cross.y + cross.height + 1, _HEIGHT))
            return cls(
                *(Box(x, y, _WIDTH, tall) for y, tall in rows for x in (max(middle - _WIDTH, 1), middle + 1))
            )
        left = max(floor.x - (max(size.arm, _WIDTH + 3) + _WIDTH) // 2 - 1, 0)
        right = 2 * floor.x + floor.width - left - _WIDTH
        gap = max((geometry.reach - _HEIGHT + 1) // 2, 1)
        taller = 2 * (geometry.pictured and geometry.reach > 12 and size.arm > 2 * _WIDTH)
        left, top = left - 2 * taller, max(floor.y - gap - _HEIGHT - taller, 0)
        spans = ((top, floor.y - gap - top), (floor.y + floor.height + gap, _HEIGHT))
        return cls(*(Box(x, y, _WIDTH, height) for y, height in spans for x in (left, right)))

    @property
    def gaps(self) -> tuple[Box, Box] | None:
        """The blank row over the readings in each upper corner, if they are tall enough to have one."""
        deal, score = self.deal, self.score
        y = deal.y + deal.height - 4
        gaps = Box(deal.x, y, _WIDTH - 3, 1), Box(score.x + 3, y, _WIDTH - 3, 1)
        return gaps if deal.height >= _HEIGHT else None


def draw_deal(canvas: Canvas, box: Box, look: Look, game: MopedGame, clock: bool = True) -> None:
    canvas.fill(box, look.palette.of(MopedColours).background)
    if _has_lettering(look, box):
        draw_small(canvas, box.x, box.y, look, "MOPED", logo_colours(look), _lettering_rows(box))
    else:
        canvas.text(
            box.x, box.y + (box.height > 4), "M O P E D", look.palette.of(MopedColours).accent, bold=True
        )
    # Translators: a label in the field's corner, before the deal's number. At most 10 cells.
    deal = tr("Daily") if game.is_daily else tr_as("noun", "Deal")
    _draw_readings(
        canvas, box, look, _level(str(game.level), game.strict), (deal, game.number), _time(game, clock)
    )


def draw_run(canvas: Canvas, box: Box, look: Look, run: Run, clock: bool = True) -> None:
    """In place of `draw_deal`. Where there is room, each level that has been reached shows its shape."""
    colours, game = look.palette.of(MopedColours), run.current
    canvas.fill(box, colours.background)
    y = box.y + box.height - 6
    # Translators: a run is Moped's five levels, played as one game. At most 22 cells, with 10 for the number.
    canvas.text(box.x, max(y, box.y), tr("Run {number}", number=run.number), colours.accent, bold=True)
    for level, letter in zip(LEVELS, COLOURS, strict=True) if y >= box.y else ():
        reached = symbol(look, letter), shape_colour(look.palette, letter)
        glyph, ink = reached if level <= run.level else (look.glyph("·", "."), colours.muted)
        canvas.text(box.x + 2 * level - 2, y + 1, glyph, ink, bold=True)
    # Translators: follows the label "Level". At most 6 cells.
    progress = _level(tr("{level} of 5", level=run.level), run.strict)
    # Translators: at most 10 cells.
    _draw_readings(canvas, box, look, progress, (tr("Total"), run.score), _time(game, clock))


def _level(level: str, strict: bool) -> tuple[str, str]:
    # Translators: at most 8 cells.
    label = tr("Level")
    # Translators: the level is played by the strict rule. At most 8 cells besides the field.
    marked = tr("{level} strict", level=level) if strict else level
    return label, first_fitting(_WIDTH - width_of(label) - 1, marked, f"{level}!" if strict else level)


def _time(game: MopedGame, clock: bool) -> tuple[str, str]:
    # Translators: at most 10 cells.
    return tr("Time"), clock_text(game.seconds) if clock or game.finished else "-"


def draw_score(canvas: Canvas, box: Box, look: Look, game: MopedGame, par: int) -> None:
    colours, score = look.palette.of(MopedColours), game.score
    canvas.fill(box, colours.background)
    box = box._replace(x=box.x + 3, width=box.width - 3)
    if _has_lettering(look, box) and small_width(str(score)) <= box.width:
        draw_small(canvas, box.x, box.y, look, str(score), [colours.accent], _lettering_rows(box))
    # Translators: how many shapes have been destroyed. At most 10 cells.
    wasted = tr("Wasted"), game.field.wasted
    # Translators: at most 10 cells.
    _draw_readings(canvas, box, look, (tr("Score"), score), (tr("Par"), par), wasted)


def _has_lettering(look: Look, box: Box) -> bool:
    return bool(look.cell or not look.ascii) and box.height >= _LEAST_WITH_LETTERING


def _lettering_rows(box: Box) -> int:
    return max(box.height - 3, 3)


def draw_load(canvas: Canvas, box: Box, look: Look, game: MopedGame, message: str = "") -> None:
    """The carried shape, what fire would do with it, and any words for the player."""
    height = min(box.height, canvas.height - box.y)
    # In a low corner the blank row at its top gives way.
    lifted = height < _HEIGHT - 1
    load, shot = game.field.carried, game.next_shot
    lines = tuple(wrapped(message, _WIDTH)[:height]) if message else ()
    if len(lines) > max(height + lifted - _TRAY_ROWS, _TRAY_ROWS):
        # Words that need the whole corner have it.
        canvas.fill(box, look.palette.of(MopedColours).background)
        for y, line in enumerate(lines, box.y + height - len(lines)):
            canvas.text(box.x, y, line, look.palette.of(MopedColours).accent, bold=True)
        return
    panel = _load_panel(look, height + lifted, load, shot, _load_words(load, shot), lines)
    for y, row in enumerate(panel.rows[lifted:], box.y):
        canvas.put(box.x, y, row)
    if look.cell:
        # Only pictures need Pillow.
        from dragonbee.moped.drawing.pictures.insets import show_load

        show_load(canvas, Box(box.x, box.y + 1 - lifted, 7, 2), look, load)


def _load_words(load: str | None, shot: Shot | Refusal) -> tuple[str, str]:
    room = _WIDTH - _BESIDE_TRAY
    if load:
        shape = tr(SHAPE_NAMES[load])
        # Translators: the shape that the player carries. Past 14 cells, only its name is shown.
        holds = first_fitting(room, tr("Holds {shape}", shape=shape), shape)
    else:
        # Translators: the player carries no shape. At most 14 cells.
        holds = first_fitting(room, tr("Holds nothing"), "")
    return holds, first_fitting(
        room, tr(_OUTCOMES[shot]), "" if shot is Refusal.FINISHED else shot_word(shot)
    )


def draw_words(canvas: Canvas, box: Box, look: Look, message: str) -> None:
    """For a corner that they have to themselves."""
    colours, width = look.palette.of(MopedColours), min(box.width, canvas.width - box.x - 1) - 2
    lines = wrapped(message, width) if message else []
    for y, line in enumerate(lines, max(min(box.y + 1, canvas.height - len(lines)), box.y)):
        canvas.text(box.x + 2, y, line, colours.accent, colours.background, bold=True)


def _draw_readings(canvas: Canvas, box: Box, look: Look, *readings: tuple[str, object]) -> None:
    canvas.paste(box.x, box.y + box.height - len(readings), _readings(look, box.width, readings))


# Each frame needs every panel and few frames change one, so they are drawn once and kept.
@lru_cache(maxsize=8)
def _readings(look: Look, width: int, readings: tuple[tuple[str, object], ...]) -> Canvas:
    """Labels end in one column, so that each value follows its label after a single space."""
    colours, widest = look.palette.of(MopedColours), max(width_of(label) for label, _ in readings)
    panel = Canvas(width, len(readings), colours.background)
    for y, (label, value) in enumerate(readings):
        column = min(widest, width - width_of(str(value)) - 1)
        end = panel.text(
            0, y, " " * (column - width_of(label)) + f"{label} ", colours.muted, colours.background
        )
        panel.text(end, y, str(value), colours.text, colours.background, bold=True)
    return panel


@lru_cache(maxsize=32)
def _load_panel(
    look: Look,
    height: int,
    load: str | None,
    shot: Shot | Refusal,
    words: tuple[str, str],
    lines: tuple[str, ...],
) -> Canvas:
    colours = look.palette.of(MopedColours)
    panel = Canvas(_WIDTH, height, colours.background)
    panel.fill(Box(0, 1, 7, 2), colours.floor)
    if load:
        draw_shape(panel, Box(1, 1, 5, 2), look, load)
    else:
        panel.text(1, 1, look.glyph("┌   ┐", ".   ."), colours.muted)
        panel.text(1, 2, look.glyph("└   ┘", "'   '"), colours.muted)
    panel.text(_BESIDE_TRAY, 1, words[0], colours.muted)
    ink = look.palette.readable(shot_colour(look, shot), colours.background)
    panel.text(_BESIDE_TRAY, 2, words[1], ink, bold=True)
    for y, line in enumerate(lines, min(4, height - len(lines))):
        panel.text(0, y, line, colours.accent, bold=True)
    return panel


def draw_banner(
    canvas: Canvas, geometry: Geometry, look: Look, moper: Moper, heading: str, words: str
) -> None:
    """In whichever half of the floor the Moper is not."""
    colours, floor = look.palette.of(MopedColours), geometry.floor
    y = floor.y + floor.height // 4 - 1 + (floor.height // 2 if moper.y < 2 else 0)
    for line, (text, ink) in enumerate(((heading, colours.accent), (words, colours.text)), y):
        canvas.text(floor.x + (floor.width - width_of(text)) // 2, line, text, ink, colours.floor, bold=True)
