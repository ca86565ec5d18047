"""The confined process: it reads a set's bytes, and prints its `Master` or the cause of its refusal."""

import json
import marshal
import sys
import zlib
from collections.abc import Mapping

from PIL import Image

from dragonbee.dragon.drawing.tilesets import confinement, rendering
from dragonbee.dragon.drawing.tilesets.masters import OURS, Master, refusal
from dragonbee.dragon.drawing.tilesets.reading import parse_set
from dragonbee.dragon.drawing.tilesets.sources import Source
from dragonbee.dragon.tiles import FACES, NAME_OF
from dragonbee.errors import DragonbeeError

_SIDE = 256
"""A face's longer side in pixels, about that of a tile on a full 4K screen."""


def _answer(source: Source, inks: Mapping[str, str]) -> bytes:
    tiles = parse_set(source[""])
    Image.preinit()
    confinement.forbid_files()
    pictures = rendering.apart(tiles, _SIDE, inks)
    for face, picture in zip(FACES, pictures, strict=False):
        if face != "dw" and not picture.getbbox():
            raise DragonbeeError(f"the {NAME_OF[face]} is blank; any text must be turned into paths")
    program = "KMahjongg" if tiles.kmahjongg else OURS
    master = Master(program, tiles.title, tiles.ground is not None, [picture.size for picture in pictures])
    packed = zlib.compress(b"".join(picture.tobytes() for picture in pictures), 3)
    return json.dumps(master[:-1]).encode() + b"\n" + packed


def main() -> None:
    confinement.limit_self()
    try:
        answer = _answer(*marshal.loads(sys.stdin.buffer.read()))
    except DragonbeeError as error:
        answer = refusal(error)
    except RecursionError:
        answer = refusal(DragonbeeError("is nested too deeply to be drawn"))
    sys.stdout.buffer.write(answer)


if __name__ == "__main__":
    main()
