"""The sections of a theme: `[ui]`, and one for each game whose spec names its `colours`."""

from collections.abc import Mapping
from pkgutil import resolve_name
from typing import NamedTuple

from dragonbee.catalogue import specs
from dragonbee.drawing.themes.colour import TERMINAL_DEFAULT, Colour
from dragonbee.drawing.themes.derive import DARK, LIT, Rule, between, darker, lifted, on, same
from dragonbee.drawing.themes.terminal import SIXTEEN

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


def sections() -> list[Section]:
    return [UI, *map(resolve_name, dict.fromkeys(spec.colours for spec in specs() if spec.colours))]


def roles() -> dict[str, Role]:
    """Those of every section, by keys such as `ui.text`."""
    return {f"{section.name}.{name}": role for section in sections() for name, role in section.roles.items()}
