"""The faces of the tiles, written as tokens such as `b5`, and which of them match."""

from dragonbee.language import later

Face = str

GONE = "--"

BAMBOOS = tuple(f"b{value}" for value in range(1, 10))
DOTS = tuple(f"d{value}" for value in range(1, 10))
CHARACTERS = tuple(f"c{value}" for value in range(1, 10))
WINDS = ("wn", "ws", "we", "ww")
DRAGONS = ("dr", "dg", "dw")
FLOWERS = ("f1", "f2", "f3", "f4")
SEASONS = ("s1", "s2", "s3", "s4")

FACES = BAMBOOS + DOTS + CHARACTERS + WINDS + DRAGONS + FLOWERS + SEASONS

KIND_OF: dict[Face, str] = {face: face[0] if face in FLOWERS + SEASONS else face for face in FACES}
"""Faces match when their kinds are equal. There are 36 kinds."""

NAME_OF: dict[Face, str] = {
    # Translators: the names of Mahjong tiles, from here to winter. At most 16 cells each.
    "b1": later("1 bamboo"),
    "b2": later("2 bamboo"),
    "b3": later("3 bamboo"),
    "b4": later("4 bamboo"),
    "b5": later("5 bamboo"),
    "b6": later("6 bamboo"),
    "b7": later("7 bamboo"),
    "b8": later("8 bamboo"),
    "b9": later("9 bamboo"),
    # Translators: a Mahjong tile of the suit of dots, or circles.
    "d1": later("1 dot"),
    "d2": later("2 dot"),
    "d3": later("3 dot"),
    "d4": later("4 dot"),
    "d5": later("5 dot"),
    "d6": later("6 dot"),
    "d7": later("7 dot"),
    "d8": later("8 dot"),
    "d9": later("9 dot"),
    # Translators: a Mahjong tile of the suit of characters, or myriads.
    "c1": later("1 character"),
    "c2": later("2 character"),
    "c3": later("3 character"),
    "c4": later("4 character"),
    "c5": later("5 character"),
    "c6": later("6 character"),
    "c7": later("7 character"),
    "c8": later("8 character"),
    "c9": later("9 character"),
    "wn": later("north wind"),
    "ws": later("south wind"),
    "we": later("east wind"),
    "ww": later("west wind"),
    "dr": later("red dragon"),
    "dg": later("green dragon"),
    "dw": later("white dragon"),
    # Translators: a Mahjong flower tile.
    "f1": later("plum"),
    "f2": later("orchid"),
    "f3": later("chrysanthemum"),
    "f4": later("lotus"),
    # Translators: a Mahjong season tile.
    "s1": later("spring"),
    "s2": later("summer"),
    "s3": later("autumn"),
    "s4": later("winter"),
}
NAME_OF_KIND = {kind: NAME_OF[face] for face, kind in KIND_OF.items()}
NAME_OF_KIND |= {"f": later("flower"), "s": later("season")}

PLURAL_OF_KIND = {
    # Translators: the tiles that bear this face, as in "All four {kinds} are free". The digit is no count.
    "b1": later("1 bamboos"),
    "b2": later("2 bamboos"),
    "b3": later("3 bamboos"),
    "b4": later("4 bamboos"),
    "b5": later("5 bamboos"),
    "b6": later("6 bamboos"),
    "b7": later("7 bamboos"),
    "b8": later("8 bamboos"),
    "b9": later("9 bamboos"),
    # Translators: the tiles that bear this face, as in "All four {kinds} are free". The digit is no count.
    "d1": later("1 dots"),
    "d2": later("2 dots"),
    "d3": later("3 dots"),
    "d4": later("4 dots"),
    "d5": later("5 dots"),
    "d6": later("6 dots"),
    "d7": later("7 dots"),
    "d8": later("8 dots"),
    "d9": later("9 dots"),
    # Translators: the tiles that bear this face, as in "All four {kinds} are free". The digit is no count.
    "c1": later("1 characters"),
    "c2": later("2 characters"),
    "c3": later("3 characters"),
    "c4": later("4 characters"),
    "c5": later("5 characters"),
    "c6": later("6 characters"),
    "c7": later("7 characters"),
    "c8": later("8 characters"),
    "c9": later("9 characters"),
    "wn": later("north winds"),
    "ws": later("south winds"),
    "we": later("east winds"),
    "ww": later("west winds"),
    "dr": later("red dragons"),
    "dg": later("green dragons"),
    "dw": later("white dragons"),
    "f": later("flowers"),
    "s": later("seasons"),
}


_FOURS = (*((face,) * 4 for face in FACES if face not in FLOWERS + SEASONS), FLOWERS, SEASONS)

# Shares no factor with 36, so it visits every kind, and mixes the suits even on a small board.
_STRIDE = 11


def faces_for(count: int) -> tuple[Face, ...]:
    """Whole fours, and one pair if the even count needs it. 144 is the standard set, and 288 two of them."""
    fours = (_FOURS[number * _STRIDE % len(_FOURS)] for number in range(count // 4 + 1))
    return tuple(face for four in fours for face in four)[:count]
