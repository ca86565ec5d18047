"""What every front asks before hiscores or statistics are cleared."""

from collections.abc import Sequence

from dragonbee.core.ranking import Table
from dragonbee.language import later, sentences, tr
from dragonbee.session.records import GameReport
from dragonbee.session.scores import Scores


def table_question(scores: Scores, table: Table) -> str:
    """What to ask before a table is cleared. Empty if it has nothing that the player may clear."""
    entries = scores.entries(table)
    if not any(map(scores.is_own, entries) if scores.are_shared else entries):
        return ""
    if scores.are_shared:
        words = later("Take your own entries out of the hiscores for {table}? Other players' stay.")
    else:
        words = later("Take every entry out of the hiscores for {table}? Your statistics and dailies stay.")
    return tr(words, table=tr(table.title))


def statistics_question(games: Sequence[GameReport]) -> str:
    """What to ask before the statistics of one game, or of all, are cleared. Empty if there are none."""
    if not any(report.games.played for report in games):
        return ""
    if len(games) == 1:
        question = tr("Forget your statistics and recent games of {game}?", game=games[0].kind.title)
    else:
        question = tr("Forget your statistics and recent games of every game?")
    return sentences(question, tr("The hiscores, saves, dailies, stars and medals stay."))
