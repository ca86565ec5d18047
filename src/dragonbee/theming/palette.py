"""A theme's colours, settled for one terminal."""

from dataclasses import dataclass, field
from typing import NamedTuple

from dragonbee.theming.colour import READABLE, Colour, Depth, blend, contrast, legible, opposite
from dragonbee.theming.terminal import fit, nearest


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
    dragon: DragonColours
    turns: tuple[Colour, ...] = ()
    """Face colours that the layers take in turn. If empty, they ramp from `low_face` to `face`."""
    allowed: tuple[Colour, ...] = ()
    """Every colour that may be drawn. If empty, any that the terminal has."""
    description: str = ""
    _mixes: dict[tuple[Colour, Colour, float], Colour] = field(default_factory=dict, repr=False)
    _inks: dict[tuple[Colour, Colour, float], Colour] = field(default_factory=dict, repr=False)

    def snap(self, colour: Colour) -> Colour:
        """The nearest colour that the theme and terminal allow."""
        return nearest(colour, self.allowed) if self.allowed else fit(colour, self.depth)

    def mix(self, one: Colour, other: Colour, share: float) -> Colour:
        """The nearest colour that the theme and terminal allow, `share` of the way to `other`."""
        key = (one, other, round(share, 2))
        return self._mixes.get(key) or self._mixes.setdefault(key, self._mixed(*key))

    def _mixed(self, one: Colour, other: Colour, share: float) -> Colour:
        exact = blend(one, other, share)
        if self.depth is Depth.TRUE and not self.allowed and one.code is other.code is None:
            return exact
        return nearest(exact, (one, other, self.snap(exact)))

    def readable(self, ink: Colour, paper: Colour, ratio: float = READABLE) -> Colour:
        """The ink if it has a contrast of `ratio` on the paper, or else the nearest that has."""
        key = (ink, paper, ratio)
        if key not in self._inks:
            self._inks[key] = ink if contrast(ink, paper) >= ratio else self._stronger(*key)
        return self._inks[key]

    def _stronger(self, ink: Colour, paper: Colour, ratio: float) -> Colour:
        if self.allowed:
            strong = [colour for colour in self.allowed if contrast(colour, paper) >= ratio]
            return nearest(ink, strong) if strong else max(self.allowed, key=lambda c: contrast(c, paper))
        # Snapping to 256 colours can give back some of the contrast, so ask for more until it holds.
        shades = (self.snap(legible(ink, paper, ratio * margin)) for margin in (1, 1.15, 1.3, 1.6))
        return next((s for s in shades if contrast(s, paper) >= ratio), None) or self.snap(opposite(paper))
