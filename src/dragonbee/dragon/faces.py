"""The set of faces that a layout is dealt from. Deal numbers rest on it, so it must never change."""

from dragonbee.dragon.tiles import FACES, FLOWERS, SEASONS, Face

_FOURS = (*((face,) * 4 for face in FACES if face not in FLOWERS + SEASONS), FLOWERS, SEASONS)

# Shares no factor with 36, so it visits every kind, and mixes the suits even on a small board.
_STRIDE = 11


def faces_for(count: int) -> tuple[Face, ...]:
    """Whole fours, and one pair if the even count needs it. 144 is the standard set, and 288 two of them."""
    fours = (_FOURS[number * _STRIDE % len(_FOURS)] for number in range(count // 4 + 1))
    return tuple(face for four in fours for face in four)[:count]
