"""A widget that draws its own cells, as the boards do, and repaints only those that changed."""

from collections.abc import Iterator, Sequence
from itertools import compress, count
from operator import ne
from typing import NamedTuple, Protocol, cast

from textual import events
from textual.dom import DOMNode
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from dragonbee.core.settings import Settings
from dragonbee.drawing.canvas import Cell
from dragonbee.drawing.themes.look import Look
from dragonbee.ui.internals.updates import Run
from dragonbee.ui.shell.keymap import Keymap
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.strips import strip_of


class InFocus(NamedTuple):
    """What is in focus, for those who follow the screen by ear or through a magnifier."""

    words: str = ""
    at: Offset | None = None
    """The cell of the screen on which the terminal's own cursor rests."""
    news: tuple[str, ...] = ()
    """What else to say. Each is said only when it has changed."""
    details: tuple[str, ...] = ()
    """The same, but said after the `words`."""


# Moving the terminal's cursor costs about as much as sending this many cells again.
_WORTH_SKIPPING = 6


class Host(Protocol):
    """All that a widget may know of the app."""

    look: Look
    keymap: Keymap
    settings: Settings
    joystick: bool

    def has_room(self, window: Size) -> bool: ...

    def pictures_failed(self, error: Exception) -> None: ...

    def repaint_soon(self, view: "View") -> None: ...


class View(Widget):
    """Subclasses give `draw`, and name the reactive state that it reads with `follow`."""

    ALLOW_SELECT = False

    in_the_open = True
    """Nothing lies over it or scrolls it, so its changes can go straight to the terminal."""

    class Commanded(Message):
        """A click on a spot that stands for a named action."""

        def __init__(self, action: str) -> None:
            super().__init__()
            self.action = action

    def __init__(self, rows: int | None = None) -> None:
        """A view fills the room that is left, unless it is given a number of rows."""
        super().__init__()
        self.auto_links = False
        self._sheet: Sheet | None = None
        self._strips: dict[int, Strip] = {}
        self._changes: list[Region] = []
        self._stale = False
        if rows is not None:
            self.styles.height = rows

    @property
    def host(self) -> Host:
        return cast("Host", self.app)

    def draw(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def on_unmount(self) -> None:
        # A timer's context can hold on to a closed page for a while. It need not hold its pictures too.
        self._sheet, self._strips, self._changes = None, {}, []

    def follow(self, model: DOMNode, *names: str) -> None:
        """Binds the view to a model's reactive attributes: it is drawn again when any of them changes."""
        for name in names:
            self.watch(model, name, self.redraw, init=False)

    def redraw(self) -> None:
        """Draws again once the current event is over, however often it is asked."""
        if not self._stale and self._sheet is not None:
            self._stale = True
            self.host.repaint_soon(self)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == 1:
            self.clicked(event.x, event.y)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.hovered(event.x, event.y)

    def clicked(self, x: int, y: int) -> None:
        if spot := self.sheet.spot_at(x, y):
            if isinstance(spot.click, str):
                self.post_message(self.Commanded(spot.click))
            else:
                spot.click()

    def target_at(self, x: float, y: float) -> tuple[int, int] | None:
        """The cell to click for a finger at this place, if there is anything there for it."""
        return (int(x), int(y)) if self.sheet.spot_at(int(x), int(y)) else None

    def hovered(self, x: int, y: int) -> None:
        if (spot := self.sheet.spot_at(x, y)) and spot.hover:
            spot.hover()

    @property
    def sheet(self) -> Sheet:
        """What the view shows, up to date."""
        if self._sheet is None or (self._sheet.width, self._sheet.height) != self.size:
            self._stale, self._strips, self._changes = False, {}, []
            self._sheet = self._drawn()
        elif self._stale:
            self._catch_up(self._sheet)
        return self._sheet

    def render_lines(self, crop: Region) -> list[Strip]:
        # A view has no CSS border, padding or colour, so Textual's styles have nothing to add.
        sheet, strips = self.sheet, self._strips
        for y in crop.line_range:
            if y not in strips:
                strips[y] = strip_of(sheet.rows[y] if y < sheet.height else (), sheet.look.palette.depth)
        return [strips[y].crop(*crop.column_span) for y in crop.line_range]

    def take_changes(self, as_runs: bool) -> list[Run]:
        """The cells that have changed since the last call. Unless taken as runs, Textual repaints them."""
        sheet = self.sheet
        changes, self._changes = self._changes, []
        if not (as_runs and self.in_the_open):
            if changes:
                self.refresh(*changes)
            return []
        left, top = self.region.offset
        depth = sheet.look.palette.depth
        return [
            (left + x, top + y, strip_of(sheet.rows[y][x : x + width], depth)) for x, y, width, _ in changes
        ]

    def _can_draw(self) -> bool:
        # Textual may ask once more for a view that has been removed. And just after a tiny window has
        # grown, the page is still laid out for the tiny one.
        return self.is_attached and all(map(self.host.has_room, (self.app.size, self.screen.region.size)))

    def _drawn(self) -> Sheet:
        sheet = Sheet(*self.size, self.host.look, self.host.keymap, self.host.joystick)
        if self.size.area and self._can_draw():
            try:
                self.draw(sheet)
            except (ImportError, MemoryError, OSError) as error:
                if not sheet.look.cell:
                    raise
                self.host.pictures_failed(error)
        return sheet

    def _catch_up(self, old: Sheet) -> None:
        self._stale = False
        self._sheet = new = self._drawn()
        unsent = {change.y for change in self._changes}
        self._changes = [Region(0, y, new.width, 1) for y in unsent]
        for y, (before, after) in enumerate(zip(old.rows, new.rows, strict=True)):
            if before != after or old.look != new.look:
                self._strips.pop(y, None)
                spans = changed_spans(before, after) if old.look == new.look else [(0, new.width)]
                self._changes += (Region(start, y, end - start, 1) for start, end in spans if y not in unsent)


def changed_spans(before: Sequence[Cell], after: Sequence[Cell]) -> Iterator[tuple[int, int]]:
    """Where two rows differ. No span starts or ends inside a wide glyph."""
    changed = list(compress(count(), map(ne, before, after)))
    first = None
    for x, following in zip(changed, [*changed[1:], None], strict=False):
        first = x if first is None else first
        if following is None or following - x > _WORTH_SKIPPING:
            # Some fonts' glyphs overhang their cell, and would leave a sliver on its neighbour.
            start = max(first - (not before[first].char.isascii()), 0)
            end = min(x + 1 + (not before[x].char.isascii()), len(after))
            yield start - (not after[start].char), end + (end < len(after) and not after[end].char)
            first = None
