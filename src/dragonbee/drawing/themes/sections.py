"""The sections of a theme, `[ui]` and each game's, and how a colour that is left out follows from others."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from dragonbee.drawing.themes.colour import (
    BLACK,
    READABLE,
    SIXTEEN,
    TERMINAL_DEFAULT,
    Colour,
    blend,
    contrast,
    opposite,
)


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


# "default" is one colour as paper and another as ink. We cannot know either, and assume a dark terminal.
PAPER = SIXTEEN[0]._replace(code=TERMINAL_DEFAULT)
INK = SIXTEEN[7]._replace(code=TERMINAL_DEFAULT)


class Role(NamedTuple):
    """One colour of a section."""

    purpose: str
    monochrome: Rule | None
    rule: Rule | None = None
    """How it follows others in a theme with colour. It also makes the colour if no theme gives it."""
    default: Colour | None = None
    """What "default" means here, if it is allowed: `PAPER` or `INK`."""


class Section(NamedTuple):
    name: str
    colours: type[NamedTuple]
    """The class that `Palette.of` takes, with a field for each role."""
    roles: Mapping[str, Role]
    """In order: every source and paper comes before the colours that follow it."""
    lists: Mapping[str, tuple[str, ...]] = {}
    """Keys that hold a list of colours. An inherited list is dropped by a theme that gives any of these."""
    contrasts: tuple[tuple[str, str, float], ...] = ()
    """Pairs that `themes check` wants this far apart, beside each ink and its papers."""
    lenient: tuple[str, ...] = ()
    """Papers that it lets pass where there are few colours to choose from."""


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


_PAPERS = ("ui.background", "ui.panel")

UI = Section(
    "ui",
    UiColours,
    {
        "background": Role("behind everything; most other colours follow it", None, None, PAPER),
        "panel": Role("dialogs and lists", DARK, lifted("ui.background", 0.07), PAPER),
        "shadow": Role("under a panel", DARK, darker("ui.background", 0.45), PAPER),
        "text": Role("plain text", None, on(*_PAPERS, ratio=9), INK),
        "muted": Role(
            "quiet text",
            between("ui.text", "ui.background", 0.38),
            on(*_PAPERS, rule=between("ui.text", "ui.panel", 0.35)),
            INK,
        ),
        "accent": Role("titles and keys", LIT, on(*_PAPERS)),
        "good": Role("good news", LIT, on(*_PAPERS)),
        "bad": Role("errors", LIT, on(*_PAPERS)),
        "border": Role("around a panel", LIT, between("ui.panel", "ui.accent", 0.6), INK),
        "focus": Role("the chosen line or button", LIT, same("ui.accent")),
        "on_focus": Role("its text", DARK, on("ui.focus", ratio=9)),
        "bar": Role("the status bar and footer", LIT, darker("ui.background", 0.25), PAPER),
        "on_bar": Role("their text", DARK, on("ui.bar", rule=same("ui.text")), INK),
        "bar_accent": Role("their keys and figures", DARK, on("ui.bar", rule=same("ui.accent"))),
    },
)


def roles(sections: Iterable[Section]) -> dict[str, Role]:
    """Those of every section, by keys such as `ui.text`."""
    return {f"{section.name}.{name}": role for section in sections for name, role in section.roles.items()}
