"""Dresses Textual's own widgets in a palette, and holds them to its colours and glyphs."""

from functools import lru_cache
from typing import ClassVar

from rich.color import Color, ColorType
from rich.segment import Segment
from rich.style import Style
from textual.color import Color as TextualColor
from textual.filter import LineFilter
from textual.scrollbar import ScrollBarRender
from textual.theme import Theme

from dragonbee.drawing.chrome import button_colours
from dragonbee.drawing.themes.colour import TERMINAL_DEFAULT, Colour
from dragonbee.drawing.themes.look import Look
from dragonbee.drawing.themes.palette import Palette
from dragonbee.ui.shell.strips import styler

THEME_NAME = "dragonbee"

_ASCII = str.maketrans("╭╮╰╯─│▸‹›━…★☆▗▖▝▘▄▀▐▌▁▂▃▅▆▇█", "++++-|><>#.*.++++--||___=###")
_CONSOLE = str.maketrans("╭╮╰╯▸‹›━…★☆▁▂▃▅▆▇", "┌┐└┘►<>■.*·__▄▄██")
_VEIL = "45%"

Rgb = tuple[int, int, int]


class WholeCellBar(ScrollBarRender):
    """A scroll bar without the eighth blocks that many fonts lack."""

    VERTICAL_BARS: ClassVar[list[str]] = [" "]
    HORIZONTAL_BARS: ClassVar[list[str]] = [" "]


def _stand_ins(palette: Palette) -> dict[Colour, Rgb]:
    """CSS knows only RGB, so two colours that differ only in their code get values one step apart."""
    taken: dict[Colour, Rgb] = {}
    for colour in dict.fromkeys(palette.ui):
        near = ((colour.red, colour.green, colour.blue ^ step) for step in range(len(palette.ui)))
        taken[colour] = next(rgb for rgb in near if rgb not in taken.values())
    return taken


def theme_of(look: Look) -> Theme:
    """Each of the palette's `ui` colours is a CSS variable, such as `$on-focus`."""
    palette = look.palette
    rgb = _stand_ins(palette)
    css = {name.replace("_", "-"): Colour(*rgb[each]).hex for name, each in palette.ui._asdict().items()}
    for name, each in zip(("on-button", "button"), button_colours(look), strict=True):
        css[name] = Colour(*rgb.get(each, each[:3])).hex
    return Theme(
        THEME_NAME,
        primary=css["focus"],
        success=css["good"],
        error=css["bad"],
        foreground=css["text"],
        background=css["background"],
        surface=css["panel"],
        dark=palette.ui.background.luminance < palette.ui.text.luminance,
        variables={**css, "veil": f"{css['shadow']} {_VEIL}" if look.veils else "transparent"},
    )


class LookFilter(LineFilter):
    """Whatever a widget blends or draws, the terminal gets only what the look allows."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._palette = look.palette
        self._colours = {rgb: colour for colour, rgb in _stand_ins(look.palette).items()}
        self._glyphs = _ASCII if look.ascii else _CONSOLE if look.console else {}
        self._restyled = lru_cache(maxsize=1024)(self._restyle)

    def apply(self, segments: list[Segment], background: TextualColor) -> list[Segment]:
        return [
            Segment(self._text(text, style), style and self._restyled(style, background))
            for text, style, _ in segments
        ]

    def _text(self, text: str, style: Style | None) -> str:
        if text.isascii():
            return text
        # A list's rows are spaced by dividers in the colour of the paper.
        if text[0] == "─" and style and style.color and style.color == style.bgcolor:
            return text.replace("─", " ")
        return text.translate(self._glyphs)

    def _restyle(self, style: Style, background: TextualColor) -> Style:
        if not any(colour and colour.type is ColorType.TRUECOLOR for colour in (style.color, style.bgcolor)):
            # It shows through from the page under a dialog, and has been here before.
            return style
        paper = self._colour(style.bgcolor or background.rich_color)
        ink = self._colour(style.color) if style.color else paper
        if style.reverse:
            ink, paper = paper, ink
        fitted = styler(self._palette.depth)(ink, paper, bool(style.bold), bool(style.underline))
        return fitted + Style.from_meta(style.meta) if style.meta else fitted

    def _colour(self, colour: Color) -> Colour:
        rgb = colour.get_truecolor()
        if colour.type is ColorType.TRUECOLOR:
            return self._colours.get(rgb) or self._palette.snap(Colour(*rgb))
        return Colour(*rgb, TERMINAL_DEFAULT if colour.is_default else colour.number)
