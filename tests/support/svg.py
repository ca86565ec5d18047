"""A screen as a picture that any browser shows, so that a person can review its colours."""

from xml.sax.saxutils import escape

from rich.cells import cell_len
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

WIDTH, HEIGHT = 9, 18


class SvgSnapshot(SingleFileSnapshotExtension):
    file_extension = "svg"
    _write_mode = WriteMode.TEXT


def svg_of(strips):
    """A line of the file for each row of the screen."""
    size = f'width="{strips[0].cell_length * WIDTH}" height="{len(strips) * HEIGHT}"'
    font = 'font-family="DejaVu Sans Mono,monospace" font-size="15" style="white-space:pre"'
    rows = "\n".join("".join(_runs(strip, y)) for y, strip in enumerate(strips))
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font} shape-rendering="crispEdges">'
    return f"{opening}\n{rows}\n</svg>\n"


def _runs(strip, y):
    runs = []
    for text, style, _ in strip:
        look = style.color.get_truecolor().hex if text.strip() else None, style.bgcolor.get_truecolor().hex
        look += (bool(style.bold and text.strip()),)
        if runs and runs[-1][1] == look:
            runs[-1][0] += text
        else:
            runs.append([text, look])
    x = 0
    for text, (ink, paper, bold) in runs:
        width = cell_len(text) * WIDTH
        yield f'<path d="M{x} {y * HEIGHT}h{width}v{HEIGHT}H{x}z" fill="{paper}"/>'
        if ink:
            weight = ' font-weight="bold"' * bold
            yield f'<text x="{x}" y="{y * HEIGHT + 14}" fill="{ink}"{weight}>{escape(text)}</text>'
        x += width
