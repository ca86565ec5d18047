"""`dragonbee solve`: answers each position of a file on a line of its own."""

import argparse
import json
import math
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from dragonbee.cli.complaints import misused
from dragonbee.cli.positions import Positions, open_positions
from dragonbee.errors import DragonbeeError

Stop = Callable[[], bool]
Answerer = Callable[[str, Stop], tuple[dict[str, object], str]]
"""Gives the answer to a position both as JSON and in words."""


def run(args: argparse.Namespace) -> int:
    if args.game == "moped" and args.layout is not None:
        return misused("solve", "--layout is for Dragon")
    answer = _dragon(args.layout) if args.game == "dragon" else _moped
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


def _dragon(name_or_file: str | None) -> Answerer:
    from dragonbee.dragon.board import Board
    from dragonbee.dragon.library.finding import find_layout
    from dragonbee.dragon.solver.solve import solve
    from dragonbee.storage.home import Home

    layout = find_layout(Home.find(), name_or_file)

    def answer(position: str, stop: Stop) -> tuple[dict[str, object], str]:
        verdict, moves = solve(Board.parse(layout, position), stop=stop)
        words = " ".join([verdict, *(f"{first}-{second}" for first, second in moves)])
        return {"verdict": verdict, "moves": moves} if verdict == "solvable" else {"verdict": verdict}, words

    return answer


def _moped(position: str, stop: Stop) -> tuple[dict[str, object], str]:
    from dragonbee.moped.field import parse_position
    from dragonbee.moped.planner.ceiling import ceiling
    from dragonbee.moped.planner.plan import THOROUGH, plan

    field = parse_position(position)
    found = plan(field, False, THOROUGH, stop=stop)
    if found is None:
        return {"fires": None, "score": None, "wasted": None, "ceiling": ceiling(field)}, "no finish"
    fires = " ".join(map(str, found.fires)) or "none"
    words = f"score {found.score}, ceiling {found.ceiling}, wasted {found.wasted}, fires {fires}"
    return {
        "fires": found.fires,
        "score": found.score,
        "wasted": found.wasted,
        "ceiling": found.ceiling,
    }, words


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
