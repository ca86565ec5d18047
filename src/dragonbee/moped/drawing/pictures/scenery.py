"""Copper bars among stars: behind the logo on the title and Options screens, and in a run's finale."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from dragonbee.core.rng import Rng
from dragonbee.core.stars import MAX_STARS
from dragonbee.drawing.canvas import Box, Canvas
from dragonbee.drawing.pen import Pen, at, middle, pixels_of, shade, stops, vivid
from dragonbee.drawing.picture import Picture, Sprite, Stamp
from dragonbee.drawing.strokes import fitted_lettering
from dragonbee.drawing.themes.colour import Colour, blend
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.colours import MopedColours, shape_colour
from dragonbee.moped.drawing.pictures.arena import socket
from dragonbee.moped.drawing.pictures.marks import sparkle
from dragonbee.moped.drawing.pictures.moper import moper
from dragonbee.moped.drawing.pictures.shapes import shape
from dragonbee.moped.field import COLOURS

_STARS = 70

_STAR_PATH = "M0 -44L13 -13L46 -11L21 11L29 43L0 26L-29 43L-21 11L-46 -11L-13 -13Z"


@lru_cache(maxsize=2)
def paint_scenery(width: int, height: int, look: Look, logo: Box) -> Picture:
    colours = look.palette.of(MopedColours)
    window, room = pixels_of(Box(0, 0, width, height), look), pixels_of(logo, look)
    pen, sky = Pen.of(look.palette, room.height / 3), pixels_of(Box(0, 0, width, max(height - 2, 1)), look)
    sprites = starry(pen, sky)
    for share in (0.22, 0.5, 0.78):
        bar = copper_bar(pen, window.width, room.height // 6, blend(colours.background, colours.wall, 0.7))
        sprites.append(at(bar, 0, room.y + room.height * share))
    inks = tuple(shape_colour(look.palette, letter) for letter in COLOURS)
    sprites.append(fitted_lettering(look, room, "MOPED", inks))
    return Picture(window.width, window.height, colours.background, tuple(sprites))


def starry(pen: Pen, sky: Box) -> list[Sprite]:
    rng = Rng("stars")
    return [at(_star(pen, rng.below(4)), rng.below(sky.width), rng.below(sky.height)) for _ in range(_STARS)]


def parade(look: Look, box: Box, turn: int) -> list[Sprite]:
    """The Moper faces the five shapes, and each in its turn catches the light."""
    room, colours = pixels_of(box._replace(x=0, y=0), look), look.palette.of(MopedColours)
    pen, (x, y) = Pen.of(look.palette, min(room.height * 0.58, room.width / 9)), middle(room)
    rail = max(room.height // 12, 2)
    sprites = [at(copper_bar(pen, room.width, rail, colours.wall), 0, y) for y in (rail, room.height - rail)]
    sprites += moper(
        pen, x - 3.3 * pen.size, y, "right", None, "glad" if turn == len(COLOURS) - 1 else "awake"
    )
    for index, letter in enumerate(COLOURS):
        sprites.append(at(shape(pen, letter), x + (1.25 * index - 1.5) * pen.size, y))
    return [*sprites, at(sparkle(pen.scaled(0.45)), x + (1.25 * turn - 1.75) * pen.size, y - 0.27 * pen.size)]


@lru_cache(maxsize=8)
def _star(pen: Pen, nearness: int) -> Sprite:
    ink = shade(pen.palette.of(MopedColours).muted)
    if nearness == 3:
        return pen.draw(f'<path d="M0 -12L2 -2L12 0L2 2L0 12L-2 2L-12 0L-2 -2Z" fill="{ink}"/>', 14, 14)
    return pen.draw(f'<circle r="{2 + nearness}" fill="{ink}" opacity="{0.5 + nearness / 6}"/>', 6, 6)


@lru_cache(maxsize=4)
def copper_bar(pen: Pen, width: int, height: int, colour: Colour) -> Sprite:
    """Shaded in steps from top to bottom, and placed by its middle line."""
    grain, paper = pen.grain or 1, pen.palette.of(MopedColours).background
    image = Image.new("RGBA", (-(-width // grain), max(height // grain, 1)))
    for y in range(image.height):
        light = round(6 * (1 - abs(2 * (y + 0.5) / image.height - 1))) / 6
        ink = (
            shade(pen.palette.of(MopedColours).wall) + "80"
            if pen.grain
            else shade(blend(paper, colour, light))
        )
        ImageDraw.Draw(image).line((0, y, image.width, y), ink)
    return Sprite(0, -height // 2, pen.stamp(image))


def _confetti(look: Look, window: Box, scraps: Sequence[tuple[int, int, str]]) -> list[Sprite]:
    """Among the stars."""
    row = pixels_of(Box(0, 0, 1, 1), look).height
    small, sprites = Pen.of(look.palette, row), starry(Pen.of(look.palette, 2 * row), window)
    for column, line, letter in scraps:
        scrap = shape(small.scaled(0.55 + 0.2 * ((column + line) % 3)), letter)
        sprites.append(at(scrap, *middle(pixels_of(Box(column, line, 1, 1), look))))
    return sprites


def show_confetti(canvas: Canvas, look: Look, scraps: Sequence[tuple[int, int, str]]) -> None:
    whole = Box(0, 0, canvas.width, canvas.height)
    window, sky = pixels_of(whole, look), look.palette.of(MopedColours).background
    canvas.show(whole, Picture(window.width, window.height, sky, tuple(_confetti(look, window, scraps))))


def show_podium(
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
    pen, sprites = Pen.of(look.palette, 0.9 * row * places[0].height), _confetti(look, window, scraps)
    sprites.append(Sprite(0, boards.y + row // 2, _boards(boards.width, boards.height - row, colours.floor)))
    for y in (boards.y + row / 2, boards.y + boards.height - row / 2):
        sprites.append(at(copper_bar(pen, window.width, row // 2, colours.wall), 0, y))
    for index, (letter, place) in enumerate(zip(COLOURS, places, strict=True)):
        x, y = middle(room := pixels_of(place, look))
        sprites.append(at(shape(pen, letter) if index < len(stars) else socket(pen), x, y))
        pitch = min(1.1 * row, room.width / (MAX_STARS + 0.3))
        for nth in range(MAX_STARS if index < len(stars) else 0):
            star = _earned_star(Pen.of(look.palette, pitch / 1.1), nth < stars[index])
            sprites.append(at(star, x + pitch * (nth - 1), room.y + room.height + row / 2))
    canvas.show(whole, Picture(window.width, window.height, colours.background, tuple(sprites)))


@lru_cache(maxsize=1)
def _boards(width: int, height: int, colour: Colour) -> Stamp:
    return Stamp(Image.new("RGBA", (width, height), colour[:3]))


@lru_cache(maxsize=4)
def _earned_star(pen: Pen, won: bool) -> Sprite:
    colours = pen.palette.of(MopedColours)
    if not won:
        outline = f'stroke="{shade(colours.muted)}" stroke-width="{max(pen.hair, 5)}"'
        return pen.draw(f'<path d="{_STAR_PATH}" transform="scale(.8)" {outline}/>')
    if pen.grain:
        return pen.draw(f'<path d="{_STAR_PATH}" fill="{shade(colours.accent)}"/>')
    gold = stops(vivid(pen.palette, colours.accent), (0, 0.6), (0.5, 0), (1, -0.25))
    return pen.draw(
        f'<linearGradient id="g" x2="0" y2="1">{gold}</linearGradient><path d="{_STAR_PATH}" fill="url(#g)"/>'
    )
