"""What to ask a terminal, and what its replies mean."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from dragonbee.devices.terminal.tmux import Tmux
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
    uneven: bool = False
    """The window is not that cell's size times its columns and rows, so the true one may have a fraction."""
    tmux: Tmux | None = None


_KITTY = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
_NAME, _WHOLE_FRAMES, _SIXEL_COLOURS = "\x1b[>0q", "\x1b[?2026$p", "\x1b[?1;1;0S"
_SIZES = "\x1b[16t\x1b[14t\x1b[18t"
_ITERM_CELL = "\x1b]1337;ReportCellSize\x1b\\"
_LAST = "\x1b[c"
"""Nearly every terminal answers this, and replies come in order."""
_SAMPLE = "─▀●"
_WIDTH = f"\r\x1b[8m{_SAMPLE}\x1b[m\x1b[6n"
_WIPE = "\r\x1b[K"
"""Takes away the sample, and anything that a terminal printed for want of understanding it."""
_CELL_PIXELS = range(2, 257)
_WIDEST_BORDER = 64
"""The system's size of xterm's window has its border and scroll bar in it."""
_ITERM_REPLY = re.compile(r"\]1337;ReportCellSize=(\d{1,3}\.?\d*);(\d{1,3}\.?\d*)(?:;(\d\.?\d*))?")
_NUMBERS = re.compile(r"\[(\??)((?:\d{1,9};)*\d{1,9});?([A-Za-z])")


class _Sizes(NamedTuple):
    """Across and down, as the terminal gives them and as the system does. Zeros are not known."""

    cell: tuple[int, int] | None = None
    window: tuple[int, int] = (0, 0)
    cells: tuple[int, int] | None = None
    system: tuple[int, int] = (0, 0)
    system_cells: tuple[int, int] = (0, 0)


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
        self._iterm = environ.get("TERM_PROGRAM") == "iTerm.app" or environ.get("LC_TERMINAL") == "iTerm2"
        self._sizes = _Sizes()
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
        return _LAST if self._simple else _SIZES + (_ITERM_CELL if self._iterm else "") + _LAST

    def note_window(self, columns: int, rows: int, width: int = 0, height: int = 0) -> None:
        """Its size in cells, and in pixels if the system knows that."""
        self._sizes = self._sizes._replace(system=(width, height), system_cells=(columns, rows))
        if not self._answered:
            self._settle_cell()

    def hear(self, reply: str) -> None:
        if reply == "_Gi=31;OK":
            self.learn(kitty=True)
        elif reply.startswith("P>|"):
            self.learn(name=plain(reply[3:], 60))
            self._iterm = self.answers.name.startswith("iTerm2")
        elif points := _ITERM_REPLY.fullmatch(reply):
            height, width, scale = (float(each or 1) for each in points.groups())
            self._sizes = self._sizes._replace(cell=(round(width * scale), round(height * scale)))
        elif numbers := _NUMBERS.fullmatch(reply):
            self._hear_numbers(numbers[1] + numbers[3], [int(each) for each in numbers[2].split(";")])

    def _hear_numbers(self, kind: str, numbers: list[int]) -> None:
        match kind, numbers:
            case "?c", [_, *features]:
                self.learn(sixel=4 in features)
                self._answered, self._measuring = min(self._answered + 1, self.asked), False
                self._settle_cell()
            case "t", [6, height, width] if width in _CELL_PIXELS and height in _CELL_PIXELS:
                self._sizes = self._sizes._replace(cell=(width, height))
            case "t", [4, height, width]:
                self._sizes = self._sizes._replace(window=(width, height))
            case "t", [8, rows, columns]:
                self._sizes = self._sizes._replace(cells=(columns, rows))
            case "?S", [1, 0, colours] if colours:
                self.learn(sixel_colours=colours)
            case "R", [_, column] if self._measuring:
                self.learn(wide_ambiguous=column > len(_SAMPLE) + 1)

    def learn(self, **facts: Any) -> None:
        self.answers = self.answers._replace(**facts)

    def _settle_cell(self) -> None:
        cell, window, cells, system, system_cells = self._sizes
        by_system = _share(system, system_cells)
        # iTerm2 gives its window in points, with the title bar.
        by_terminal = None if self._iterm else _share(window, cells or system_cells)
        shares = [share for share in (by_system, by_terminal) if share]
        whole = [(int(across), int(down)) for across, down in shares]
        cell = cell or next((each for each in whole if each in shares), whole[-1] if whole else None)
        # xterm.js rounds the cell that it tells of, and only its window's size shows that.
        uneven = bool(by_terminal) and cell not in shares
        if cell and by_system and not by_terminal and not self._iterm:
            uneven = not 0 <= system[0] - cell[0] * system_cells[0] <= _WIDEST_BORDER
        self.learn(cell=cell, uneven=uneven)


def _share(pixels: tuple[int, int], cells: tuple[int, int]) -> tuple[float, float] | None:
    if not all(cells):
        return None
    share = pixels[0] / cells[0], pixels[1] / cells[1]
    return share if all(int(side) in _CELL_PIXELS for side in share) else None
