"""`dragonbee show`: replays a save and prints where it stands."""

import argparse
import json

from dragonbee.commands.grammar import commands_of
from dragonbee.core.clock import clock_text, penalty_text
from dragonbee.storage.document import date_text
from dragonbee.storage.home import Home
from dragonbee.storage.savefile import SavedGame
from dragonbee.storage.saves import SaveStore


def run(args: argparse.Namespace) -> int:
    saved = SaveStore(Home.find(), repairs=False).find(args.save)
    print(json.dumps(as_json(saved)) if args.json else _as_text(saved))
    return 0


def as_json(saved: SavedGame) -> dict[str, object]:
    return {
        "game": saved.game.kind,
        **saved.summary.facts,
        "seconds": saved.seconds,
        "finished": saved.game.finished,
        "name": saved.title,
        "automatic": not saved.name,
        "file": str(saved.path),
        "saved": saved.date.isoformat(),
    }


def _as_text(saved: SavedGame) -> str:
    summary = saved.summary
    lines = {
        "Name": saved.title,
        "Game": summary.line,
        "Progress": summary.progress,
        "Time": clock_text(saved.seconds),
        "Penalty": penalty_text(summary.penalty),
        "Saved": date_text(saved.date),
        **commands_of(saved.game.kind).show(summary.facts),
    }
    return "\n".join(f"{label:<10}{value}" for label, value in lines.items() if value)
