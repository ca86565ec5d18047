"""Words and frames that take their text as it is, never as markup."""

from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static


class Words(Static):
    def __init__(self, text: str = "", classes: str = "") -> None:
        super().__init__(text, markup=False, classes=classes)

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
