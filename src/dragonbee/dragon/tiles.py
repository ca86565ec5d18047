"""The faces of the tiles, written as tokens such as `b5`, and which of them match."""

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
    **{face: f"{face[1]} bamboo" for face in BAMBOOS},
    **{face: f"{face[1]} dot" for face in DOTS},
    **{face: f"{face[1]} character" for face in CHARACTERS},
    **dict(zip(WINDS, ("north wind", "south wind", "east wind", "west wind"), strict=True)),
    **dict(zip(DRAGONS, ("red dragon", "green dragon", "white dragon"), strict=True)),
    **dict(zip(FLOWERS, ("plum", "orchid", "chrysanthemum", "lotus"), strict=True)),
    **dict(zip(SEASONS, ("spring", "summer", "autumn", "winter"), strict=True)),
}
NAME_OF_KIND = {kind: NAME_OF[face] for face, kind in KIND_OF.items()} | {"f": "flower", "s": "season"}


_FOURS = (*((face,) * 4 for face in FACES if face not in FLOWERS + SEASONS), FLOWERS, SEASONS)

# Shares no factor with 36, so it visits every kind, and mixes the suits even on a small board.
_STRIDE = 11


def faces_for(count: int) -> tuple[Face, ...]:
    """Whole fours, and one pair if the even count needs it. 144 is the standard set, and 288 two of them."""
    fours = (_FOURS[number * _STRIDE % len(_FOURS)] for number in range(count // 4 + 1))
    return tuple(face for four in fours for face in four)[:count]
