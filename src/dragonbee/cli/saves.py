"""`dragonbee saves`: lists the saved games, newest first."""

import argparse
import json
import sys

from dragonbee.cli.columns import columns
from dragonbee.cli.show import as_json
from dragonbee.play.clock import clock_text
from dragonbee.storage.document import date_text
from dragonbee.storage.home import Home
from dragonbee.storage.savefile import SavedGame
from dragonbee.storage.saves import SaveStore

_HEADINGS = ("Name", "Game", "Board", "Deal", "Progress", "Time", "Saved")


def run(args: argparse.Namespace) -> int:
    games, problems = SaveStore(Home.find(), repairs=False).listing()
    if args.json:
        print(json.dumps([as_json(saved) for saved in games]))
    elif games:
        print(columns([_HEADINGS, *map(_row, games)], right=[_HEADINGS.index("Time")]))
    else:
        print("No saved games.")
    for problem in problems:
        print(f"dragonbee: {problem.error}", file=sys.stderr)
    return 0


def _row(saved: SavedGame) -> tuple[str, ...]:
    summary = saved.summary
    deal = summary.label.removeprefix("Deal ")
    when = clock_text(saved.seconds), date_text(saved.date)
    return saved.title, summary.title, summary.board, deal, summary.progress, *when
