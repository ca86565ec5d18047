"""How a colour that a theme leaves out follows from those that it gives."""

from collections.abc import Callable
from typing import NamedTuple

from dragonbee.theming.colour import BLACK, Colour, blend, legible, opposite


class Rule(NamedTuple):
    sources: tuple[str, ...]
    make: Callable[..., Colour]
    """Takes the inherited colour, then each source."""


def _same(source: str) -> Rule:
    return Rule((source,), lambda _, colour: colour)


def _darker(source: str, share: float) -> Rule:
    return Rule((source,), lambda _, colour: blend(colour, BLACK, share))


def _lifted(source: str, share: float) -> Rule:
    """Lighter if the source is dark, and darker if it is light."""
    return Rule((source,), lambda _, colour: blend(colour, opposite(colour), share))


def _between(one: str, other: str, share: float) -> Rule:
    return Rule((one, other), lambda _, start, end: blend(start, end, share))


def _reading_on(*papers: str, ratio: float = 4.5) -> Rule:
    """Keeps the inherited colour, or as much of it as can be read."""

    def make(ink: Colour, *under: Colour) -> Colour:
        for paper in under:
            ink = legible(ink, paper, ratio)
        return ink

    return Rule(papers, make)


_UI_PAPERS = ("ui.background", "ui.panel")
_SUITS = ("bamboo", "dot", "character", "wind", "flower", "season")
_SHAPES = ("yellow", "blue", "purple", "green", "red")

RULES: dict[str, Rule] = {
    "ui.panel": _lifted("ui.background", 0.07),
    "ui.shadow": _darker("ui.background", 0.45),
    "ui.text": _reading_on(*_UI_PAPERS, ratio=7),
    "ui.muted": Rule(
        ("ui.text", "ui.panel"), lambda _, text, panel: legible(blend(text, panel, 0.35), panel)
    ),
    **{f"ui.{name}": _reading_on(*_UI_PAPERS) for name in ("accent", "good", "bad")},
    "ui.border": _between("ui.panel", "ui.accent", 0.6),
    "ui.focus": _same("ui.accent"),
    "ui.on_focus": _reading_on("ui.focus"),
    "ui.bar": _darker("ui.background", 0.25),
    "ui.on_bar": Rule(("ui.text", "ui.bar"), lambda _, ink, bar: legible(ink, bar)),
    "ui.bar_accent": Rule(("ui.accent", "ui.bar"), lambda _, ink, bar: legible(ink, bar)),
    "dragon.table": _lifted("ui.background", 0.04),
    "dragon.shadow": _darker("dragon.table", 0.45),
    "dragon.low_face": _darker("dragon.face", 0.17),
    "dragon.side": _darker("dragon.face", 0.4),
    "dragon.back": _darker("dragon.side", 0.3),
    "dragon.edge": _darker("dragon.side", 0.55),
    **{f"dragon.{suit}": _reading_on("dragon.face", "dragon.low_face") for suit in _SUITS},
    "dragon.twin": _between("dragon.face", "dragon.selected", 0.5),
    "moped.background": _same("ui.background"),
    "moped.floor": _darker("moped.background", 0.25),
    "moped.lane": _lifted("moped.background", 0.05),
    "moped.other_lane": _lifted("moped.lane", 0.04),
    "moped.aimed_lane": _lifted("moped.lane", 0.14),
    "moped.wall": _lifted("moped.background", 0.35),
    **{
        f"moped.{name}": Rule((f"ui.{name}", "moped.background"), lambda _, ink, paper: legible(ink, paper))
        for name in ("text", "muted", "accent")
    },
    **{f"moped.{name}": _reading_on("moped.floor", ratio=3) for name in ("moper", "moper_trim", "flash")},
    **{f"moped.{shape}": _reading_on("moped.lane", "moped.aimed_lane", ratio=3) for shape in _SHAPES},
}
"""In order: every source comes before the colours that follow it."""

_DARK = """ui.panel ui.shadow ui.on_focus ui.on_bar ui.bar_accent dragon.table dragon.shadow dragon.edge
    dragon.bamboo dragon.dot dragon.character dragon.wind dragon.flower dragon.season dragon.gold
    moped.background moped.floor moped.lane moped.other_lane moped.aimed_lane"""
_HALF = "dragon.side dragon.back dragon.blocked moped.wall moped.muted moped.moper_trim"
_LIT = """ui.border ui.accent ui.good ui.bad ui.focus ui.bar dragon.face dragon.low_face dragon.cursor
    dragon.selected dragon.hint dragon.twin dragon.refused moped.text moped.accent moped.moper moped.flash
    moped.yellow moped.blue moped.purple moped.green moped.red"""

MONOCHROME_RULES: dict[str, Rule] = {
    "ui.muted": _between("ui.text", "ui.background", 0.38),
    **dict.fromkeys(_DARK.split(), _same("ui.background")),
    **dict.fromkeys(_HALF.split(), _same("ui.muted")),
    **dict.fromkeys(_LIT.split(), _same("ui.text")),
}
"""A monochrome theme has three colours: the dark, the phosphor, and the phosphor at half intensity."""
