"""`dragonbee deal` and `solve`, which print and read a position a line."""

import argparse
import io
import json
import math
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from dragonbee.commands.grammar import Answerer, Stop
from dragonbee.commands.output import misused
from dragonbee.core.deal_numbers import MAX_DEAL
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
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


def deal(args: argparse.Namespace) -> int:
    if complaint := _stray_flag(args):
        return misused("deal", complaint)
    numbers = range(args.deal, args.deal + args.count)
    if numbers[-1] > MAX_DEAL:
        return misused("deal", f"--count {args.count} runs past the last deal number, {MAX_DEAL}")
    position = args.tools[args.game].make(args)
    for number in numbers:
        print(position(number), flush=True)
    return 0


def solve(args: argparse.Namespace) -> int:
    if complaint := _stray_flag(args):
        return misused("solve", complaint)
    answer: Answerer = args.tools[args.game].make(args)
    with open_positions(args.file) as positions, _printer(positions) as show:
        for number, position in positions:
            try:
                fields, words = answer(position, _timer(args.time_limit))
            except DragonbeeError as error:
                raise DragonbeeError(f"line {number}: {error.cause}", positions.name) from error
            show(json.dumps(fields) if args.json else words)
    return 0


def _timer(seconds: float | None) -> Stop:
    deadline = math.inf if seconds is None else time.monotonic() + seconds
    return lambda: time.monotonic() >= deadline


@contextmanager
def _printer(positions: Positions) -> Iterator[Callable[[str], None]]:
    """Prints each answer at once, under a progress bar if someone is watching and not typing."""
    if not sys.stderr.isatty() or positions.typed:
        yield lambda answer: print(answer, flush=True)
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = ("Solving", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    # Left to itself, rich would send the answers to the bar's stream.
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=positions.count())

        def show(answer: str) -> None:
            bar.advance(task)
            if sys.stdout.isatty():
                bar.stop()
            print(answer, flush=True)
            bar.start()

        yield show


def _stray_flag(args: argparse.Namespace) -> str:
    """The complaint, if the command was given a flag that belongs to another game."""
    own = args.tools[args.game].flags
    advice = f"; {GAMES[args.game].title} takes {', '.join(own)}" if own else ""
    for kind, tool in args.tools.items():
        for flag in tool.flags:
            if flag not in own and getattr(args, flag.removeprefix("--").replace("-", "_")) is not None:
                return f"{flag} is for {GAMES[kind].title}{advice}"
    return ""
