"""Records, in sentences."""

from collections.abc import Iterator

from dragonbee.plain.words import duration
from dragonbee.session.records import Board, GameReport, Recent, other_endings
from dragonbee.storage.document import date_text
from dragonbee.storage.statistics import Count
from dragonbee.text import counted

_GAMES_READ = 10


def report_lines(report: GameReport) -> Iterator[str]:
    yield f"{report.kind.title}: {_counts(report.games)}"
    yield from (f"{feat.label}: {feat.text}." for feat in report.feats)
    for board in report.boards:
        if board.games.played:
            yield " ".join((f"{board.name}: {_counts(board.games)}", *_progress(board)))
    yield from (f"{grade.name}: {_counts(grade.games)}" for grade in report.grades)


def recent_lines(recent: list[Recent]) -> Iterator[str]:
    yield "Your recent games, newest first." if recent else "No games yet."
    for each in recent[:_GAMES_READ]:
        board, game = each
        result = [] if game.result is None else [_result(game.result, board)]
        words = ", ".join([board.name, game.label.lower(), each.outcome, *result])
        yield f"{date_text(game.date).split()[0]}: {words}."


def _counts(games: Count) -> str:
    others = "".join(f" {label}: {count}." for label, count in other_endings(games).items())
    return f"played {games.played}, won {games.won}, won clean {games.clean}.{others}"


def _progress(board: Board) -> Iterator[str]:
    if board.tally.won:
        yield f"Best: {_result(board.tally.best, board)}."
    if trend := board.trend():
        before, latest = _result(trend.before, board), _result(trend.latest, board)
        yield f"{trend.words}: the mean of your last {trend.wins} wins is {latest}, and it was {before}."


def _result(result: float, board: Board) -> str:
    return counted(round(result), "point") if board.scored else duration(result)
