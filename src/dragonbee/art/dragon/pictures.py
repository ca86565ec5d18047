"""The pictures on the larger tiles."""

from dragonbee.art.dragon.sizes import TileSize
from dragonbee.dragon.tiles import Face
from dragonbee.theming.look import Look


def picture(face: Face, size: TileSize, look: Look) -> list[tuple[int, int, str, str, str]]:
    return []
