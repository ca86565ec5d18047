"""A theme's colours, settled for one terminal, and those of them that are too weak to read."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from dragonbee.drawing.themes.colour import (
    READABLE,
    Colour,
    Depth,
    blend,
    contrast,
    fit,
    legible,
    nearest,
    opposite,
)
from dragonbee.drawing.themes.sections import Section, UiColours, roles

_Colours = TypeVar("_Colours", bound=tuple[Colour, ...])


class Palette:
    """Never changed, and hashed by identity, so that it is a cheap key for a cache of drawings."""

    def __init__(
        self,
        name: str,
        depth: Depth,
        monochrome: bool,
        sections: Sequence[Section],
        colours: Mapping[str, Colour],
        lists: Mapping[str, tuple[Colour, ...]],
        allowed: tuple[Colour, ...],
        description: str,
    ) -> None:
        self.name, self.description = name, description
        self.depth, self.monochrome = depth, monochrome
        self.sections = sections
        self.allowed = allowed
        """Every colour that may be drawn. If empty, any that the terminal has."""
        self._colours, self._lists = colours, lists
        self._by_class: dict[type, Any] = {
            section.colours: section.colours._make(
                colours[f"{section.name}.{field}"] for field in section.colours._fields
            )
            for section in sections
        }
        self.ui = self.of(UiColours)
        self._mixes: dict[tuple[Colour, Colour, float], Colour] = {}
        self._inks: dict[tuple[Colour, Colour, float], Colour] = {}

    @property
    def has_shades(self) -> bool:
        return not self.monochrome and self.depth in (Depth.INDEXED, Depth.TRUE)

    def of(self, colours: type[_Colours]) -> _Colours:
        """A game's colours, by their class."""
        found: _Colours = self._by_class[colours]
        return found

    def listed(self, key: str) -> tuple[Colour, ...]:
        """One of a section's `lists`."""
        return self._lists.get(key, ())

    def at(self, key: str) -> Colour:
        """The colour with a key such as `ui.text`."""
        return self._colours[key]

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


class Weakness(NamedTuple):
    ink: str
    paper: str
    contrast: float
    wanted: float


def weaknesses(palette: Palette) -> Iterator[Weakness]:
    free_choice = palette.depth is Depth.TRUE and not palette.allowed
    lenient = {paper for section in palette.sections for paper in section.lenient if not free_choice}
    pairs = [pair for section in palette.sections for pair in section.contrasts]
    for ink, role in roles(palette.sections).items():
        if role.rule:
            pairs += ((ink, paper, min(role.rule.ratio, READABLE)) for paper in role.rule.papers)
    for ink, paper, wanted in pairs:
        found = contrast(palette.at(ink), palette.at(paper))
        if found < wanted and paper not in lenient:
            yield Weakness(ink, paper, found, wanted)
