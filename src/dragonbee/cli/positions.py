"""Reads a position a line from a file or a pipe, without waiting for the end of it."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import encoding_of

MAX_LINE = 65_536


class Positions:
    """The lines that are not blank, each with its number."""

    def __init__(self, name: str, data: io.BufferedReader) -> None:
        self.name = name
        # A position is ASCII, so only a byte order mark matters, and a pipe need not be read to its end.
        self._text = io.TextIOWrapper(data, encoding=encoding_of(data.peek(4)[:4]), errors="replace")

    @property
    def typed(self) -> bool:
        return self._text.isatty()

    def count(self) -> int | None:
        """How many there are, or None for a pipe, which can be read only once."""
        if not self._text.seekable():
            return None
        start = self._text.tell()
        try:
            return sum(1 for _ in self)
        except DragonbeeError:
            return None
        finally:
            self._text.seek(start)

    def __iter__(self) -> Iterator[tuple[int, str]]:
        number = 0
        while line := self._read_line():
            number += 1
            if "\0" in line:
                raise DragonbeeError("not a text file", self.name)
            if len(line) > MAX_LINE:
                raise DragonbeeError(
                    f"line {number}: longer than the limit of {MAX_LINE} characters", self.name
                )
            # Files that were joined together can have a mark at the start of any line.
            if position := line.lstrip("\ufeff").strip():
                yield number, position

    def _read_line(self) -> str:
        with _naming(self.name):
            return self._text.readline(MAX_LINE + 1)


@contextmanager
def open_positions(file: str) -> Iterator[Positions]:
    """`-` is standard input."""
    name = "standard input" if file == "-" else file
    if file == "-" and sys.stdin is None:
        raise DragonbeeError("it is closed", name)
    with _naming(name):
        data = cast(io.BufferedReader, sys.stdin.buffer) if file == "-" else Path(file).open("rb")  # noqa: SIM115
        positions = Positions(name, data)
    with data:
        yield positions


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DragonbeeError(error.strerror or str(error), name) from error
