"""Frames, rules and paragraphs."""

from dragonbee.art.canvas import Box, Canvas, Cell, fitted, width_of
from dragonbee.theming.colour import Colour, Depth
from dragonbee.theming.look import Look


def draw_frame(canvas: Canvas, box: Box, look: Look, title: str = "") -> None:
    """A panel with a border, and its title set into the top edge."""
    ui = look.palette.ui
    corners = look.glyph("╭╮╰╯", "++++", "┌┐└┘")
    across, down = look.glyph("─", "-") * (box.width - 2), look.glyph("│", "|")
    for row in range(box.height):
        line = down + " " * (box.width - 2) + down
        if row in (0, box.height - 1):
            line = across.join(corners[2:] if row else corners[:2])
        canvas.text(box.x, box.y + row, line, ui.border, ui.panel)
    if title:
        label = f" {fitted(title, box.width - 6)} "
        canvas.text(box.x + (box.width - width_of(label)) // 2, box.y, label, ui.accent, bold=True)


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
            for char in f" {word}" if line else word:
                if line and width_of(line + char) > width:
                    lines.append(line)
                    line = ""
                line += char
        lines.append(line)
    return lines


def draw_paragraph(canvas: Canvas, x: int, y: int, width: int, text: str, ink: Colour) -> int:
    """Returns the row after the last one written."""
    lines = wrapped(text, width)
    for offset, line in enumerate(lines):
        canvas.text(x, y + offset, line, ink)
    return y + len(lines)


def dim(canvas: Canvas, look: Look) -> None:
    """Darkens what lies behind a dialog, where there are colours enough to do it gently."""
    palette = look.palette
    if palette.monochrome or palette.depth not in (Depth.TRUE, Depth.INDEXED):
        return
    cells = {cell for row in canvas.rows for cell in row}
    colours = {colour for cell in cells for colour in (cell.ink, cell.paper)}
    darker = {colour: palette.mix(colour, palette.ui.shadow, 0.45) for colour in colours}
    dimmed = {cell: Cell(cell.char, darker[cell.ink], darker[cell.paper], *cell[3:]) for cell in cells}
    canvas.rows = [[dimmed[cell] for cell in row] for row in canvas.rows]
