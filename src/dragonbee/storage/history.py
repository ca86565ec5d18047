"""The boards that a player has played, and those on which they have had help."""

import re
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from dragonbee.core.record import Record
from dragonbee.errors import DragonbeeError
from dragonbee.storage.document import document_text
from dragonbee.storage.home import Home
from dragonbee.storage.shared_file import SharedFile
from dragonbee.text import quoted

MAX_BOARDS = 1000
"""In each of the 16 files. A board's first digit chooses its file, so that a game reads only a small one."""

_LINE = re.compile(r"([0-9a-f]{16})(?: +([0-9]{1,9}) +(\S+))?( +helped)?")


class Known(NamedTuple):
    """What is known of one board."""

    origin: str = ""
    """Of the game that last made a move on it. Empty if none has."""
    stint: int = 0
    """That game's `SavedGame.stint` at the time."""
    helped: bool = False

    def followed_by(self, later: "Known") -> "Known":
        return Known(later.origin or self.origin, max(self.stint, later.stint), self.helped or later.helped)


Boards = dict[str, Known]


class History:
    """Nothing here raises. What cannot be written yet is kept in memory, and counts all the same."""

    def __init__(self, home: Home, notices: list[str]) -> None:
        self._folder, self._notices = home.saves.with_name("boards"), notices
        self._files: dict[str, SharedFile[Boards]] = {}
        self._unwritten: Boards = {}

    def of(self, board: str) -> Known:
        stored = self._file(board).read().get(board, Known())
        return stored.followed_by(self._unwritten.get(board, Known()))

    def note(self, board: str, news: Known) -> None:
        """It reaches the disk at the next `write`."""
        known = self.of(board)
        if known.followed_by(news) != known:
            self._unwritten[board] = self._unwritten.get(board, Known()).followed_by(news)

    def write(self) -> None:
        for board, news in list(self._unwritten.items()):
            with suppress(DragonbeeError):
                self._file(board).change(partial(_with_news, board, news), durable=False)
                del self._unwritten[board]

    def _file(self, board: str) -> SharedFile[Boards]:
        name = f"{board[0]}.toml"
        if name not in self._files:
            called = f"{self._folder.name}/{name}"
            self._files[name] = SharedFile(self._folder / name, _parse, _text, self._notices, called)
        return self._files[name]


def _with_news(board: str, news: Known, boards: Boards) -> Boards:
    others = [(key, known) for key, known in boards.items() if key != board]
    return dict([*others, (board, boards.get(board, Known()).followed_by(news))][-MAX_BOARDS:])


def _parse(record: Record, faults: list[DragonbeeError]) -> Boards:
    boards = {}
    for line in filter(str.strip, record.text("boards", "").lower().splitlines()):
        if found := _LINE.fullmatch(line.strip()):
            board, stint, origin, helped = found.groups("")
            boards[board] = Known(origin, int(stint or 0), bool(helped))
        else:
            faults.append(record.error("boards", f"holds {quoted(line)}, which is not a board"))
    return boards


def _text(boards: Boards) -> str:
    lines = (
        board + f" {stint} {origin}" * bool(origin) + " helped" * helped + "\n"
        for board, (origin, stint, helped) in boards.items()
    )
    return document_text("The boards that you have played, or had help on.", {"boards": "".join(lines)})
