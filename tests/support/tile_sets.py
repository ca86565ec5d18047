"""Tiny tile sets, made on the spot."""

from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.drawing.tilesets.drawing import faces
from dragonbee.dragon.tiles import FACES
from dragonbee.drawing.themes.colour import BLACK, WHITE

INKS = DragonColours(*[BLACK] * len(DragonColours._fields))._replace(face=WHITE)
SQUARE = '<rect class="dot" width="10" height="10" fill="currentColor"/>'


def svg(extra="", without=(), art=SQUARE):
    symbols = (f'<symbol id="{f}" viewBox="0 0 10 10">{art}</symbol>' for f in FACES if f not in without)
    return f'<svg xmlns="http://www.w3.org/2000/svg">\n{extra}{"".join(symbols)}</svg>'


def add(home, content, name="mine.svg"):
    home.tiles.mkdir(parents=True, exist_ok=True)
    (home.tiles / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return home.tiles / name


def draw(tiles, width=20, height=20, inks=INKS):
    return faces.__wrapped__(str(tiles), width, height, inks)
