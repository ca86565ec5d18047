"""The faces of a tile set as images, at any size and in a theme's inks."""

import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image

from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.drawing.tilesets import cache, rendering
from dragonbee.dragon.drawing.tilesets.library import BUILT_IN, DEFAULT
from dragonbee.dragon.drawing.tilesets.masters import OURS, Master, master_of
from dragonbee.dragon.drawing.tilesets.reading import parse_set, parse_svg
from dragonbee.dragon.tiles import FACES
from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import read_bytes

INKS = ("bamboo", "dot", "character", "wind", "flower", "season", "gold", "face")


@lru_cache(maxsize=4)
def faces(tiles: str, width: int, height: int, colours: DragonColours) -> Mapping[str, Image.Image]:
    """Each whole face as RGBA, margins included. `tiles` is `look.tiles`. The images are shared."""
    inks = {name: getattr(colours, name).hex for name in INKS}
    if tiles and tiles not in BUILT_IN:
        # The set was sound when it was chosen, but may have gone or changed since.
        with suppress(DragonbeeError):
            master = master_of(Path(tiles))
            return _scaled(master_of(Path(tiles), inks) if master.program == OURS else master, width, height)
    strip = _strip(BUILT_IN.get(tiles, BUILT_IN[DEFAULT]), width, height, inks)
    return {face: strip.crop((at * width, 0, (at + 1) * width, height)) for at, face in enumerate(FACES)}


@lru_cache(maxsize=8)
def own_ground(tiles: str) -> bool:
    """True if the faces are opaque, with the set's own colour behind them."""
    if not tiles or tiles in BUILT_IN:
        return False
    try:
        return master_of(Path(tiles)).own_ground
    except DragonbeeError:
        return False


def _scaled(master: Master, width: int, height: int) -> dict[str, Image.Image]:
    pixels = BytesIO(zlib.decompress(master.packed))
    pictures = [Image.frombytes("RGBA", (x, y), pixels.read(x * y * 4)) for x, y in master.sizes]
    size = width, height
    if master.own_ground and len(pictures) == len(FACES):
        return {face: _filling(picture, size) for face, picture in zip(FACES, pictures, strict=True)}
    ground = pictures.pop().resize(size) if master.own_ground else Image.new("RGBA", size)
    return {face: _centred(picture, ground) for face, picture in zip(FACES, pictures, strict=True)}


def _filling(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    return picture.resize(size, Image.Resampling.LANCZOS)


def _centred(picture: Image.Image, ground: Image.Image) -> Image.Image:
    scale = min(ground.width / picture.width, ground.height / picture.height)
    width, height = (max(round(length * scale), 1) for length in picture.size)
    whole, corner = ground.copy(), ((ground.width - width) // 2, (ground.height - height) // 2)
    whole.alpha_composite(picture.resize((width, height), Image.Resampling.LANCZOS), corner)
    return whole


def _strip(path: Path, width: int, height: int, inks: Mapping[str, str]) -> Image.Image:
    data, size = read_bytes(path), (width * len(FACES), height)
    key = cache.key(data, size, inks)
    if pixels := cache.recall(key):
        return Image.frombytes("RGBA", size, pixels)
    strip = rendering.strip(parse_set(parse_svg(data)), width, height, inks)
    cache.keep(key, strip.tobytes())
    return strip
