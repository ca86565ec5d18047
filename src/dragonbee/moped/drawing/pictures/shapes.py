"""The five shapes: glossy, or in coarse pixels, or as line drawings in one phosphor."""

from functools import lru_cache

from dragonbee.drawing.pen import Pen, shade, stops, vivid
from dragonbee.drawing.picture import Sprite
from dragonbee.drawing.themes.colour import WHITE, Colour, blend
from dragonbee.moped.drawing.colours import MopedColours, shape_colour

# Each outline, and where the light catches it.
_OUTLINES = {
    "Y": ("M-45 0A45 45 0 0 1 45 0A45 45 0 0 1 -45 0Z", (-17, -22)),
    "B": ("M-35 -41H35Q41 -41 41 -35V35Q41 41 35 41H-35Q-41 41 -41 35V-35Q-41 -41 -35 -41Z", (-24, -26)),
    "P": (
        "M0 -20L21 -41Q27 -47 33 -41L41 -33Q47 -27 41 -21L20 0L41 21Q47 27 41 33L33 41Q27 47 21 41L0 20"
        "L-21 41Q-27 47 -33 41L-41 33Q-47 27 -41 21L-20 0L-41 -21Q-47 -27 -41 -33L-33 -41Q-27 -47 -21 -41Z",
        (-27, -28),
    ),
    "G": ("M-7 -40Q0 -52 7 -40L47 30Q53 42 39 42H-39Q-53 42 -47 30Z", (-5, -16)),
    "R": (
        "M0 -24C10 -52 48 -46 48 -14C48 10 18 30 0 46C-18 30 -48 10 -48 -14C-48 -46 -10 -52 0 -24Z",
        (-26, -23),
    ),
}


@lru_cache(maxsize=160)
def shape(pen: Pen, letter: str, light: float = 0) -> Sprite:
    """At a `light` of 1 it flashes white."""
    path, (x, y) = _OUTLINES[letter]
    colours, colour = pen.palette.of(MopedColours), shape_colour(pen.palette, letter)
    if not pen.grain:
        return pen.draw(_glossy(path, x, y, blend(vivid(pen.palette, colour), WHITE, 0.9 * light)))
    ink = shade(colours.flash if light > 0.5 else colour)
    if pen.palette.monochrome:
        fill = ink if light > 0.5 or pen.hair > 7.2 else shade(colours.lane)
        return pen.draw(
            f'<g transform="scale(.9)"><path d="{path}" fill="{shade(colours.muted)}" opacity=".5" '
            f'transform="translate(16 16)"/><path d="{path}" fill="{fill}" stroke="{ink}" '
            f'stroke-width="{1.2 * pen.hair}"/></g>'
        )
    return pen.draw(
        f'<clipPath id="c"><path d="{path}"/></clipPath><path d="{path}" fill="{ink}" opacity=".5"/>'
        f'<g clip-path="url(#c)"><path d="{path}" fill="{ink}" transform="translate(-13 -14)"/>'
        f'<path d="{path}" stroke="{ink}" stroke-width="{2.2 * pen.hair}"/></g>'
        f'<circle cx="{x * 0.85}" cy="{y * 0.85}" r="7" fill="{shade(colours.flash)}"/>'
    )


def _glossy(path: str, x: int, y: int, colour: Colour) -> str:
    body = stops(colour, (0, 0.4), (0.45, 0), (1, -0.38))
    return (
        f'<radialGradient id="b" cx=".38" cy=".3" r=".8">{body}</radialGradient>'
        '<linearGradient id="g" x2="0" y2="1"><stop stop-color="#fff" stop-opacity=".6"/>'
        '<stop offset="1" stop-color="#fff" stop-opacity=".1"/></linearGradient>'
        f'<clipPath id="c"><path d="{path}" transform="scale(.86)"/></clipPath>'
        f'<path d="{path}" fill="#000" opacity=".35" transform="translate(4 7)"/>'
        f'<path d="{path}" fill="url(#b)" stroke="{shade(colour, -0.6)}" stroke-width="3"/>'
        '<g clip-path="url(#c)"><ellipse cx="-12" cy="-36" rx="58" ry="38" fill="url(#g)"/>'
        f'<ellipse cx="8" cy="48" rx="40" ry="24" fill="{shade(colour, 0.35)}" opacity=".4"/></g>'
        f'<ellipse rx="8" ry="5" fill="#fff" opacity=".92" transform="translate({x} {y}) rotate(-40)"/>'
    )


@lru_cache(maxsize=16)
def ghost(pen: Pen, letter: str) -> Sprite:
    """Where a shape would land."""
    ink = shade(shape_colour(pen.palette, letter))
    edge = "" if pen.grain else f'fill-opacity=".4" stroke="{ink}" stroke-width="5"'
    path = _OUTLINES[letter][0]
    return pen.draw(f'<path d="{path}" transform="scale(.8)" fill="{ink}" opacity=".6" {edge}/>')
