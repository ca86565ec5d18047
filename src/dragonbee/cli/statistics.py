"""`dragonbee statistics`: what the Records page shows."""

import argparse
import json
from collections.abc import Container

from dragonbee.commands.output import columns, complain
from dragonbee.core.ranking import result_text
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.session.records import BoardReport, GameReport, Recent, other_endings, peek_records
from dragonbee.session.scores import Scores
from dragonbee.storage.document import date_text
from dragonbee.storage.home import Home
from dragonbee.storage.saved_games import SavedGames
from dragonbee.storage.statistics import Count

_GAMES_PRINTED = 10


def statistics(args: argparse.Namespace) -> int:
    home = Home.find()
    scores = Scores(home, GAMES)
    faults: list[DragonbeeError] = []
    records = peek_records(scores, GAMES, faults)
    if args.json:
        kept = SavedGames(home, GAMES).by_id()
        games = {report.kind.name: _report_json(report) for report in records.games}
        print(json.dumps({**games, "recent": [_recent_json(each, kept) for each in records.recent]}))
    else:
        recent = [_recent_text(records.recent[:_GAMES_PRINTED])] if records.recent else []
        print("\n\n".join([*map(_report_text, records.games), *recent]))
    complain(*dict.fromkeys(map(str, faults)), *map(DragonbeeError, scores.take_notices()))
    return 0


def _count_json(games: Count) -> dict[str, object]:
    return {**games._asdict(), "unknown": games.unknown}


def _report_json(report: GameReport) -> dict[str, object]:
    return {
        **_count_json(report.games),
        **{feat.key: {"earned": feat.earned, "of": feat.out_of} for feat in report.feats},
        "boards": [_board_json(board) for board in report.boards],
        "grades": [{"grade": grade.key or None, **_count_json(grade.games)} for grade in report.grades],
    }


def _board_json(board: BoardReport) -> dict[str, object]:
    tally, trend = board.tally, board.trend()
    return {
        "table": board.key,
        "name": board.name,
        **_count_json(board.games),
        "streak": tally.streak,
        "best_streak": tally.best_streak,
        "unit": "points" if board.scored else "seconds",
        "best": tally.best if tally.won else None,
        "mean": round(tally.mean, 2) if tally.won else None,
        "results": board.results(),
        "trend": trend.direction if trend else None,
    }


def _recent_json(recent: Recent, kept: Container[str]) -> dict[str, object]:
    board, game = recent
    return {
        "game": board.kind,
        "table": board.key,
        "date": game.date.isoformat(),
        "label": game.label,
        "grade": game.grade or None,
        "outcome": game.outcome,
        "result": game.result,
        "kept": game.save_id in kept,
    }


def _report_text(report: GameReport) -> str:
    figures = {**report.figures, **other_endings(report.games)}
    lines = [report.kind.title, *(f"{label}: {value}" for label, value in figures.items())]
    rows = [[report.kind.records.board_heading, "Played", "Won", "Clean", "Helped", "Best", "Mean", ""]]
    rows += [_row(board.name, board.games, *_results(board)) for board in report.boards if board.games.played]
    rows += [_row(grade.name, grade.games, "", "", "") for grade in report.grades]
    return "\n".join([*lines, *[columns(rows, right=range(1, 7))] * (len(rows) > 1)])


def _row(name: str, games: Count, *results: str) -> list[str]:
    return [name, *map(str, (games.played, games.won, games.clean, games.helped)), *results]


def _results(board: BoardReport) -> list[str]:
    tally, trend = board.tally, board.trend()
    shown = [result_text(each, board.scored) if tally.won else "" for each in (tally.best, tally.mean)]
    return [*shown, trend.words if trend else ""]


def _recent_text(recent: list[Recent]) -> str:
    rows = [
        (date_text(each.game.date), each.board.name, each.game.label, each.result, each.outcome)
        for each in recent
    ]
    return f"Recent games\n{columns(rows, right=(3,))}"
