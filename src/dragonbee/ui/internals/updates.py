"""Screen updates that are smaller and sooner than Textual's own.

For one changed cell Textual waits for its frame timer, renders every widget on the row, and resends the
row from the widget's left edge with each colour spelled out again. That is several kilobytes for a
cursor step, which shows over SSH and in a browser. `LeanApp` lets a view that nothing covers send just
its changed cells, at once, and trims the updates that Textual does send.
"""

import asyncio
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Protocol

from rich.cells import cell_len, split_graphemes
from rich.console import Console, RenderableType
from rich.style import Style
from textual._compositor import ChopsUpdate, CompositorUpdate, LayoutUpdate
from textual._styles_cache import StylesCache
from textual.app import App
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from dragonbee.drawing.canvas import PICTURED

if TYPE_CHECKING:
    from textual.widgets import OptionList

Run = tuple[int, int, Strip]


@lru_cache(maxsize=4096)
def _codes(style: Style | None) -> tuple[str, str, str]:
    """The SGR parameters for a style's attributes, ink and paper."""
    if style is None:
        return "0", "39", "49"
    attributes = ((style.bold, ";1"), (style.dim, ";2"), (style.underline, ";4"), (style.reverse, ";7"))
    return (
        "0" + "".join(code for wanted, code in attributes if wanted),
        ";".join(style.color.get_ansi_codes()) if style.color else "39",
        ";".join(style.bgcolor.get_ansi_codes(foreground=False)) if style.bgcolor else "49",
    )


@lru_cache(maxsize=4096)
def _may_join(char: str) -> bool:
    """Accents, the vowel signs of many scripts, joiners, variation selectors and skin tones."""
    return unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf", "Sk")


def _anchored(text: str, x: int) -> str:
    """Terminals disagree on the width of joined characters, so what follows each is placed afresh."""
    output = []
    for start, end, width in split_graphemes(text)[0]:
        if end - start > 1:
            # The blanks are for a terminal that draws it narrower.
            output.append(f"{' ' * width}\x1b[{x + 1}G{text[start:end]}\x1b[{x + width + 1}G")
        else:
            output.append(text[start:end])
        x += width
    return "".join(output)


def encode(runs: Iterable[Run]) -> str:
    output = []
    attributes, ink, paper = "0", "39", "49"
    for x, y, strip in runs:
        output.append(f"\x1b[{y + 1};{x + 1}H")
        may_join = any(map(_may_join, set(strip.text)))
        for text, style, _ in strip:
            if may_join:
                text, x = _anchored(text, x), x + cell_len(text)
            new_attributes, new_ink, new_paper = _codes(style)
            changes = []
            if new_attributes != attributes:
                attributes, ink, paper = new_attributes, "39", "49"
                changes.append(attributes)
            if new_ink != ink and not (attributes == "0" and text.isspace()):
                ink = new_ink
                changes.append(ink)
            if new_paper != paper:
                paper = new_paper
                changes.append(paper)
            output.append(f"\x1b[{';'.join(changes)}m{text}" if changes else text)
    return "".join(output).replace(PICTURED, " ") + "\x1b[0m"


def _changed_spans(update: ChopsUpdate) -> Iterator[Run]:
    for y, start, end in update.spans:
        for (left, strip), right in zip(update.chops[y].items(), update.chop_ends[y], strict=False):
            if strip is not None and left < end and right > start:
                first = max(start, left)
                yield first, y, strip.crop(first - left, min(end, right) - left)


class _Encoded(CompositorUpdate):
    def __init__(self, codes: str) -> None:
        self._codes = codes

    def render_segments(self, console: Console) -> str:
        return self._codes

    def __rich__(self) -> RenderableType:
        return ""


class Pictures(Protocol):
    def around(self, runs: Sequence[Run]) -> tuple[Sequence[Run], str]:
        """The text that is still to be sent, and the codes to send after it."""

    def clear(self) -> str: ...


def widgets_in_sight(screen: Screen[Any]) -> Iterator[tuple[Widget, Region]]:
    """From the back to the front."""
    for widget, (region, _) in reversed(screen._compositor.visible_widgets.items()):
        yield widget, region


def line_of(options: "OptionList", index: int) -> int:
    return options._index_to_line.get(index, 0)


def forget_cached_rows() -> None:
    """This cache is keyed by instance, so it keeps the rows of the last thousand widgets, closed or not."""
    StylesCache.get_inner_outer.cache_clear()


class LeanApp(App[None]):
    def __init__(self) -> None:
        super().__init__()
        self.pictures: Pictures | None = None
        self._on_show: Screen[object] | None = None
        self._rows_on_show: dict[int, Strip] = {}
        self._erasing = ""

    def on_load(self) -> None:
        # From Python 3.12 Textual has tasks run as they are made, so one can end before its maker has
        # stored it. Ours count on starting later, as they do in 3.11 and under `run_test`.
        asyncio.get_running_loop().set_task_factory(None)

    @property
    def failure(self) -> Exception | None:
        """The unforeseen error that ended the app, if one did."""
        return self._exception

    def fail(self, error: Exception) -> None:
        """Ends the app for an error in a task that Textual does not watch over."""
        self._handle_exception(error)

    def write_to_terminal(self, codes: str) -> None:
        if self._driver:
            self._driver.write(codes)

    def is_on_show(self, screen: Screen[object]) -> bool:
        """Whether the terminal holds a whole frame of the screen, so that it can be patched."""
        return screen is self._on_show is self.screen

    def patch(self, runs: Sequence[Run]) -> None:
        for _, y, _ in runs:
            self._rows_on_show.pop(y, None)
        self._send(runs)

    def repaint_everything(self) -> None:
        """For when the terminal may have changed what it shows, as it does on a resize."""
        self.erase_pictures()
        self.screen.refresh()

    def erase_pictures(self) -> None:
        """They go only as the next whole frame brings them back, so no board is blank while it is drawn."""
        self._on_show, self._rows_on_show = None, {}
        if self.pictures and self._running:
            self._erasing += self.pictures.clear()

    def drop_pictures(self) -> None:
        self.erase_pictures()
        self.pictures = None

    def _leave_no_pictures(self) -> None:
        self.drop_pictures()
        erasing, self._erasing = self._erasing, ""
        if erasing and self._driver:
            self._driver.write(erasing)
            self._driver.flush()

    def exit(self, *args: Any, **kwargs: Any) -> None:
        self._leave_no_pictures()
        super().exit(*args, **kwargs)

    def _display(self, screen: Screen[object], renderable: RenderableType | None) -> None:
        # The empty screen under every page would only flash as one page gives way to the next.
        if screen.id == "_default" or screen is not self.screen or self._batch_count:
            return
        if isinstance(renderable, ChopsUpdate) and not self.is_on_show(screen):
            # A whole frame is due, and would send all of this again.
            renderable = screen._compositor.render_full_update()
        if isinstance(renderable, ChopsUpdate):
            self.patch(list(_changed_spans(renderable)))
        elif isinstance(renderable, LayoutUpdate):
            rows = {y: Strip.join(strips) for y, strips in enumerate(renderable.strips)}
            changed = [(0, y, row) for y, row in rows.items() if row != self._rows_on_show.get(y)]
            self._on_show, self._rows_on_show = screen, rows
            self._send(changed)

    def before_frame(self) -> None:
        """Something is about to be drawn."""

    def _send(self, runs: Sequence[Run]) -> None:
        codes = ""
        if self.pictures and self._running and self.is_on_show(self.screen):
            runs, codes = self.pictures.around(runs)
        if runs or codes:
            self.before_frame()
            erasing, self._erasing = self._erasing, ""
            super()._display(self.screen, _Encoded(erasing + encode(runs) + codes))

    def _fatal_error(self) -> None:
        self._leave_no_pictures()
        # Textual would print pages of traceback. The command line reports `failure` in a line instead.
        self._close_messages_no_wait()
