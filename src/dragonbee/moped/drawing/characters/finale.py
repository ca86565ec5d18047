"""The finale of a run: each level stands on a podium as one of the five shapes, over its stars and score."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dragonbee.core.rng import Rng
from dragonbee.core.stars import MAX_STARS
from dragonbee.drawing.canvas import Box, Canvas, first_fitting, width_of
from dragonbee.drawing.lettering import banner_size, draw_banner, draw_banner_above
from dragonbee.drawing.pixels import lit
from dragonbee.drawing.themes.look import Look
from dragonbee.language import tr
from dragonbee.moped.drawing.characters.lettering import draw_small, logo_colours, small_width
from dragonbee.moped.drawing.characters.shapes import draw_shape, symbol
from dragonbee.moped.drawing.characters.title import sky
from dragonbee.moped.drawing.colours import MopedColours, shape_colour
from dragonbee.moped.field import COLOURS, LEVELS

Result = Mapping[str, int]

_CELLS_TO_A_SCRAP = 130
"""Of each level's confetti."""
_CAPTION_ROWS = 3
_SIZES = (
    # Banner's scale, a shape's columns and rows, the total's rows, and the gaps between them.
    (2, 11, 5, 6, 2),
    (2, 9, 4, 4, 1),
    (1, 9, 4, 4, 1),
    (1, 7, 3, 3, 1),
    (1, 7, 3, 3, 0),
    (1, 5, 2, 3, 0),
    (1, 5, 2, 0, 0),
    (0, 5, 2, 0, 0),
)


class Podium(NamedTuple):
    words: str
    scale: int
    banner: Box
    shapes: list[Box]
    floor: Box
    total: Box

    @classmethod
    def fitting(cls, width: int, rows: int) -> "Podium":
        """The largest that fits above that row."""
        words = _praise(width)
        for scale, across, down, figures, gap in _SIZES:
            wide, tall = banner_size(words, scale) if scale else (0, 0)
            height = tall + down + _CAPTION_ROWS + 2 + figures + 3 * gap
            if height <= rows and max(wide, len(LEVELS) * (across + 1)) <= width:
                break
        top, pitch = max((rows - height + gap) // 2, 0), min(width // len(LEVELS), across + 6)
        floor = Box(0, top + tall + gap, width, down + _CAPTION_ROWS + 2)
        left = (width - pitch * len(LEVELS) + pitch - across) // 2
        shapes = [Box(left + index * pitch, floor.y + 1, across, down) for index in range(len(LEVELS))]
        total = Box(width // 2 - 3 * figures - 2, floor.y + floor.height + gap, 6 * figures + 4, figures)
        return cls(words, scale, Box((width - wide) // 2, top, wide, tall), shapes, floor, total)


def draw_cheers(canvas: Canvas, look: Look, rows: int, handfuls: int) -> None:
    """For a single level: confetti, and a banner above that row."""
    scraps = _confetti(canvas, (), handfuls)
    if look.cell:
        # Only pictures need Pillow.
        from dragonbee.moped.drawing.pictures.scenery import show_confetti

        show_confetti(canvas, look, scraps)
    else:
        _draw_confetti(canvas, look, scraps)
    draw_banner_above(canvas, rows, look, _praise(canvas.width), look.palette.of(MopedColours).accent)


def _praise(width: int) -> str:
    # Translators: a banner in capitals, for a win. At most 16 cells.
    praise = tr("WELL DONE")
    # Translators: the same banner in a narrow window. At most 8 cells.
    return praise if width >= banner_size(praise, 1)[0] else tr("DONE")


def draw_finale(canvas: Canvas, look: Look, rows: int, results: Sequence[Result]) -> None:
    """`results` are those of the levels that have come on so far. Below `rows` there is only sky."""
    colours, podium = look.palette.of(MopedColours), Podium.fitting(canvas.width, rows)
    scraps = _confetti(canvas, (podium.banner, podium.floor, podium.total), len(results))
    if look.cell:
        # Only pictures need Pillow.
        from dragonbee.moped.drawing.pictures.scenery import show_podium

        stars = [result["stars"] for result in results]
        show_podium(canvas, look, podium.floor, podium.shapes, stars, scraps)
    else:
        _draw_podium(canvas, look, podium, results, scraps)
    if podium.scale:
        draw_banner(canvas, podium.banner.y, look, podium.words, colours.accent, podium.scale)
    for index, (level, box) in enumerate(zip(LEVELS, podium.shapes, strict=True)):
        names = tr("Level {level}", level=level), tr("Lv {level}", level=level), str(level)
        _caption(canvas, box, 1, first_fitting(podium.shapes[1].x - podium.shapes[0].x - 1, *names), look)
        if index < len(results):
            _caption(canvas, box, 2, str(results[index]["score"]), look, bold=True)
    if results and podium.total.height:
        _draw_total(canvas, look, podium.total, str(sum(result["score"] for result in results)))


def _confetti(canvas: Canvas, taken: Sequence[Box], levels: int) -> list[tuple[int, int, str]]:
    """Each level throws its own shape, wherever nothing else stands."""
    scraps = []
    for letter in COLOURS[:levels]:
        rng = Rng("confetti", letter)
        for _ in range(canvas.width * canvas.height // _CELLS_TO_A_SCRAP):
            x, y = rng.below(canvas.width), rng.below(canvas.height)
            if not any(box.holds(x, y) for box in taken):
                scraps.append((x, y, letter))
    return scraps


def _draw_confetti(canvas: Canvas, look: Look, scraps: list[tuple[int, int, str]]) -> None:
    canvas.paste(0, 0, sky(canvas.width, canvas.height, look))
    for x, y, letter in scraps:
        ink = lit(look.palette, shape_colour(look.palette, letter), -0.15 * ((x + y) % 4))
        canvas.text(x, y, symbol(look, letter), ink)


def _draw_podium(
    canvas: Canvas, look: Look, podium: Podium, results: Sequence[Result], scraps: list[tuple[int, int, str]]
) -> None:
    colours, floor = look.palette.of(MopedColours), podium.floor
    _draw_confetti(canvas, look, scraps)
    canvas.fill(floor, colours.floor)
    for y, rule in ((floor.y, "▔"), (floor.y + floor.height - 1, "▁")):
        canvas.fill(Box(0, y, floor.width, 1), colours.floor, look.glyph(rule, "-", "─"), colours.wall)
    for letter, box, result in zip(COLOURS, podium.shapes, results, strict=False):
        draw_shape(canvas, box, look, letter)
        for star in range(MAX_STARS):
            won = star < result["stars"]
            glyph = look.glyph("★", "*", "*") if won else look.glyph("·", ".")
            x = box.x + box.width // 2 + 2 * (star - 1)
            canvas.text(x, box.y + box.height, glyph, colours.accent if won else colours.muted, bold=won)


def _caption(canvas: Canvas, shape: Box, line: int, text: str, look: Look, bold: bool = False) -> None:
    colours, x = look.palette.of(MopedColours), shape.x + (shape.width - width_of(text)) // 2
    ink = colours.text if bold else colours.muted
    canvas.text(x, shape.y + shape.height + line, text, ink, colours.floor, bold)


def _draw_total(canvas: Canvas, look: Look, box: Box, total: str) -> None:
    if look.cell:
        # Only pictures need Pillow.
        from dragonbee.drawing.strokes import show_lettering

        show_lettering(canvas, box, look, total, tuple(logo_colours(look)))
    elif look.ascii:
        canvas.centred(box.y + 1, f" {' '.join(total)} ", look.palette.of(MopedColours).accent, bold=True)
    else:
        x = (canvas.width - small_width(total)) // 2
        draw_small(canvas, x, box.y + (box.height - 3) // 2, look, total, logo_colours(look))
