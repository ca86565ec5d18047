"""Turns a line of themes, each extending the one before, into the palette for one terminal."""

from collections.abc import Mapping, Sequence
from itertools import chain

from dragonbee.drawing.themes.colour import (
    BLACK,
    SIXTEEN,
    TERMINAL_DEFAULT,
    WHITE,
    Colour,
    Depth,
    blend,
    contrast,
    fit,
    nearest,
)
from dragonbee.drawing.themes.palette import Palette
from dragonbee.drawing.themes.sections import Role, Section, roles
from dragonbee.drawing.themes.source import ThemeSource

_WITHOUT_COLOUR = {"ui.background": BLACK, "ui.text": WHITE, "ui.muted": Colour(128, 128, 128)}


def settle(name: str, line: Sequence[ThemeSource], sections: Sequence[Section], depth: Depth) -> Palette:
    """`line` starts with a theme that gives every colour that no rule can make."""
    colours: dict[str, Colour] = {}
    dropped_by = {key: sources for section in sections for key, sources in section.lists.items()}
    lists: dict[str, tuple[Colour, ...]] = {}
    listed: tuple[Colour, ...] = ()
    monochrome = False
    for source in line:
        given = source.colours[Depth.TRUE] | source.colours[depth]
        switched = source.monochrome not in (None, monochrome)
        monochrome ^= switched
        listed = listed if source.palette is None else source.palette
        inherited = {key: row for key, row in lists.items() if given.keys().isdisjoint(dropped_by[key])}
        lists = inherited | source.lists[Depth.TRUE] | source.lists[depth]
        colours = _amended(roles(sections), colours, given, monochrome, switched, listed, depth)
    if depth is Depth.NONE:
        colours, monochrome = _amended(roles(sections), {}, _WITHOUT_COLOUR, True, True, (), depth), True
    lists = {key: tuple(fit(colour, depth) for colour in row) for key, row in lists.items() if not monochrome}
    allowed = _allowed([*chain(colours.values(), *lists.values())], listed, monochrome, depth)
    return Palette(name, depth, monochrome, sections, colours, lists, allowed, line[-1].description)


def _amended(
    every_role: Mapping[str, Role],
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
    for key, role in every_role.items():
        rule = role.monochrome if monochrome else role.rule
        if rule is None or key in given:
            continue
        if switched or key not in colours or not changed.isdisjoint(rule.sources + rule.papers):
            made = rule.make(colours.get(key), *(colours[source] for source in rule.sources))
            if made.code == TERMINAL_DEFAULT and made != role.default:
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
