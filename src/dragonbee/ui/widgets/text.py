"""Words and frames that take their text as it is, never as markup."""

from collections.abc import Callable, Iterable

from textual.app import RenderResult
from textual.containers import Vertical
from textual.content import Content
from textual.css.styles import RulesMap
from textual.geometry import Size
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widget import Widget
from textual.widgets import Static

from dragonbee.drawing.canvas import width_of
from dragonbee.drawing.chrome import wrapped


class _Prose(Visual):
    """Textual breaks lines at any space and only there, which suits neither Japanese nor French."""

    def __init__(self, text: str) -> None:
        self._text = text

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return max(map(width_of, self._text.split("\n")))

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(wrapped(self._text, width))

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        return Content("\n".join(wrapped(self._text, width))).render_strips(width, height, style, options)


class Words(Static):
    def __init__(self, text: str = "", classes: str = "") -> None:
        super().__init__(text, markup=False, classes=classes)

    def render(self) -> RenderResult:
        text = self.content
        if isinstance(text, str) and ("\u00a0" in text or any(width_of(char) == 2 for char in text)):
            return _Prose(text)
        return super().render()

    @property
    def spoken(self) -> str:
        return str(self.content) if self.display else ""

    def show(self, text: str) -> None:
        """For words whose room is fixed, so that nothing need be laid out again."""
        if text != self.content:
            self.update(text, layout=False)


class Frame(Vertical):
    def __init__(self, title: str = "", *children: Widget, id: str | None = None) -> None:
        super().__init__(*children, id=id)
        self.entitle(title)

    def entitle(self, title: str) -> None:
        self.spoken = title
        self.border_title = Content(title) if title else None


class Caption(Words):
    """Words that change with a highlight. It has room for the longest, so none is cut and nothing moves."""

    def __init__(self, every_text: Callable[[], Iterable[str]], classes: str = "") -> None:
        super().__init__(classes=classes)
        self._every_text = every_text

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return max((len(wrapped(text, width)) for text in {*self._every_text()}), default=1)

    def show(self, text: str) -> None:
        if text != self.content:
            self.update(text, layout=len(wrapped(text, self.size.width)) > self.size.height)
