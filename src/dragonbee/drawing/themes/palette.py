"""A theme's colours, settled for one terminal."""

from typing import Any, TypeVar

from dragonbee.catalogue import PALETTE_ARGUMENTS
from dragonbee.drawing.themes.colour import READABLE, Colour, Depth, blend, contrast, legible, opposite
from dragonbee.drawing.themes.sections import UiColours as UiColours
from dragonbee.drawing.themes.sections import sections
from dragonbee.drawing.themes.terminal import fit, nearest

_Colours = TypeVar("_Colours", bound=tuple[Colour, ...])


class Palette:
    """Never changed, and hashed by identity, so that it is a cheap key for a cache of drawings.

    After `ui` come the games' sections and lists, `allowed` and `description`. Each is given by name, or
    in the order of the catalogue's `PALETTE_ARGUMENTS`, and is then an attribute of that name.
    """

    def __init__(
        self, name: str, depth: Depth, monochrome: bool, ui: UiColours, *ordered: Any, **named: Any
    ) -> None:
        order = (*PALETTE_ARGUMENTS, "allowed", "description")[: len(ordered)]
        parts = dict(ui=ui, **dict(zip(order, ordered, strict=True)), **named)
        self.name, self.depth, self.monochrome, self.ui = name, depth, monochrome, ui
        self.allowed: tuple[Colour, ...] = parts.pop("allowed", ())
        """Every colour that may be drawn. If empty, any that the terminal has."""
        self.description: str = parts.pop("description", "")
        self._parts: dict[str, Any] = {key: () for section in sections() for key in section.lists} | parts
        self._by_class = {type(part): part for part in self._parts.values()}
        self._mixes: dict[tuple[Colour, Colour, float], Colour] = {}
        self._inks: dict[tuple[Colour, Colour, float], Colour] = {}

    def __getattr__(self, name: str) -> object:
        if name.startswith("_") or name not in self._parts:
            raise AttributeError(f"a palette has no {name!r}")
        return self._parts[name]

    @property
    def has_shades(self) -> bool:
        return not self.monochrome and self.depth in (Depth.INDEXED, Depth.TRUE)

    def of(self, colours: type[_Colours]) -> _Colours:
        """A game's colours, by their class."""
        found: _Colours = self._by_class[colours]
        return found

    def listed(self, key: str) -> tuple[Colour, ...]:
        """One of a section's `lists`."""
        return tuple(self._parts[key])

    def at(self, key: str) -> Colour:
        """The colour with a key such as `ui.text`."""
        section, name = key.split(".")
        colour: Colour = getattr(self._parts[section], name)
        return colour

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


def __getattr__(name: str) -> object:
    """Whoever builds a `Palette` can import each section's class from here."""
    for section in sections() if name.endswith("Colours") else ():
        if section.colours.__name__ == name:
            return section.colours
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
