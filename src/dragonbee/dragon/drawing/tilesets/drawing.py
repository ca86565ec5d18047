"""The faces of a tile set as images, at any size and in a theme's inks."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from PIL import Image

from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.drawing.tilesets import cache
from dragonbee.dragon.drawing.tilesets.library import BUILT_IN, DEFAULT, check
from dragonbee.dragon.drawing.tilesets.reading import MAX_BYTES, parse_set
from dragonbee.dragon.tiles import FACES
from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import read_bytes

INKS = ("bamboo", "dot", "character", "wind", "flower", "season", "gold", "face")


@lru_cache(maxsize=4)
def faces(tiles: str, width: int, height: int, colours: DragonColours) -> Mapping[str, Image.Image]:
    """Each whole face as RGBA, margins included. `tiles` is `look.tiles`. The images are shared."""
    inks = {name: getattr(colours, name).hex for name in INKS}
    try:
        strip = _strip(BUILT_IN.get(tiles or DEFAULT) or Path(tiles), width, height, inks)
    except DragonbeeError:
        # The file was sound when it was chosen, and has gone or changed since.
        strip = _strip(BUILT_IN[DEFAULT], width, height, inks)
    return {face: strip.crop((at * width, 0, (at + 1) * width, height)) for at, face in enumerate(FACES)}


@lru_cache(maxsize=8)
def own_ground(tiles: str) -> bool:
    """True if the faces are opaque, with the set's own colour behind them."""
    if not tiles or tiles in BUILT_IN:
        return False
    try:
        return check(Path(tiles))
    except DragonbeeError:
        return False


def _strip(path: Path, width: int, height: int, inks: Mapping[str, str]) -> Image.Image:
    data, size = read_bytes(path, MAX_BYTES), (width * len(FACES), height)
    key = cache.key(data, size, inks)
    if pixels := cache.recall(key, size[0] * height * 4):
        return Image.frombytes("RGBA", size, pixels)
    # A start that finds its faces in the cache is spared resvg.
    from dragonbee.dragon.drawing.tilesets import rendering

    strip = rendering.strip(parse_set(data), width, height, inks)
    cache.keep(key, strip.tobytes())
    return strip
