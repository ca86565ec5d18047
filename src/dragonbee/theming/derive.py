"""How a colour that a theme leaves out follows from those that it gives."""

from collections.abc import Callable
from typing import NamedTuple

from dragonbee.theming.colour import BLACK, READABLE, Colour, blend, contrast, opposite


class Rule(NamedTuple):
    sources: tuple[str, ...]
    make: Callable[..., Colour]
    """Takes the inherited colour, then each source."""
    papers: tuple[str, ...] = ()
    """What the colour is drawn on. It is then darkened or lightened until it has a contrast of `ratio`."""
    ratio: float = READABLE


def _same(source: str) -> Rule:
    return Rule((source,), lambda _, colour: colour)


def _darker(source: str, share: float) -> Rule:
    return Rule((source,), lambda _, colour: blend(colour, BLACK, share))


def _lifted(source: str, share: float) -> Rule:
    """Lighter if the source is dark, and darker if it is light. A middle tone can spare no contrast."""

    def make(_: Colour, colour: Colour) -> Colour:
        text = opposite(colour)
        return blend(colour, text if contrast(colour, text) > 8 else opposite(text), share)

    return Rule((source,), make)


def _between(one: str, other: str, share: float) -> Rule:
    return Rule((one, other), lambda _, start, end: blend(start, end, share))


def _on(*papers: str, rule: Rule | None = None, ratio: float = READABLE) -> Rule:
    """An ink. Without a rule of its own it keeps the inherited colour, as far as that can be read."""
    return (rule or Rule((), lambda ink: ink))._replace(papers=papers, ratio=ratio)


def _table(_: Colour, background: Colour) -> Colour:
    """A light table is darkened, so that the tiles stand out from it."""
    return blend(background, BLACK, 0.14) if background.luminance > 0.6 else background


_UI_PAPERS = ("ui.background", "ui.panel")
_LANES = ("moped.lane", "moped.other_lane", "moped.aimed_lane")
SUITS = ("bamboo", "dot", "character", "wind", "flower", "season")
SHAPES = ("yellow", "blue", "purple", "green", "red")
_VISIBLE = 3.0
"""The least contrast for a shape."""

RULES: dict[str, Rule] = {
    "ui.panel": _lifted("ui.background", 0.07),
    "ui.shadow": _darker("ui.background", 0.45),
    "ui.text": _on(*_UI_PAPERS, ratio=9),
    "ui.muted": _on(*_UI_PAPERS, rule=_between("ui.text", "ui.panel", 0.35)),
    **{f"ui.{name}": _on(*_UI_PAPERS) for name in ("accent", "good", "bad")},
    "ui.border": _between("ui.panel", "ui.accent", 0.6),
    "ui.focus": _same("ui.accent"),
    "ui.on_focus": _on("ui.focus", ratio=9),
    "ui.bar": _darker("ui.background", 0.25),
    "ui.on_bar": _on("ui.bar", rule=_same("ui.text")),
    "ui.bar_accent": _on("ui.bar", rule=_same("ui.accent")),
    "dragon.table": Rule(("ui.background",), _table),
    "dragon.shadow": _darker("dragon.table", 0.4),
    "dragon.low_face": _darker("dragon.face", 0.17),
    "dragon.side": _darker("dragon.face", 0.4),
    "dragon.back": _darker("dragon.side", 0.3),
    "dragon.edge": _darker("dragon.side", 0.72),
    **{f"dragon.{suit}": _on("dragon.face", "dragon.low_face") for suit in SUITS},
    "dragon.twin": _between("dragon.face", "dragon.selected", 0.5),
    "moped.background": _same("ui.background"),
    "moped.floor": _darker("moped.background", 0.25),
    "moped.lane": _lifted("moped.background", 0.05),
    "moped.other_lane": _lifted("moped.background", 0.09),
    "moped.aimed_lane": _lifted("moped.background", 0.2),
    "moped.wall": _lifted("moped.background", 0.4),
    **{
        f"moped.{name}": _on("moped.background", rule=_same(f"ui.{name}"))
        for name in ("text", "muted", "accent")
    },
    **{f"moped.{name}": _on("moped.floor", ratio=_VISIBLE) for name in ("moper", "moper_trim", "flash")},
    **{f"moped.{shape}": _on(*_LANES, ratio=_VISIBLE) for shape in SHAPES},
}
"""In order: every source and paper comes before the colours that follow it."""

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
