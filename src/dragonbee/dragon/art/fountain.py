"""The fountain of tiles that greets a win."""

from functools import lru_cache

from dragonbee.art.canvas import Canvas
from dragonbee.dragon.art.sizes import SIZES, TileSize
from dragonbee.dragon.art.tile import draw_tile
from dragonbee.dragon.tiles import FACES, Face
from dragonbee.play.rng import Rng
from dragonbee.theming.look import Look

FOUNTAIN_SECONDS = 5.0

_FLIGHT_SECONDS = 2.2


def draw_fountain(canvas: Canvas, look: Look, seconds: float) -> None:
    """Tiles leap from the foot of the canvas, and land in two rows along it."""
    size = SIZES["large" if canvas.height >= 44 else "medium" if canvas.height >= 28 else "small"]
    rng = Rng("fountain")
    faces = rng.shuffled(FACES)
    pitch = size.width + size.rise_x
    columns = canvas.width // pitch
    left = (canvas.width - columns * pitch) // 2
    places = [(column, 1) for column in rng.shuffled(range(columns))]
    places += [
        (column, 2)
        for column in rng.shuffled(range(columns))
        if abs(2 * column + 1 - columns) > columns * 0.68
    ]
    for index, (column, row) in enumerate(places):
        launched = index / len(places) * (FOUNTAIN_SECONDS - _FLIGHT_SECONDS)
        flown = min((seconds - launched) / _FLIGHT_SECONDS, 1)
        rise = canvas.height * (0.55 + rng.below(40) / 100)
        if flown > 0:
            start_x = canvas.width * (index % 2) - size.width // 2
            end_x, end_y = left + column * pitch, canvas.height - row * size.height
            x = start_x + (end_x - start_x) * flown
            y = canvas.height + (end_y - canvas.height) * flown - 4 * rise * flown * (1 - flown)
            canvas.paste(round(x), round(y), _tile(faces[index % len(faces)], size, look))


@lru_cache(maxsize=len(FACES))
def _tile(face: Face, size: TileSize, look: Look) -> Canvas:
    return draw_tile(face, size, look)
