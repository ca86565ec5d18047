"""The five outlines, fitted to block glyphs at any size.

An outline is sampled 8 by 8 in each cell, and the cell takes the glyph that differs in fewest samples.
Eighth blocks give curves four times the height resolution of half-block pixels.
"""

from collections.abc import Callable
from functools import cache

Inside = Callable[[float, float], bool]
"""Given the distance from the middle column, 0 to 1, and the height, -1 at the top to 1."""


def _heart(x: float, y: float) -> bool:
    lobe = ((x - 0.5) / 0.52) ** 2 + ((y + 0.42) / 0.6) ** 2 <= 1
    return lobe or (y > -0.3 and x < min(0.95, (1.08 - y) * 0.85))


_OUTLINES: dict[str, Inside] = {
    "Y": lambda x, y: (x / 0.93) ** 2 + y * y <= 1.04,
    "B": lambda x, y: x < 0.86 and abs(y) < 0.92 and not (x < 0.34 and abs(y) < 0.36),
    "P": lambda x, y: abs(x - abs(y)) < 0.44 and x + abs(y) < 1.72,
    "G": lambda x, y: x < (y + 1.12) / 2.05,
    "R": _heart,
}

UPPER_EIGHTHS = "1234567"
"""These digits stand for blocks that hang from the top of a cell, which few fonts have."""
LOWER_EIGHTHS = "▁▂▃▄▅▆▇"
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_MIRRORED = str.maketrans("▘▝▖▗▌▐▞▚▛▜▙▟", "▝▘▗▖▐▌▚▞▜▛▟▙")

# Two rows leave too few cells for fitting to find the character of a shape. As at the larger sizes, the
# gap is above. Hanging blocks cost two colour codes to send, so only the ball has them.
_DRAWN = {
    (5, False): {
        "Y": ("▗▅▆▅▖", "▝565▘"),
        "B": ("▗▄▄▄▖", "▐▙▄▟▌"),
        "P": ("▗▄ ▄▖", "▗▟▀▙▖"),
        "G": (" ▗▆▖ ", "▗███▖"),
        "R": ("▃▅▂▅▃", "▝▜█▛▘"),
    },
    (5, True): {
        "Y": (" ▄▄▄ ", "▀███▀"),
        "B": ("▄▄▄▄▄", "█▄▄▄█"),
        "P": ("▄▄ ▄▄", "▄█▀█▄"),
        "G": ("  ▄  ", "▄███▄"),
        "R": ("▄▄ ▄▄", " ▀█▀ "),
    },
    (3, False): {
        "Y": ("▄▆▄", "464"),
        "B": ("▄▄▄", "█▄█"),
        "P": ("▄ ▄", "▄▀▄"),
        "G": (" ▅ ", "▟█▙"),
        "R": ("▅▂▅", "▀█▀"),
    },
    (3, True): {
        "Y": (" ▄ ", "▀█▀"),
        "B": ("▄▄▄", "█▄█"),
        "P": ("▄ ▄", "▄▀▄"),
        "G": (" ▄ ", "▐█▌"),
        "R": ("▄ ▄", "▀█▀"),
    },
}

# At three rows, fitting still half closes the square's hole and blurs the cross.
_RETOUCHED = {"B": ("▗▄▄▄▄▄▖", "▐█   █▌", "▐█▄▄▄█▌"), "P": ("▗▄▖ ▗▄▖", " ▀█▄█▀ ", "▗█▛ ▜█▖")}


def _mask(covers: Callable[[int, int], object]) -> int:
    return sum(1 << (8 * y + x) for y in range(8) for x in range(8) if covers(x, y))


def _quadrant_mask(bits: int) -> int:
    corners = (0, 4, 32, 36)
    return sum(0x0F0F0F0F << shift for bit, shift in enumerate(corners) if bits >> bit & 1)


@cache
def _glyph_masks(coarse: bool) -> dict[str, int]:
    glyphs = " ▀▌▐▄█" if coarse else QUADRANTS
    masks = {glyph: _quadrant_mask(QUADRANTS.index(glyph)) for glyph in glyphs}
    if not coarse:
        for eighths, (upper, lower) in enumerate(zip(UPPER_EIGHTHS, LOWER_EIGHTHS, strict=True), 1):
            masks[upper] = (1 << 8 * eighths) - 1
            masks[lower] = masks[upper] << 8 * (8 - eighths)
    return masks


@cache
def outline(letter: str, width: int, height: int, coarse: bool) -> tuple[str, ...]:
    """Lines of glyphs. A coarse outline keeps to half blocks."""
    if height == 2:
        return tuple(line.center(width) for line in _DRAWN[min(width, 5), coarse][letter])
    if height == 3 and not coarse and letter in _RETOUCHED:
        return _RETOUCHED[letter]
    inside, masks = _OUTLINES[letter], _glyph_masks(coarse)
    # The gap between neighbours is above the shape, so that a flat base can rest on a cell's edge.
    top = 4 if coarse else 3
    reach = (8 * height - top) / 2

    def glyph(column: int, line: int) -> str:
        def covers(x: int, y: int) -> bool:
            down = (8 * line + y + 0.5 - top) / reach - 1
            return down >= -1 and inside(abs((8 * column + x + 0.5) / (4 * width) - 1), down)

        wanted = _mask(covers)
        return min(masks, key=lambda glyph: (masks[glyph] ^ wanted).bit_count())

    lefts = ["".join(glyph(column, line) for column in range(width // 2 + 1)) for line in range(height)]
    return tuple(left + left[-2::-1].translate(_MIRRORED) for left in lefts)
