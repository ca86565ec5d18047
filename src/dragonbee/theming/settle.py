"""Turns a line of themes, each extending the one before, into the palette for one terminal."""

from collections.abc import Sequence

from dragonbee.theming.colour import BLACK, TERMINAL_DEFAULT, WHITE, Colour, Depth, blend, contrast
from dragonbee.theming.derive import MONOCHROME_RULES, RULES
from dragonbee.theming.palette import DragonColours, MopedColours, Palette, UiColours
from dragonbee.theming.source import DEFAULTS, SECTIONS, ThemeSource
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
        inherited = () if given.keys() & {"dragon.face", "dragon.low_face"} else turns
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
        if key not in given and (switched or not changed.isdisjoint(rule.sources + rule.papers)):
            made = rule.make(colours.get(key), *(colours[source] for source in rule.sources))
            if made.code == TERMINAL_DEFAULT and made != DEFAULTS.get(key):
                # The terminal's default would be another colour in this key's role.
                made = fit(made._replace(code=None), Depth.SIXTEEN)
            choices = _allowed([*colours.values()], listed, False, depth) if not monochrome else ()
            colours[key] = _fitted(
                made, [colours[paper] for paper in rule.papers], rule.ratio, choices, depth
            )
            if colours[key] != inherited.get(key):
                changed.add(key)
    return colours


def _fitted(
    colour: Colour, papers: list[Colour], ratio: float, choices: Sequence[Colour], depth: Depth
) -> Colour:
    """The nearest colour to be had that has a contrast of `ratio` on all the papers, or else the most."""

    def strength(ink: Colour) -> float:
        return min([ratio, *(contrast(ink, paper) for paper in papers)])

    if colour.code == TERMINAL_DEFAULT:
        return colour
    fitted = nearest(colour, choices) if choices else fit(colour, depth)
    if strength(fitted) >= ratio:
        return fitted
    shades = choices or [
        fit(blend(colour, end, step / 10), depth) for end in (BLACK, WHITE) for step in range(11)
    ]
    best = max(map(strength, shades))
    return nearest(colour, (shade for shade in shades if strength(shade) == best))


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
