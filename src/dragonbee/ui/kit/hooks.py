"""The only place where the screens reach into Textual's private parts.

Textual resends a changed row from the widget's left edge, with every colour spelled out again for
each run of cells. That is several kilobytes for one cursor step, which shows over SSH and in a
browser. `LeanApp` sends just the changed spans, and only the colours that differ from the last.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from rich.console import Console, RenderableType
from rich.style import Style
from textual._compositor import ChopsUpdate, CompositorUpdate, LayoutUpdate
from textual.app import App
from textual.screen import Screen
from textual.strip import Strip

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


def encode(runs: Iterable[Run]) -> str:
    output = []
    attributes, ink, paper = "0", "39", "49"
    for x, y, strip in runs:
        output.append(f"\x1b[{y + 1};{x + 1}H")
        for text, style, _ in strip:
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
    return "".join(output) + "\x1b[0m"


def _runs(update: ChopsUpdate | LayoutUpdate) -> Iterator[Run]:
    if isinstance(update, LayoutUpdate):
        for y, strips in enumerate(update.strips, update.region.y):
            yield update.region.x, y, Strip.join(strips)
        return
    for y, start, end in update.spans:
        for (left, strip), right in zip(update.chops[y].items(), update.chop_ends[y], strict=False):
            if strip is not None and left < end and right > start:
                first = max(start, left)
                yield first, y, strip.crop(first - left, min(end, right) - left)


class _LeanUpdate(CompositorUpdate):
    def __init__(self, update: ChopsUpdate | LayoutUpdate) -> None:
        self._update = update

    def render_segments(self, console: Console) -> str:
        return encode(_runs(self._update))

    def __rich__(self) -> RenderableType:
        return self._update


class LeanApp(App[None]):
    @property
    def failure(self) -> Exception | None:
        """The unforeseen error that ended the app, if one did."""
        return self._exception

    def fail(self, error: Exception) -> None:
        """Ends the app for an error in a task that Textual does not watch over."""
        self._handle_exception(error)

    def _display(self, screen: Screen[object], renderable: RenderableType | None) -> None:
        if screen.id == "_default":
            # The empty screen under every page would only flash as one page gives way to the next.
            return
        lean = _LeanUpdate(renderable) if isinstance(renderable, ChopsUpdate | LayoutUpdate) else renderable
        super()._display(screen, lean)

    def _fatal_error(self) -> None:
        # Textual would print pages of traceback. The command line reports `failure` in a line instead.
        self._close_messages_no_wait()
