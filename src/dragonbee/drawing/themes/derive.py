"""How a colour that a theme leaves out follows from those that it gives."""

from collections.abc import Callable
from typing import NamedTuple

from dragonbee.drawing.themes.colour import BLACK, READABLE, Colour, blend, contrast, opposite


class Rule(NamedTuple):
    sources: tuple[str, ...]
    make: Callable[..., Colour]
    """Takes the inherited colour, then each source."""
    papers: tuple[str, ...] = ()
    """What the colour is drawn on. It is then darkened or lightened until it has a contrast of `ratio`."""
    ratio: float = READABLE


def same(source: str) -> Rule:
    return Rule((source,), lambda _, colour: colour)


def darker(source: str, share: float) -> Rule:
    return Rule((source,), lambda _, colour: blend(colour, BLACK, share))


def lifted(source: str, share: float) -> Rule:
    """Lighter if the source is dark, and darker if it is light. A middle tone can spare no contrast."""

    def make(_: Colour, colour: Colour) -> Colour:
        text = opposite(colour)
        return blend(colour, text if contrast(colour, text) > 8 else opposite(text), share)

    return Rule((source,), make)


def between(one: str, other: str, share: float) -> Rule:
    return Rule((one, other), lambda _, start, end: blend(start, end, share))


def on(*papers: str, rule: Rule | None = None, ratio: float = READABLE) -> Rule:
    """An ink. Without a rule of its own it keeps the inherited colour, as far as that can be read."""
    return (rule or Rule((), lambda ink: ink))._replace(papers=papers, ratio=ratio)


# A monochrome theme has three colours: the dark, the phosphor at half intensity, and the phosphor.
DARK, HALF, LIT = same("ui.background"), same("ui.muted"), same("ui.text")
