"""The one kind of widget: it draws a sheet, and repaints only the cells that changed."""

from collections.abc import Iterator, Sequence
from itertools import compress, count
from operator import ne
from typing import TYPE_CHECKING

from textual.dom import DOMNode
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from dragonbee.art.canvas import Canvas, Cell
from dragonbee.art.chrome import dim, wrapped
from dragonbee.theming.look import Look
from dragonbee.ui.kit.hooks import Run
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.kit.strips import strip_of

if TYPE_CHECKING:
    from dragonbee.ui.app import DragonbeeApp

# Pages are designed for 80x24, and bear with the row or two that tmux or a browser takes.
MIN_WIDTH, MIN_HEIGHT = 80, 22

# Moving the terminal's cursor costs about as much as sending this many cells again.
_WORTH_SKIPPING = 6


class View(Widget):
    """Subclasses give `draw`, and name the reactive state that it reads with `follow`."""

    DEFAULT_CSS = "View { width: 1fr; height: 1fr; }"
    ALLOW_SELECT = False

    dims_behind_dialogs = True

    if TYPE_CHECKING:

        @property
        def app(self) -> "DragonbeeApp": ...  # type: ignore[override]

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
            self.app.repaint_soon(self)

    def clicked(self, x: int, y: int) -> None:
        if spot := self.sheet.spot_at(x, y):
            spot.click()

    def hovered(self, x: int, y: int) -> None:
        if (spot := self.sheet.spot_at(x, y)) and spot.hover:
            spot.hover()

    def wheeled(self, across: int, down: int) -> bool:
        """True if the view used the turn of the wheel. Otherwise it goes to the page."""
        return False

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
        if not as_runs:
            if changes:
                self.refresh(*changes)
            return []
        left, top = self.region.offset
        depth = sheet.look.palette.depth
        return [
            (left + x, top + y, strip_of(sheet.rows[y][x : x + width], depth)) for x, y, width, _ in changes
        ]

    def _drawn(self) -> Sheet:
        app, size = self.app, self.size
        sheet = Sheet(*size, app.look, app.keymap)
        if not self.is_attached:
            # Textual may ask once more for a view that has been removed.
            return sheet
        # Just after a tiny window has grown, the page is still laid out for the tiny one.
        if app.cramped or is_too_small(self.screen.region.size):
            sheet.paste(-self.region.x, -self.region.y, _too_small_notice(*app.size, app.look))
        elif size.area:
            self.draw(sheet)
            if self.dims_behind_dialogs and self.screen is not app.screen:
                dim(sheet, app.look)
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


def is_too_small(window: Size) -> bool:
    return window.width < MIN_WIDTH or window.height < MIN_HEIGHT


def _too_small_notice(width: int, height: int, look: Look) -> Canvas:
    ui = look.palette.ui
    canvas = Canvas(width, height, ui.background)
    words = f"Window too small\nMake it 80x24 or more (now {width}x{height}).\nYour game is waiting."
    lines = wrapped(words, width)
    for y, line in enumerate(lines, max((height - len(lines)) // 2, 0)):
        canvas.centred(y, line, ui.text)
    return canvas
