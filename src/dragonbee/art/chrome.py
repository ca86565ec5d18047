"""Rules, bars and paragraphs."""

from collections.abc import Iterable

from rich.cells import chop_cells

from dragonbee.art.canvas import Box, Canvas, fitted, width_of
from dragonbee.theming.colour import Colour
from dragonbee.theming.look import Look


def draw_rule(canvas: Canvas, x: int, y: int, width: int, look: Look) -> None:
    canvas.text(x, y, look.glyph("─", "-") * width, look.palette.ui.border)


def draw_title_bar(canvas: Canvas, title: str, look: Look, aside: str = "") -> None:
    ui = look.palette.ui
    canvas.fill(Box(0, 0, canvas.width, 1), ui.bar)
    canvas.text(canvas.width - width_of(aside) - 1, 0, aside, ui.on_bar)
    canvas.text(1, 0, fitted(title, canvas.width - 2), ui.bar_accent, bold=True)


def wrapped(text: str, width: int) -> list[str]:
    """Lines of at most `width` cells. A word that is longer, such as a path, is broken."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            if line and width_of(line) + 1 + width_of(word) > width:
                lines.append(line)
                line = ""
            *whole, line = chop_cells(f"{line} {word}".lstrip(), max(width, 2))
            lines += whole
        lines.append(line)
    return lines


def draw_paragraph(canvas: Canvas, x: int, y: int, width: int, text: str, ink: Colour) -> int:
    """Returns the row after the last one written."""
    lines = wrapped(text, width)
    for offset, line in enumerate(lines):
        canvas.text(x, y + offset, line, ink)
    return y + len(lines)


def draw_glossary(
    canvas: Canvas, box: Box, entries: Iterable[tuple[str, str]], indent: int, look: Look
) -> int:
    """Terms, each with its words beside it from the column `indent`. Returns the row after the last."""
    ui, y = look.palette.ui, box.y
    for term, words in entries:
        x = max(box.x + indent, canvas.text(box.x, y, term, ui.accent, bold=True) + 1)
        y = draw_paragraph(canvas, x, y, box.x + box.width - x, words, ui.text)
    return y
