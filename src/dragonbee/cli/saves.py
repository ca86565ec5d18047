"""`dragonbee saves`: lists the saved games, newest first."""

import argparse
import json

from dragonbee.cli.show import as_json
from dragonbee.commands.output import columns, complain
from dragonbee.core.clock import clock_text, penalty_text
from dragonbee.storage.document import date_text
from dragonbee.storage.home import Home
from dragonbee.storage.savefile import SavedGame
from dragonbee.storage.saves import SaveStore

_FIGURES = ("Time", "Penalty")


def run(args: argparse.Namespace) -> int:
    games, problems = SaveStore(Home.find(), repairs=False).listing()
    if args.json:
        print(json.dumps([as_json(saved) for saved in games]))
    elif games:
        print(_as_text(games))
    else:
        print("No saved games.")
    complain(*(problem.error for problem in problems))
    return 0


def _as_text(games: list[SavedGame]) -> str:
    rows = [_row(saved) for saved in games]
    headings = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    right = [column for column, heading in enumerate(headings) if heading in _FIGURES]
    return columns([headings, *([row[heading] for heading in headings] for row in rows)], right)


def _row(saved: SavedGame) -> dict[str, str]:
    summary = saved.summary
    return {
        "Name": saved.title,
        "Game": summary.title,
        "Board": summary.board,
        "Deal": summary.label.removeprefix("Deal "),
        "Progress": summary.progress,
        "Time": clock_text(saved.seconds),
        "Penalty": penalty_text(summary.penalty),
        "Saved": date_text(saved.date),
    }
