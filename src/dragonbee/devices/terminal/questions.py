"""What to ask a terminal, and what its replies mean."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from dragonbee.text import plain


class Answers(NamedTuple):
    """What the terminal has said of itself. Each default means that there was no answer."""

    kitty: bool = False
    """It accepts kitty's graphics protocol."""
    sixel: bool = False
    cell: tuple[int, int] | None = None
    """A cell's width and height in pixels."""
    sixel_colours: int | None = None
    name: str = ""
    wide_ambiguous: bool = False
    """Lines, blocks or shapes take two cells each, as is common in East Asia."""


_KITTY = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
_NAME, _WHOLE_FRAMES, _SIXEL_COLOURS = "\x1b[>0q", "\x1b[?2026$p", "\x1b[?1;1;0S"
_SIZES = "\x1b[16t\x1b[14t"
_LAST = "\x1b[c"
"""Nearly every terminal answers this, and replies come in order."""
_SAMPLE = "─▀●"
_WIDTH = f"\r\x1b[8m{_SAMPLE}\x1b[m\x1b[6n"
_WIPE = "\r\x1b[K"
"""Takes away the sample, and anything that a terminal printed for want of understanding it."""
_CELL_PIXELS = range(2, 257)
_NUMBERS = re.compile(r"\[(\??)((?:\d{1,9};)*\d{1,9});?([A-Za-z])")


class Questions:
    """`answers` grows as replies are heard. One thread may ask while another hears."""

    def __init__(self, environ: Mapping[str, str], unicode: bool) -> None:
        term = environ.get("TERM", "").lower()
        self.answers = Answers()
        self._unicode = self._measuring = unicode
        # These print what they do not know, and have nothing to tell.
        self._simple = term.startswith(("linux", "vt1", "vt2")) or (
            environ.get("TERM_PROGRAM") == "Apple_Terminal"
        )
        # These would take kitty's query for the window's new title.
        self._multiplexed = term.startswith(("screen", "tmux")) or "TMUX" in environ or "STY" in environ
        self._cells = (0, 0)
        self._tells_cell = False
        self.asked = self._answered = 0

    @property
    def open(self) -> bool:
        """Replies are still to come."""
        return self._answered < self.asked

    def everything(self) -> str:
        kitty = "" if self._multiplexed else _KITTY
        rare = "" if self._simple else kitty + _NAME + _WHOLE_FRAMES + _SIXEL_COLOURS
        return rare + (_WIDTH if self._unicode else "") + self.sizes() + _WIPE

    def sizes(self) -> str:
        self.asked += 1
        return _LAST if self._simple else _SIZES + _LAST

    def note_window(self, columns: int, rows: int, width: int = 0, height: int = 0) -> None:
        """Its size in cells, and in pixels if the system knows that."""
        self._cells = columns, rows
        self._divide(width, height)

    def hear(self, reply: str) -> None:
        if reply == "_Gi=31;OK":
            self._learn(kitty=True)
        elif reply.startswith("P>|"):
            self._learn(name=plain(reply[3:], 60))
        elif numbers := _NUMBERS.fullmatch(reply):
            self._hear_numbers(numbers[1] + numbers[3], [int(each) for each in numbers[2].split(";")])

    def _hear_numbers(self, kind: str, numbers: list[int]) -> None:
        match kind, numbers:
            case "?c", [_, *features]:
                self._learn(sixel=4 in features)
                self._answered, self._measuring = min(self._answered + 1, self.asked), False
            case "t", [6, height, width] if width in _CELL_PIXELS and height in _CELL_PIXELS:
                self._tells_cell = True
                self._learn(cell=(width, height))
            case "t", [4, height, width]:
                self._divide(width, height)
            case "?S", [1, 0, colours] if colours:
                self._learn(sixel_colours=colours)
            case "R", [_, column] if self._measuring:
                self._learn(wide_ambiguous=column > len(_SAMPLE) + 1)

    def _divide(self, width: int, height: int) -> None:
        columns, rows = self._cells
        if columns and rows and not self._tells_cell:
            cell = width // columns, height // rows
            if all(side in _CELL_PIXELS for side in cell):
                self._learn(cell=cell)

    def _learn(self, **facts: Any) -> None:
        self.answers = self.answers._replace(**facts)
