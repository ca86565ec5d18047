"""Records, in sentences."""

from collections.abc import Iterator

from dragonbee.language import in_sentence, labelled, later, sentences, tr, with_commas, with_full_stop
from dragonbee.plain.words import duration, points
from dragonbee.session.records import BoardReport, GameReport, Recent, other_endings
from dragonbee.storage.document import day_text
from dragonbee.storage.statistics import Count

_GAMES_READ = 10


def report_lines(report: GameReport) -> Iterator[str]:
    yield tr("{game}, in all: {counts}", game=report.kind.title, counts=_counts(report.games))
    yield from (_labelled(feat.label, feat.text) for feat in report.feats)
    for board in report.boards:
        if board.games.played:
            yield sentences(labelled(board.name, _counts(board.games)), *_progress(board))
    yield from (labelled(grade.name, _counts(grade.games)) for grade in report.grades)


def recent_lines(recent: list[Recent]) -> Iterator[str]:
    yield tr("Your recent games, newest first.") if recent else tr("No games yet.")
    for each in recent[:_GAMES_READ]:
        board, game = each
        result = [] if game.result is None else [_result(game.result, board)]
        words = with_commas(board.name, in_sentence(game.shown_label), each.outcome, *result)
        yield _labelled(day_text(game.date), words)


def _labelled(label: str, value: object) -> str:
    return with_full_stop(labelled(label, value))


def _counts(games: Count) -> str:
    words = later("played {played}, won {won}, won clean {clean}.")
    others = (_labelled(label, count) for label, count in other_endings(games).items())
    return sentences(tr(words, played=games.played, won=games.won, clean=games.clean), *others)


def _progress(board: BoardReport) -> Iterator[str]:
    if board.tally.won:
        yield _labelled(tr("Best"), _result(board.tally.best, board))
    if trend := board.trend():
        before, latest = _result(trend.before, board), _result(trend.latest, board)
        # Translators: {trend} is such as "Getting faster". {wins} is from 2 to 10.
        words = later("{trend}: the mean of your last {wins} wins is {latest}, and it was {before}.")
        yield tr(words, trend=trend.words, wins=trend.wins, latest=latest, before=before)


def _result(result: float, board: BoardReport) -> str:
    return points(round(result)) if board.scored else duration(result)
