"""The confined process: it reads a set's bytes, and prints its `Master` or the cause of its refusal."""

import json
import marshal
import sys
import zlib
from collections.abc import Mapping

from PIL import Image

from dragonbee.dragon.drawing.tilesets import cardsets, confinement, cutting, reading, rendering
from dragonbee.dragon.drawing.tilesets.masters import OURS, Master, refusal
from dragonbee.dragon.drawing.tilesets.sources import PNG, Source, UnusableError, not_a_set
from dragonbee.dragon.tiles import FACES, NAME_OF
from dragonbee.errors import DragonbeeError
from dragonbee.language import later
from dragonbee.storage.files import decode

_SIDE = 256
"""A face's longer side in pixels, about that of a tile on a full 4K screen."""
_GNOME = "GNOME Mahjongg"


def _drawn(source: Source, inks: Mapping[str, str]) -> tuple[Master, list[Image.Image]]:
    if cardsets.CONFIG in source and (config := cardsets.parse_config(decode(source[cardsets.CONFIG]))):
        return Master("PySolFC", config.title), cutting.from_cardset(config, source)
    if source[""].startswith(PNG):
        return Master(_GNOME), cutting.from_strip(cutting.opened(source[""]))
    root = reading.parse_svg(source[""])
    # Of the libraries, only resvg follows a name to a file.
    Image.preinit()
    confinement.forbid_files()
    if cutting.is_strip(*(frame := reading.frame_of(root))[2:]) and root.find(".//symbol[@id='b1']") is None:
        return Master(_GNOME), cutting.from_strip(rendering.whole(root, frame, 2 * _SIDE))
    if not reading.names_a_face(root):
        raise not_a_set()
    tiles = reading.parse_set(root)
    master = Master("KMahjongg" if tiles.kmahjongg else OURS, tiles.title, tiles.ground is not None)
    return master, rendering.apart(tiles, _SIDE, inks)


def _answer(source: Source, inks: Mapping[str, str]) -> bytes:
    master, pictures = _drawn(source, inks)
    for face, picture in zip(FACES, pictures, strict=False):
        picture.thumbnail((_SIDE, _SIDE))
        if face != "dw" and not picture.getbbox():
            words = later("the {tile} is blank; any text must be turned into paths")
            raise UnusableError(words, {"tile": NAME_OF[face]})
    master = master._replace(sizes=[picture.size for picture in pictures])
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
