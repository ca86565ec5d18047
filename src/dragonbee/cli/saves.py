"""`dragonbee saves`, `show` and `share`: the commands that read saved games."""

import argparse
import json

from dragonbee.commands.output import columns, complain
from dragonbee.core.clock import clock_text, penalty_text
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.games import GAMES
from dragonbee.session.scores import Scores
from dragonbee.session.sharing import share_of
from dragonbee.storage.document import date_text
from dragonbee.storage.home import Home
from dragonbee.storage.saved_games import SavedGames
from dragonbee.storage.savefile import SavedGame

_FIGURES = ("Time", "Penalty")


def list_saves(args: argparse.Namespace) -> int:
    games, problems = SavedGames(Home.find(), GAMES).listing()
    if args.json:
        print(json.dumps([_as_json(saved) for saved in games]))
    elif games:
        print(_table(games))
    else:
        print("No saved games.")
    complain(*(problem.error for problem in problems))
    return 0


def _table(games: list[SavedGame]) -> str:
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


def show(args: argparse.Namespace) -> int:
    saved = SavedGames(Home.find(), GAMES).find(args.save)
    print(json.dumps(_as_json(saved)) if args.json else _as_text(saved))
    return 0


def _as_json(saved: SavedGame) -> dict[str, object]:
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
        **GAMES[saved.game.kind].commands.show(summary.facts),
    }
    return "\n".join(f"{label:<10}{value}" for label, value in lines.items() if value)


def share(args: argparse.Namespace) -> int:
    home = Home.find()
    saves = SavedGames(home, GAMES)
    saved = saves.find(args.save) if args.save else _latest_finished(saves)
    with blaming(saved.path):
        message = share_of(Scores(home, GAMES).played(saved))
    if args.json:
        print(json.dumps({**message._asdict(), "file": str(saved.path)}))
    else:
        print(message.text if message.code else f"{message.text}\nThe file to send is {saved.path}")
    return 0


def _latest_finished(saves: SavedGames) -> SavedGame:
    for saved in map(saves.look_at, saves.names()):
        if isinstance(saved, SavedGame) and saved.game.finished and saved.kind.racing:
            return saved
    raise DragonbeeError("there is no finished solo game to share", saves.folder)
