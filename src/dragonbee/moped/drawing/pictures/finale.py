"""The finale of a run, in pixels: a stage between copper bars, under confetti."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from dragonbee.drawing.canvas import Box, Canvas
from dragonbee.drawing.pen import Pen, at, middle, pixels_of, shade, stops, vivid
from dragonbee.drawing.picture import Picture, Sprite, Stamp
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.drawing.pictures.arena import socket
from dragonbee.moped.drawing.pictures.shapes import shape
from dragonbee.moped.drawing.pictures.title import copper_bar, starry
from dragonbee.moped.field import COLOURS
from dragonbee.moped.stars import MAX_STARS

_STAR = "M0 -44L13 -13L46 -11L21 11L29 43L0 26L-29 43L-21 11L-46 -11L-13 -13Z"


def show_stage(
    canvas: Canvas,
    look: Look,
    floor: Box,
    places: Sequence[Box],
    stars: Sequence[int],
    scraps: Sequence[tuple[int, int, str]],
) -> None:
    """Fills the canvas. Each place that has its stars has its shape too."""
    colours, whole = look.palette.of(MopedColours), Box(0, 0, canvas.width, canvas.height)
    window, boards, row = (
        pixels_of(whole, look),
        pixels_of(floor, look),
        pixels_of(Box(0, 0, 1, 1), look).height,
    )
    small, pen = Pen.of(look.palette, row), Pen.of(look.palette, 0.9 * row * places[0].height)
    sprites = starry(Pen.of(look.palette, 2 * row), window)
    for column, line, letter in scraps:
        scrap = shape(small.scaled(0.55 + 0.2 * ((column + line) % 3)), letter)
        sprites.append(at(scrap, *middle(pixels_of(Box(column, line, 1, 1), look))))
    sprites.append(Sprite(0, boards.y + row // 2, _boards(boards.width, boards.height - row, colours.floor)))
    for y in (boards.y + row / 2, boards.y + boards.height - row / 2):
        sprites.append(at(copper_bar(pen, window.width, row // 2, colours.wall), 0, y))
    for index, (letter, place) in enumerate(zip(COLOURS, places, strict=True)):
        x, y = middle(room := pixels_of(place, look))
        sprites.append(at(shape(pen, letter) if index < len(stars) else socket(pen), x, y))
        pitch = min(1.1 * row, room.width / (MAX_STARS + 0.3))
        for nth in range(MAX_STARS if index < len(stars) else 0):
            star = _star(Pen.of(look.palette, pitch / 1.1), nth < stars[index])
            sprites.append(at(star, x + pitch * (nth - 1), room.y + room.height + row / 2))
    canvas.show(whole, Picture(window.width, window.height, colours.background, tuple(sprites)))


@lru_cache(maxsize=1)
def _boards(width: int, height: int, colour: Colour) -> Stamp:
    return Stamp(Image.new("RGBA", (width, height), colour[:3]))


@lru_cache(maxsize=4)
def _star(pen: Pen, won: bool) -> Sprite:
    colours = pen.palette.of(MopedColours)
    if not won:
        outline = f'stroke="{shade(colours.muted)}" stroke-width="{max(pen.hair, 5)}"'
        return pen.draw(f'<path d="{_STAR}" transform="scale(.8)" {outline}/>')
    if pen.grain:
        return pen.draw(f'<path d="{_STAR}" fill="{shade(colours.accent)}"/>')
    gold = stops(vivid(pen.palette, colours.accent), (0, 0.6), (0.5, 0), (1, -0.25))
    return pen.draw(
        f'<linearGradient id="g" x2="0" y2="1">{gold}</linearGradient><path d="{_STAR}" fill="url(#g)"/>'
    )
