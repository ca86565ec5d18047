"""Turns a line of themes, each extending the one before, into the palette for one terminal."""

from collections.abc import Sequence

from dragonbee.theming.colour import BLACK, TERMINAL_DEFAULT, WHITE, Colour, Depth, contrast
from dragonbee.theming.derive import MONOCHROME_RULES, RULES
from dragonbee.theming.palette import DragonColours, MopedColours, Palette, UiColours
from dragonbee.theming.source import SECTIONS, ThemeSource
from dragonbee.theming.terminal import SIXTEEN, fit, nearest

_WITHOUT_COLOUR = {"ui.background": BLACK, "ui.text": WHITE, "ui.muted": Colour(128, 128, 128)}


def settle(name: str, line: Sequence[ThemeSource], depth: Depth) -> Palette:
    """`line` starts with a theme that gives every colour, or the three of a monochrome one."""
    colours: dict[str, Colour] = {}
    turns: tuple[Colour, ...] = ()
    listed: tuple[Colour, ...] = ()
    monochrome = False
    for source in line:
        given = source.colours[Depth.TRUE] | source.colours[depth]
        switched = source.monochrome not in (None, monochrome)
        monochrome ^= switched
        listed = listed if source.palette is None else source.palette
        inherited = () if "dragon.face" in given else turns
        turns = source.turns.get(depth, source.turns.get(Depth.TRUE, inherited))
        colours = _amended(colours, given, monochrome, switched, listed, depth)
    if depth is Depth.NONE:
        colours, monochrome = _amended({}, _WITHOUT_COLOUR, True, True, (), depth), True
    turns = () if monochrome else tuple(fit(colour, depth) for colour in turns)
    ui, dragon, moped = ([colours[f"{section}.{key}"] for key in keys] for section, keys in SECTIONS.items())
    return Palette(
        name,
        depth,
        monochrome,
        UiColours(*ui),
        MopedColours(*moped),
        DragonColours(*dragon),
        turns,
        _allowed([*colours.values(), *turns], listed, monochrome, depth),
        line[-1].description,
    )


def _amended(
    inherited: dict[str, Colour],
    given: dict[str, Colour],
    monochrome: bool,
    switched: bool,
    listed: tuple[Colour, ...],
    depth: Depth,
) -> dict[str, Colour]:
    """A colour that is not given is inherited, unless one that it follows has changed."""
    colours = inherited | {key: fit(colour, depth) for key, colour in given.items()}
    changed = {key for key in given if colours[key] != inherited.get(key)}
    for key, rule in (MONOCHROME_RULES if monochrome else RULES).items():
        if key not in given and (switched or not changed.isdisjoint(rule.sources)):
            sources = [colours[source] for source in rule.sources]
            made = rule.make(colours.get(key), *sources)
            if listed and not monochrome and made not in colours.values():
                made = nearest(made, (*listed, *given.values()))
            colours[key] = _fitted(made, sources, depth) if key in _INKS else fit(made, depth)
            if colours[key] != inherited.get(key):
                changed.add(key)
    return colours


_INKS = frozenset(
    f"{section}.{key}"
    for section in ("ui", "moped")
    for key in ("text", "muted", "accent", "good", "bad", "on_focus", "on_bar", "bar_accent")
)


def _fitted(ink: Colour, sources: list[Colour], depth: Depth) -> Colour:
    """Rounding to 16 colours could turn a readable ink into its own paper, which is the last source."""
    paper = sources[-1]
    if depth is Depth.SIXTEEN and ink.code is None and ink != paper:
        return nearest(ink, [colour for colour in SIXTEEN if contrast(colour, paper) >= 4.5])
    return fit(ink, depth)


def _allowed(
    used: list[Colour], listed: tuple[Colour, ...], monochrome: bool, depth: Depth
) -> tuple[Colour, ...]:
    if not monochrome:
        if listed:
            used += (fit(colour, depth) for colour in listed)
        elif depth is Depth.SIXTEEN:
            return SIXTEEN
        else:
            return ()
    return tuple(colour for colour in dict.fromkeys(used) if colour.code != TERMINAL_DEFAULT)
