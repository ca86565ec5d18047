"""The one kind of widget: it draws a sheet, and repaints only the cells that changed."""

from collections.abc import Iterator, Sequence
from itertools import compress, count
from operator import ne
from typing import TYPE_CHECKING

from textual.dom import DOMNode
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from dragonbee.art.canvas import Canvas, Cell
from dragonbee.art.chrome import dim, wrapped
from dragonbee.theming.look import Look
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
        self._stale = False
        if rows is not None:
            self.styles.height = rows

    def draw(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def follow(self, model: DOMNode, *names: str) -> None:
        """Binds the view to a model's reactive attributes: it is drawn again when any of them changes."""
        for name in names:
            self.watch(model, name, self.redraw, init=False)

    def redraw(self) -> None:
        """Draws again once the current event is over, however often it is asked."""
        if not self._stale and self._sheet is not None:
            self._stale = True
            self.call_next(self._catch_up)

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
        self._catch_up()
        if self._sheet is None or (self._sheet.width, self._sheet.height) != self.size:
            self._sheet, self._strips = self._drawn(), {}
        return self._sheet

    def render_line(self, y: int) -> Strip:
        sheet = self.sheet
        if y not in self._strips:
            self._strips[y] = strip_of(sheet.rows[y] if y < sheet.height else (), sheet.look.palette.depth)
        return self._strips[y]

    def _drawn(self) -> Sheet:
        app = self.app
        sheet = Sheet(*self.size, app.look, app.keymap)
        if app.cramped:
            sheet.paste(-self.region.x, -self.region.y, _too_small(*app.size, app.look))
        elif self.size.area:
            self.draw(sheet)
            if self.dims_behind_dialogs and self.screen is not app.screen:
                dim(sheet, app.look)
        return sheet

    def _catch_up(self) -> None:
        old = self._sheet
        if not self._stale or old is None or not self.is_attached:
            return
        self._stale = False
        self._sheet = new = self._drawn()
        if (old.width, old.height, old.look) != (new.width, new.height, new.look):
            self._strips = {}
            self.refresh()
            return
        regions: list[Region] = []
        for y, (before, after) in enumerate(zip(old.rows, new.rows, strict=True)):
            if before != after:
                self._strips.pop(y, None)
                regions += (Region(start, y, end - start, 1) for start, end in changed_spans(before, after))
        if regions:
            self.refresh(*regions)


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


def _too_small(width: int, height: int, look: Look) -> Canvas:
    ui = look.palette.ui
    canvas = Canvas(width, height, ui.background)
    words = f"Window too small\nMake it 80x24 or more (now {width}x{height}).\nYour game is waiting."
    lines = wrapped(words, width)
    for y, line in enumerate(lines, max((height - len(lines)) // 2, 0)):
        canvas.centred(y, line, ui.text)
    return canvas
