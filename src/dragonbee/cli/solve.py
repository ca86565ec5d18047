"""`dragonbee solve`: answers each position of a file on a line of its own."""

import argparse
import json
import math
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pkgutil import resolve_name

from dragonbee.cli.positions import Positions, open_positions
from dragonbee.commands.grammar import Answerer, Stop, stray_flag
from dragonbee.commands.output import misused
from dragonbee.errors import DragonbeeError


def run(args: argparse.Namespace) -> int:
    if complaint := stray_flag(args):
        return misused("solve", complaint)
    answer: Answerer = resolve_name(args.tools[args.game].make)(args)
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
