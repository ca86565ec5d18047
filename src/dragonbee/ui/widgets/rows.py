"""A list whose rows fit their width, and are worked out only when they are shown."""

from collections.abc import Callable, Container, Iterable, Sequence
from typing import ClassVar, cast

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.css.styles import RulesMap
from textual.geometry import Offset
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from dragonbee.language import later, with_commas
from dragonbee.ui.internals.updates import line_of
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.view import Host, InFocus

Line = tuple[Content, Content]
"""What stands on the left, and on the right."""

MARGINS = 4
_LEAST_LEFT = 16


class Row(Visual):
    """The highlighted row is the bold one. It has a pointer too, for terminals without colour."""

    def __init__(self, lines: Callable[[bool], Sequence[Line]], height: int = 1) -> None:
        """`lines` is told whether the row is highlighted."""
        self._lines, self._height = lines, height

    @property
    def spoken(self) -> str:
        parts = (part.plain.strip("‹› ") for line in self._lines(True) for part in line)
        return with_commas(*parts)

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return max(left.cell_length + right.cell_length for left, right in self._lines(True)) + MARGINS + 3

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._height

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        strips: list[Strip] = []
        for left, right in self._lines(bool(style.bold)):
            right = right.truncate(
                max(width - MARGINS - min(left.cell_length, _LEAST_LEFT), 1), ellipsis=True
            )
            left = left.truncate(max(width - MARGINS - right.cell_length, 1), ellipsis=True, pad=True)
            line = Content.assemble("▸ " if style.bold and not strips else "  ", left, " ", right, " ")
            line = Content(line.plain) if style.bold else line
            strips += line.render_strips(max(width, line.cell_length), 1, style, options)[:1]
        return strips


class Rows(OptionList, inherit_bindings=False):
    SELECTING: ClassVar[Bindings] = [
        bind("fire", "select", later("Choose")),
        Binding("home", "first"),
        Binding("end", "last"),
    ]
    BINDINGS: ClassVar[Bindings] = [
        *(bind(action, "cursor_up") for action in ("up", "previous")),
        *(bind(action, "cursor_down") for action in ("down", "next")),
        *SELECTING,
    ]

    follows_mouse = True
    """Otherwise a first click highlights a row, and another chooses it."""

    def __init__(self) -> None:
        super().__init__(compact=True)
        self.auto_links = False
        self.touch = cast("Host", self.app).look.touch

    def fill(
        self, options: Iterable[Option], index: int, spaced: bool = False, gaps: Container[int] = ()
    ) -> None:
        """Unless all are `spaced`, only the options numbered in `gaps` have a blank row under them."""
        scrolled, spaced = self.scroll_y, spaced or self.touch
        self.set_options(
            each for n, option in enumerate(options) for each in (option, None)[: 1 + (spaced or n in gaps)]
        )
        self.scroll_y = scrolled
        self.highlighted = index
        if (option := self.highlighted_option) and option.disabled:
            self.action_cursor_down()
        self.refresh()

    def in_focus(self) -> InFocus:
        option = self.highlighted_option
        if option is None or not isinstance(option.prompt, Row):
            return InFocus()
        down = line_of(self, self.highlighted or 0) - self.scroll_offset.y
        return InFocus(option.prompt.spoken, self.content_region.offset + Offset(0, down))

    def move(self, step: int) -> None:
        """Unlike the cursor's own steps, it stops at the ends."""
        self.highlighted = (self.highlighted or 0) + step

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.follows_mouse:
            self._point_at(event)

    def on_click(self, event: events.Click) -> None:
        if not self.follows_mouse and event.style.meta.get("option") != self.highlighted:
            event.prevent_default()
            self._point_at(event)

    def _point_at(self, event: events.MouseEvent) -> None:
        index = event.style.meta.get("option")
        if index is not None and index < self.option_count and not self.options[index].disabled:
            self.highlighted = index
