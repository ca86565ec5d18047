"""The colours that Dragon adds to a theme."""

from typing import NamedTuple

from dragonbee.drawing.themes.colour import BLACK, Colour, blend
from dragonbee.drawing.themes.sections import DARK, HALF, LIT, PAPER, Role, Rule, Section, between, darker, on


class DragonColours(NamedTuple):
    table: Colour
    shadow: Colour
    face: Colour
    low_face: Colour
    side: Colour
    back: Colour
    edge: Colour
    bamboo: Colour
    dot: Colour
    character: Colour
    wind: Colour
    flower: Colour
    season: Colour
    gold: Colour
    cursor: Colour
    blocked: Colour
    selected: Colour
    hint: Colour
    twin: Colour
    refused: Colour


def _table(_: Colour, background: Colour) -> Colour:
    """A light table is darkened, so that the tiles stand out from it."""
    return blend(background, BLACK, 0.14) if background.luminance > 0.6 else background


_FACES = ("dragon.face", "dragon.low_face")

COLOURS = Section(
    "dragon",
    DragonColours,
    {
        "table": Role("around the tiles", DARK, Rule(("ui.background",), _table), PAPER),
        "shadow": Role("the pile's shadow on the table", DARK, darker("dragon.table", 0.4), PAPER),
        "face": Role("free tiles", LIT),
        "low_face": Role("blocked tiles", LIT, darker("dragon.face", 0.17)),
        "side": Role("a tile's side", HALF, darker("dragon.face", 0.4)),
        "back": Role("the lower band of its side", HALF, darker("dragon.side", 0.3)),
        "edge": Role("seams, and shadows on tiles", DARK, darker("dragon.side", 0.72)),
        "bamboo": Role("bamboo, leaves and the green dragon", DARK, on(*_FACES)),
        "dot": Role("dots and the white dragon", DARK, on(*_FACES)),
        "character": Role("characters and the red dragon", DARK, on(*_FACES)),
        "wind": Role("winds, numerals and the marks of a highlight", DARK, on(*_FACES)),
        "flower": Role("flowers", DARK, on(*_FACES)),
        "season": Role("seasons", DARK, on(*_FACES)),
        "gold": Role("medals and other ornament", DARK),
        "cursor": Role("a free tile under the cursor", LIT),
        "blocked": Role("a blocked tile under the cursor", HALF),
        "selected": Role("the selected tile", LIT),
        "hint": Role("the pair that Help shows", LIT),
        "twin": Role(
            "tiles that match the selected one", LIT, between("dragon.face", "dragon.selected", 0.5)
        ),
        "refused": Role("a tile that could not be chosen", LIT),
    },
    # Colours that blocked tiles take in turn, layer by layer, in place of `low_face`.
    lists={"turns": _FACES},
    contrasts=(("dragon.face", "dragon.table", 1.2),),
    # With few colours, a tile's label is expected to fall back on black.
    lenient=_FACES,
)
