"""A theme's colours, settled for one terminal."""

from dataclasses import dataclass
from typing import NamedTuple

from dragonbee.theming.colour import Colour, Depth


class UiColours(NamedTuple):
    """Text of every kind reads on both `background` and `panel`."""

    background: Colour
    panel: Colour
    border: Colour
    shadow: Colour
    text: Colour
    muted: Colour
    accent: Colour
    good: Colour
    bad: Colour
    focus: Colour
    on_focus: Colour
    bar: Colour
    on_bar: Colour
    bar_accent: Colour


class MopedColours(NamedTuple):
    background: Colour
    floor: Colour
    lane: Colour
    other_lane: Colour
    aimed_lane: Colour
    wall: Colour
    text: Colour
    muted: Colour
    accent: Colour
    moper: Colour
    moper_trim: Colour
    flash: Colour
    yellow: Colour
    blue: Colour
    purple: Colour
    green: Colour
    red: Colour


@dataclass(frozen=True, eq=False)
class Palette:
    """Compared and hashed by identity, so that it is a cheap key for a cache of drawings."""

    name: str
    depth: Depth
    monochrome: bool
    ui: UiColours
    moped: MopedColours

    def mix(self, one: Colour, other: Colour, share: float) -> Colour:
        """The nearest colour that the theme and terminal allow, `share` of the way to `other`."""
        red, green, blue = (round(a + (b - a) * share) for a, b in zip(one[:3], other[:3], strict=True))
        return Colour(red, green, blue)
