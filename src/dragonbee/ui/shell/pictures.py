"""Finds the pictures that the open pages show, for the display to send. Only imported if they are on."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from rich.color import Color, ColorType
from rich.segment import Segment
from rich.style import Style
from textual.app import App
from textual.strip import Strip

from dragonbee.devices.outlets.display import Display
from dragonbee.devices.outlets.frame import Placed
from dragonbee.devices.outlets.registers import sure_level
from dragonbee.devices.terminal.tmux import Pane
from dragonbee.drawing.themes.look import Look
from dragonbee.ui.internals.updates import Run, widgets_in_sight
from dragonbee.ui.shell.view import View


class PagePictures:
    def __init__(self, app: App[Any], look: Look, pane: Pane | None) -> None:
        assert look.cell
        self._app, self._display = app, Display(look.outlet, look.cell, pane)
        self._by_sixel = look.outlet == "sixel"

    def around(self, runs: Sequence[Run]) -> tuple[Sequence[Run], str]:
        size = self._app.screen.size
        text = [
            (start, y, strip.crop(start - x, end - x))
            for x, y, strip in runs
            for start, end in self._display.to_write(x, y, strip.text, y == size.height - 1)
        ]
        if self._by_sixel:
            text = [(x, y, _at_sixels_levels(strip)) for x, y, strip in text]
        return text, self._display.update(list(self._placed()), size)

    def clear(self) -> str:
        return self._display.clear()

    def _placed(self) -> Iterator[Placed]:
        screens = self._app.screen_stack
        first = max(index for index, screen in enumerate(screens) if not screen.is_modal)
        for screen in screens[first:]:
            for view, region in widgets_in_sight(screen):
                if isinstance(view, View):
                    sheet = view.sheet
                    veil = sheet.look.palette if sheet.look.veils and screen is not screens[-1] else None
                    for box, picture in sheet.pictures:
                        yield Placed(box._replace(x=region.x + box.x, y=region.y + box.y), picture, veil)


def _at_sixels_levels(strip: Strip) -> Strip:
    """Sixel has fewer colours than text, so the table would be one green in it and another below it."""
    return Strip([Segment(text, style and _levelled(style)) for text, style, _ in strip], strip.cell_length)


@lru_cache(maxsize=1024)
def _levelled(style: Style) -> Style:
    ink, paper = (
        Color.from_rgb(*(sure_level(channel) * 255 // 100 for channel in colour.get_truecolor()))
        if colour and colour.type in (ColorType.TRUECOLOR, ColorType.EIGHT_BIT)
        else colour
        for colour in (style.color, style.bgcolor)
    )
    return style + Style.from_color(ink, paper)
