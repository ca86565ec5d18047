"""How a game is counted in the statistics, and how much can still be told of those of 1.0 and 1.1."""

from collections.abc import Collection

from dragonbee.core.attempt import HELPED, REPEATED, marks_of
from dragonbee.core.kind import Kinds
from dragonbee.core.ranking import Entries, Entry
from dragonbee.language import in_english
from dragonbee.storage.recent import CLEAN, SOLVER, UNFINISHED, UNKNOWN, RecentGame
from dragonbee.storage.saved_games import SavedGames
from dragonbee.storage.savefile import SavedGame
from dragonbee.storage.statistics import Count, Statistics, Tally


def recent_game(kinds: Kinds, save_id: str, saved: SavedGame, entry: Entry | None = None) -> RecentGame:
    """A game that is over and has no entry is the solver's."""
    outcome = _outcome(entry.marks) if entry else SOLVER if saved.game.finished else UNFINISHED
    # A game may enter the tables of another kind, which then grades it.
    table = saved.kind.records.table_of(saved.game)
    grade = kinds[table.kind].records.grade_of(saved.game) if table else ""
    result = entry.result if entry else None
    with in_english():
        label = saved.kind.records.summary(saved.game).label
    return RecentGame(saved.date, saved.origin, save_id, outcome, result, grade, label)


def is_bare(tally: Tally) -> bool:
    """It has only the totals, as 1.0 and 1.1 wrote them."""
    return tally.played > 0 and not tally.grades


def with_old_wins(
    statistics: Statistics, key: str, entries: Entries, saves: SavedGames, shared: bool
) -> Statistics:
    """Takes the date, grade and marks of each of a bare tally's wins that is still in the hiscores."""
    tally = statistics.tally(key)._replace(grades={"": Count()})
    own = [entry for entry in entries if statistics.has_won(entry.id)]
    if not shared:
        # The ids go back only 200 wins. An entry after the last that they know is still to be counted.
        own = list(entries[: entries.index(own[-1]) + 1] if own else entries)
    kept = saves.by_id()
    for entry in own[max(len(own) - tally.won, 0) :]:
        outcome = _old_outcome(entry, saves, kept.get(entry.id))
        with in_english():
            game = RecentGame(entry.date, "", entry.id, outcome, entry.result, entry.grade, entry.label)
        tally = tally.with_game(game)
    return statistics.with_tally(key, tally._replace(name=entries[0].table.tab if entries else ""))


def _old_outcome(entry: Entry, saves: SavedGames, save_name: str | None) -> str:
    records = saves.kinds[entry.table.kind].records
    if not records.once_unmarked_help:
        return _outcome(entry.marks)
    if save_name and isinstance(saved := saves.look_at(save_name), SavedGame):
        return _outcome({*entry.marks, *marks_of(records.attempts(saved.game))})
    return _outcome(entry.marks) if entry.marks else UNKNOWN


def _outcome(marks: Collection[str]) -> str:
    return HELPED if HELPED in marks else REPEATED if REPEATED in marks else CLEAN
