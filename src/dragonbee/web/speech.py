"""What the page's live region says to a screen reader: whatever is new since the last frame."""

import re
from collections.abc import Iterable
from typing import Any

from dragonbee.language import sentences, tr, with_full_stop
from dragonbee.session.services import Notice
from dragonbee.ui.shell.page import Page
from dragonbee.ui.shell.view import InFocus
from dragonbee.ui.widgets.text import Caption


class Speech:
    def __init__(self) -> None:
        self._focus = InFocus()
        self._said: list[str] = []

    def news(self, page: Page[Any], focus: InFocus, notices: Iterable[Notice]) -> str:
        """A widget whose words are worth hearing, such as a title or a message, has them as `spoken`."""
        shown: list[str] = []
        details = list(focus.details)
        for widget in page.walk_children():
            (details if isinstance(widget, Caption) else shown).append(getattr(widget, "spoken", ""))
        shown += [*focus.news, *(notice.text for notice in notices)]
        fresh = [words for words in shown if words not in self._said]
        # Two tiles side by side can have the same words.
        if (focus.words, focus.at) != (self._focus.words, self._focus.at):
            fresh.append(focus.words)
        fresh += [words for words in details if words not in self._said]
        self._focus, self._said = focus, shown + details
        lines = (line for words in dict.fromkeys(fresh) for line in words.splitlines())
        said = (_aloud(line) for line in lines if line.strip())
        return sentences(*(words if words[-1] in ".?!:。？！：" else with_full_stop(words) for words in said))


def _aloud(words: str) -> str:
    """A reader passes over a question mark in silence, even one that names a key."""
    # French ends a question with a no-break space before the mark.
    return " ".join(re.sub(r"(?<![^ ])\?(?!\w)", lambda _: tr("Question mark"), words).split())
