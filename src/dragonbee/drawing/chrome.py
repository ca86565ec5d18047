"""Rules, bars and paragraphs."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from rich.cells import chop_cells

from dragonbee.drawing.canvas import Box, Canvas, centred, fitted, width_of
from dragonbee.drawing.pixels import is_smooth
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look
from dragonbee.language import labelled

_LONG_LINE = 68
_WORD = re.compile(r"[\S\u00a0\u202f]+")
_NEVER_FIRST = "、。，．：；！？）］｝」』】〉》”’・ー々…ぁぃぅぇぉっゃゅょァィゥェォッャュョ.,:;!?)]%"
_NEVER_LAST = "（［｛「『【〈《“‘(["


def draw_rule(canvas: Canvas, x: int, y: int, width: int, look: Look) -> None:
    canvas.text(x, y, look.glyph("─", "-") * width, look.palette.ui.border)


def filled(fraction: float, width: int) -> int:
    """The cells of a gauge to fill. It is full only at the very end."""
    return width if fraction >= 1 else min(round(fraction * width), width - 1)


def draw_gauge(canvas: Canvas, box: Box, fraction: float, look: Look, done: Colour, rest: Colour) -> None:
    count = filled(fraction, box.width)
    x = canvas.text(box.x, box.y, look.glyph("━", "#", "■") * count, done)
    canvas.text(x, box.y, look.glyph("─", "-") * (box.width - count), rest)


def draw_title_bar(canvas: Canvas, title: str, look: Look, aside: str = "") -> None:
    ui = look.palette.ui
    canvas.fill(Box(0, 0, canvas.width, 1), ui.bar)
    canvas.text(canvas.width - width_of(aside) - 1, 0, aside, ui.on_bar)
    canvas.text(1, 0, fitted(title, canvas.width - 2), ui.bar_accent, bold=True)


def button_colours(look: Look) -> tuple[Colour, Colour]:
    """The ink and the paper of a button for a finger, which must stand out from any page."""
    palette, ui = look.palette, look.palette.ui
    if not is_smooth(palette):
        return ui.on_bar, ui.bar
    paper = palette.mix(ui.panel, ui.border, 0.6)
    return palette.readable(ui.text, paper), paper


def draw_button(canvas: Canvas, box: Box, label: str, look: Look) -> None:
    """For a finger, in three rows. Its edges lie halfway through the outer cells."""
    (ink, paper), inside = button_colours(look), box.width - 2
    edges = ("+-+", "| |", "+-+") if look.ascii else ("▗▄▖", "▐ ▌", "▝▀▘")
    for y, edge in enumerate(edges, box.y):
        canvas.text(box.x, y, edge[0] + edge[1] * inside + edge[2], paper)
    canvas.text(box.x + 1, box.y + 1, centred(fitted(label, inside), inside), ink, paper, bold=True)


def wrapped(text: str, width: int) -> list[str]:
    """Lines of at most `width` cells. A word that is longer, such as a path, is broken."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for piece in _pieces(paragraph):
            if line and width_of(line) + width_of(piece) > width:
                lines.append(line)
                line = ""
            *whole, line = chop_cells((line + piece).lstrip(" "), max(width, 2))
            lines += whole
        lines.append(line)
    return lines


def longest_word(text: str) -> int:
    """The fewest cells in which it can be `wrapped` with no word broken."""
    return max((width_of(piece.lstrip(" ")) for piece in _pieces(text)), default=0)


def _pieces(paragraph: str) -> Iterator[str]:
    """What stays together, with any space before it. Japanese and Chinese break between letters."""
    for word in _WORD.findall(paragraph):
        piece = " "
        if not word.isascii():
            start = 0
            for at, (before, after) in enumerate(pairwise(word), 1):
                # A number keeps its counter, as in 30秒.
                wide = width_of(before) == 2 or (width_of(after) == 2 and not before.isdigit())
                if wide and width_of(after) and before not in _NEVER_LAST and after not in _NEVER_FIRST:
                    yield piece + word[start:at]
                    piece, start = "", at
            word = word[start:]
        yield piece + word


def draw_paragraph(canvas: Canvas, x: int, y: int, width: int, text: str, ink: Colour) -> int:
    """Returns the row after the last one written."""
    lines = wrapped(text, width)
    canvas.prose.append(text)
    for offset, line in enumerate(lines):
        canvas.text(x, y + offset, line, ink)
    return y + len(lines)


def message_rows(width: int) -> int:
    return 1 if width >= _LONG_LINE else 2


def draw_message(canvas: Canvas, rows: int, text: str, ink: Colour, look: Look, bold: bool = True) -> None:
    """Centred at the foot of the first `rows`, and cut short only if those cannot hold it."""
    lines = wrapped(text, canvas.width - 2)
    lines[rows - 1 :] = [fitted(" ".join(lines[rows - 1 :]), canvas.width - 2)] * (len(lines) >= rows)
    width = max(map(width_of, lines), default=0) + 2
    # One cell left over would be a notch at one end.
    width += width == canvas.width - 1
    for y, line in enumerate(lines, rows - len(lines)):
        spare = width - width_of(line)
        padded = " " * (spare // 2) + line + " " * (spare - spare // 2)
        canvas.centred(y, padded, ink, look.palette.ui.panel, bold)


def draw_glossary(
    canvas: Canvas, box: Box, entries: Iterable[tuple[str, str]], indent: int, look: Look
) -> int:
    """Terms, each with its words beside it from the column `indent`. Returns the row after the last."""
    ui, y = look.palette.ui, box.y
    for term, words in entries:
        x = max(box.x + indent, canvas.text(box.x, y, term, ui.accent, bold=True) + 1)
        y = draw_paragraph(canvas, x, y, box.x + box.width - x, words, ui.text)
        canvas.prose[-1] = labelled(term, words) if term and words else term or words
    return y
