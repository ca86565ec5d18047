"""Where pictures lie on the screen, which cells show them, and the pixels of any part."""

from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from typing import NamedTuple, Protocol

from PIL import Image

from dragonbee.drawing.canvas import Box
from dragonbee.drawing.picture import Picture, kept_to
from dragonbee.drawing.themes.palette import Palette

Cells = Mapping[int, int]
"""For each row, a bit for each column."""

VEIL = 0.45


class Placed(NamedTuple):
    box: Box
    picture: Picture
    veil: Palette | None = None
    """Behind a dialog it is dimmed, within this palette."""


class Frame(NamedTuple):
    cell: tuple[int, int]
    size: tuple[int, int]
    """Of the screen, in cells."""
    placed: Sequence[Placed]
    """From the back to the front."""
    pictured: Cells

    def image(self, box: Box) -> Image.Image:
        """In RGB, whether or not text covers some of it."""
        across, down = self.cell
        image = Image.new("RGB", (box.width * across, box.height * down))
        for (x, y, width, height), picture, veil in self.placed:
            left, right = max(box.x, x), min(box.x + box.width, x + width)
            top, bottom = max(box.y, y), min(box.y + box.height, y + height)
            if left < right and top < bottom:
                part = picture.render(
                    ((left - x) * across, (top - y) * down, (right - x) * across, (bottom - y) * down)
                )
                image.paste(
                    _dimmed(part, veil) if veil else part, ((left - box.x) * across, (top - box.y) * down)
                )
        return image

    def cut_out(self, box: Box, image: Image.Image | None = None) -> Image.Image | None:
        """Clear wherever there is text, or None if it is all text. `image` is the box's, if it is at hand."""
        whole = bits(0, box.width)
        rows = [self.pictured.get(y, 0) >> box.x & whole for y in range(box.y, box.y + box.height)]
        if not any(rows):
            return None
        image = image or self.image(box)
        if any(row != whole for row in rows):
            solid = bytes(255 * (row >> x & 1) for row in rows for x in range(box.width))
            alpha = Image.frombytes("L", box[2:], solid).resize(image.size, Image.Resampling.NEAREST)
            image, full = Image.new("RGBA", image.size), image
            image.paste(full, mask=alpha)
        return image


class Outlet(Protocol):
    def draw(self, frame: Frame, changed: Cells) -> str:
        """The codes that bring these cells up to date. Some of them may have become text."""

    def clear(self) -> str: ...


def bits(start: int, end: int) -> int:
    return (1 << max(end, 0)) - (1 << max(start, 0)) if end > start else 0


def spans(row: int) -> Iterator[tuple[int, int]]:
    """The start and end of each run of set bits."""
    while row:
        lowest = row & -row
        carried = row + lowest
        yield lowest.bit_length() - 1, (carried & -carried).bit_length() - 1
        row &= carried


def boxes(cells: Cells) -> list[Box]:
    """Exactly these cells, with equal spans of neighbouring rows joined."""
    found: list[Box] = []
    ending: dict[tuple[int, int, int], int] = {}
    for y in sorted(cells):
        for start, end in spans(cells[y]):
            if (index := ending.get((start, end, y))) is None:
                index = len(found)
                found.append(Box(start, y, end - start, 0))
            found[index] = found[index]._replace(height=found[index].height + 1)
            ending[start, end, y + 1] = index
    return found


def png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def _dimmed(image: Image.Image, palette: Palette) -> Image.Image:
    dark = Image.blend(image, Image.new("RGB", image.size, palette.ui.shadow[:3]), VEIL)
    return kept_to(palette.allowed, dark) if palette.allowed else dark
