"""The Moper: a round robot with a visor, whose pincers swing round to face its row and hold its load."""

from functools import lru_cache

from dragonbee.drawing.pen import Pen, at, shade, stops, vivid
from dragonbee.drawing.picture import Sprite
from dragonbee.drawing.themes.colour import WHITE, Colour, blend
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.drawing.pictures.shapes import shape
from dragonbee.moped.moper import DIRECTIONS, STEPS

_LOAD_SIZE = 0.78
_SIZE = 1.18
_HOLD, _BACK = 50, 28
"""How far the load is ahead of the middle of the square, and the body behind it."""
_EYES = {
    "awake": "M0 -5V4",
    "glad": "M-7 4Q0 -12 7 4",
    "hurt": "M-6 -6L6 6M6 -6L-6 6",
    "asleep": "M-7 1Q0 7 7 1",
}
_PINCERS = {False: "M30 -16Q50 -40 30 -62L20 -68", True: "M32 -14Q56 -52 38 -80"}
_SNORE = "M54 -38H66L54 -26H66M74 -54H92L74 -36H92"
_VISOR, _GLOW, _PAIN = Colour(14, 22, 38), Colour(120, 240, 255), Colour(255, 110, 100)


def hold(pen: Pen, x: float, y: float, facing: str) -> tuple[float, float]:
    across, down = STEPS[facing]
    return x + across * _HOLD * pen.size / 100, y + down * _HOLD * pen.size / 100


def held(pen: Pen, letter: str) -> Sprite:
    """In one phosphor it is solid, to stand out from the Moper's own lines."""
    return shape(pen.scaled(_LOAD_SIZE), letter, pen.palette.monochrome)


def moper(pen: Pen, x: float, y: float, facing: str, load: str | None, mood: str = "awake") -> list[Sprite]:
    sprites = [at(_body(pen.scaled(_SIZE), facing, bool(load), mood), x, y)]
    if load:
        sprites.append(at(held(pen, load), *hold(pen, x, y, facing)))
    return sprites


@lru_cache(maxsize=64)
def _body(pen: Pen, facing: str, loaded: bool, mood: str) -> Sprite:
    colours, (across, down) = pen.palette.of(MopedColours), STEPS[facing]
    trim, shell = colours.moper_trim, colours.moper
    pincer = _PINCERS[loaded]
    pincers = f'<path d="{pincer}"/><path d="{pincer}" transform="scale(-1 1)"/>'
    wheels = "".join(f'<rect x="{x}" y="-12" width="22" height="46" rx="9"/>' for x in (-53, 31))
    turned = f'transform="rotate({90 * DIRECTIONS.index(facing)})"'
    if pen.grain:
        eyes, visor = colours.moper if pen.palette.monochrome else trim, shade(colours.floor)
        body = (
            f'<g {turned}><g fill="{shade(trim)}" opacity=".5">{wheels}</g>'
            f'<g stroke="{shade(trim)}" stroke-width="12">{pincers}</g></g>'
            f'<circle r="39" fill="{visor if pen.palette.monochrome else shade(shell)}" '
            f'stroke="{shade(shell)}" stroke-width="{1.2 * pen.hair}"/>'
        )
    else:
        eyes, visor = _PAIN if mood == "hurt" else _GLOW, shade(_VISOR)
        shell = shell if shell.luminance > 0.3 else blend(shell, WHITE, 0.85)
        trim = vivid(pen.palette, trim)
        body = (
            f'<radialGradient id="s" cx=".38" cy=".28" r=".8">{stops(shell, (0, 0.6), (0.5, 0), (1, -0.45))}'
            '</radialGradient><circle cx="4" cy="8" r="43" fill="#000" opacity=".3"/>'
            f'<g {turned} stroke="{shade(trim, -0.6)}">'
            f'<g fill="{shade(trim, -0.2)}" stroke-width="3">{wheels}</g>'
            '<path d="M-52 2H52M-52 12H52M-52 22H52" stroke-width="3"/>'
            f'<g stroke-width="16">{pincers}</g><g stroke="{shade(trim)}" stroke-width="11">{pincers}</g>'
            f'<g stroke="{shade(trim, 0.55)}" stroke-width="3">{pincers}</g></g>'
            f'<circle r="41" fill="url(#s)" stroke="{shade(shell, -0.6)}" stroke-width="3"/>'
            '<ellipse cx="-12" cy="-30" rx="13" ry="5" fill="#fff" opacity=".8" transform="rotate(-8)"/>'
        )
    weight = max(12 if mood == "awake" else 5.5, pen.hair)
    face = (
        f'<g transform="translate({2 * across} {3 * down - 3})">'
        f'<rect x="-31" y="-17" width="62" height="34" rx="16" fill="{visor}"/>'
        f'<path d="{"M-7 27Q0 20 7 27" if mood == "hurt" else "M-8 23Q0 30 8 23"}" stroke="{visor}" '
        f'stroke-width="{max(4, pen.hair)}"/><g stroke="{shade(eyes)}" stroke-width="{weight}">'
        + "".join(
            f'<path transform="translate({x + 3 * across} {2 * down})" d="{_EYES[mood]}"/>' for x in (-13, 13)
        )
        + "</g></g>"
    )
    if mood == "asleep":
        face += f'<path d="{_SNORE}" stroke="{shade(colours.accent)}" stroke-width="{max(4, pen.hair)}"/>'
    return pen.draw(f'<g transform="translate({-_BACK * across} {-_BACK * down})">{body}{face}</g>', 125, 90)
