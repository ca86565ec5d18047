"""What the page's live region says to a screen reader: whatever is new since the last frame."""

from collections.abc import Iterable
from typing import Any

from dragonbee.session.services import Notice
from dragonbee.ui.shell.page import Page
from dragonbee.ui.shell.view import InFocus


class Speech:
    def __init__(self) -> None:
        self._focus = InFocus()
        self._said: list[str] = []

    def news(self, page: Page[Any], focus: InFocus, notices: Iterable[Notice]) -> str:
        """A widget whose words are worth hearing, such as a title or a message, has them as `spoken`."""
        shown = [getattr(widget, "spoken", "") for widget in page.walk_children()]
        shown += [*focus.news, *(notice.text for notice in notices)]
        fresh = [words for words in shown if words not in self._said]
        # Two tiles side by side can have the same words.
        if (focus.words, focus.at) != (self._focus.words, self._focus.at):
            fresh.append(focus.words)
        self._focus, self._said = focus, shown
        sentences = (" ".join(words.split()) for words in dict.fromkeys(fresh) if words.strip())
        return " ".join(words if words[-1] in ".?!:。？！：" else f"{words}." for words in sentences)
