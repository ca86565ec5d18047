"""The fountain of tiles that greets a win."""

from collections.abc import Iterator
from functools import lru_cache

from dragonbee.core.rng import Rng
from dragonbee.dragon.drawing.characters.board import draw_tile
from dragonbee.dragon.drawing.characters.geometry import SIZES, TileSize
from dragonbee.dragon.tiles import FACES, Face
from dragonbee.drawing.canvas import Canvas
from dragonbee.drawing.themes.look import Look

FOUNTAIN_SECONDS = 5.0

_FLIGHT_SECONDS = 2.2


def draw_fountain(canvas: Canvas, look: Look, seconds: float) -> None:
    """Tiles leap from the foot of the canvas, and land in two rows along it."""
    size = SIZES["large" if canvas.height >= 44 else "medium" if canvas.height >= 28 else "small"]
    for x, y, face in flights(
        (canvas.width, canvas.height), (size.width + size.rise_x, size.height), seconds
    ):
        canvas.paste(x, y, _tile(face, size, look))


def flights(room: tuple[int, int], tile: tuple[int, int], seconds: float) -> Iterator[tuple[int, int, Face]]:
    """Where each tile has got to, in the unit of the sizes given."""
    (width, height), (pitch, row_height) = room, tile
    rng = Rng("fountain")
    faces = rng.shuffled(FACES)
    columns = width // pitch
    left = (width - columns * pitch) // 2
    places = [(column, 1) for column in rng.shuffled(range(columns))]
    places += [
        (column, 2)
        for column in rng.shuffled(range(columns))
        if abs(2 * column + 1 - columns) > columns * 0.68
    ]
    for index, (column, row) in enumerate(places):
        launched = index / len(places) * (FOUNTAIN_SECONDS - _FLIGHT_SECONDS)
        flown = min((seconds - launched) / _FLIGHT_SECONDS, 1)
        rise = height * (0.55 + rng.below(40) / 100)
        if flown > 0:
            start_x = width * (index % 2) - pitch // 2
            end_x, end_y = left + column * pitch, height - row * row_height
            x = start_x + (end_x - start_x) * flown
            y = height + (end_y - height) * flown - 4 * rise * flown * (1 - flown)
            yield round(x), round(y), faces[index % len(faces)]


@lru_cache(maxsize=len(FACES))
def _tile(face: Face, size: TileSize, look: Look) -> Canvas:
    return draw_tile(face, size, look)
