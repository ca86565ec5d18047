"""What Records shows, for the screen, plain play and `dragonbee statistics` alike."""

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple, Protocol

from dragonbee.core.attempt import HELPED, REPEATED
from dragonbee.core.kind import Kind
from dragonbee.core.ranking import result_text
from dragonbee.core.stars import Progress
from dragonbee.errors import DragonbeeError
from dragonbee.language import later, tr
from dragonbee.session.medals import Medal, medals
from dragonbee.session.scores import Scores
from dragonbee.storage.document import sparing
from dragonbee.storage.recent import CLEAN, MAX_GAMES, SOLVER, UNFINISHED, UNKNOWN, RecentGame
from dragonbee.storage.statistics import Count, Tally

_OUTCOME_WORDS = {
    # Translators: this and the next five say how a game ended, in a column. At most 16 cells each.
    CLEAN: later("won clean"),
    HELPED: later("won with help"),
    REPEATED: later("won on a repeat"),
    UNKNOWN: later("won"),
    SOLVER: later("solver's win"),
    UNFINISHED: later("not finished"),
}

_FEWEST_COMPARED, _MOST_COMPARED = 2, 10
_TRENDS = {
    (False, False): ("better", later("Getting faster")),
    (False, True): ("worse", later("Getting slower")),
    (True, False): ("worse", later("Scoring less")),
    (True, True): ("better", later("Scoring more")),
}
"""By whether the results are scores, and whether they have risen."""


class Feat(NamedTuple):
    """Something that a player has earned."""

    key: str
    """For JSON."""
    label: str
    earned: int
    out_of: int | None = None

    @property
    def text(self) -> str:
        return (
            str(self.earned)
            if self.out_of is None
            else tr("{number} of {total}", number=self.earned, total=self.out_of)
        )


class Earned(NamedTuple):
    """All that Records is made from."""

    tallies: Mapping[str, Tally]
    """By the key of each table that the player has played on."""
    medals: Sequence[Medal]
    progress: Mapping[str, Progress]
    """By each kind of game that has stages."""


class Recorded(Kind, Protocol):
    part_of: str
    feats: Callable[[Earned], Sequence[Feat]] | None


class Trend(NamedTuple):
    """The mean of the last few wins, against that of as many before them."""

    wins: int
    before: float
    latest: float
    direction: str
    """`better`, `worse` or `steady`."""
    words: str


class BoardReport(NamedTuple):
    """A layout or a level."""

    key: str
    """Its table's."""
    kind: str
    name: str
    scored: bool
    tally: Tally

    @property
    def games(self) -> Count:
        return self.tally.games

    def results(self, grade: str | None = None) -> list[float]:
        """Of the recent wins, oldest first."""
        recent = self.tally.recent
        return [game.result for game in recent if game.result is not None and grade in (None, game.grade)]

    def trend(self, grade: str | None = None) -> Trend | None:
        results = self.results(grade)
        if (wins := min(len(results) // 2, _MOST_COMPARED)) < _FEWEST_COMPARED:
            return None
        halves = results[-2 * wins : -wins], results[-wins:]
        before, latest = means = [sum(half) / wins for half in halves]
        squares = sum((each - mean) ** 2 for half, mean in zip(halves, means, strict=True) for each in half)
        # A change within its standard error is the luck of the deals.
        if (latest - before) ** 2 <= squares / (wins * (wins - 1)):
            return Trend(wins, before, latest, "steady", tr("Holding steady"))
        direction, words = _TRENDS[self.scored, latest > before]
        return Trend(wins, before, latest, direction, tr(words))


class GradeReport(NamedTuple):
    key: str
    """Empty for deals that have none, and for old games whose grade was not kept."""
    name: str
    games: Count
    board: BoardReport
    """The one with most recent wins of this grade. Times on different boards cannot be compared."""


class GameReport(NamedTuple):
    kind: Kind
    boards: list[BoardReport]
    grades: list[GradeReport]
    feats: list[Feat]

    @property
    def games(self) -> Count:
        return Count.sum_of(board.games for board in self.boards)

    @property
    def figures(self) -> dict[str, str]:
        """By label."""
        games = self.games
        counts = {tr("Played"): games.played, tr("Won"): games.won, tr("Won clean"): games.clean}
        return {label: str(count) for label, count in counts.items()} | {
            feat.label: feat.text for feat in self.feats
        }


class Recent(NamedTuple):
    board: BoardReport
    game: RecentGame

    @property
    def result(self) -> str:
        return "" if self.game.result is None else result_text(self.game.result, self.board.scored)

    @property
    def outcome(self) -> str:
        return tr(_OUTCOME_WORDS[self.game.outcome])


class Records(NamedTuple):
    games: list[GameReport]

    @property
    def recent(self) -> list[Recent]:
        """Of all games, newest first."""
        boards = (board for report in self.games for board in report.boards)
        games = [Recent(board, game) for board in boards for game in reversed(board.tally.recent)]
        return sorted(games, key=attrgetter("game.date"), reverse=True)[:MAX_GAMES]


def reported(kinds: Mapping[str, Recorded]) -> list[Recorded]:
    """The games that have statistics of their own."""
    return [kind for kind in kinds.values() if kind.records.usual_tables() and not kind.part_of]


def read_records(scores: Scores, kinds: Mapping[str, Recorded]) -> Records:
    progress = {name: scores.progress(name) for name, kind in kinds.items() if kind.records.stages}
    return _records(kinds, Earned(scores.tallies(), scores.medals(), progress))


def peek_records(scores: Scores, kinds: Mapping[str, Recorded], faults: list[DragonbeeError]) -> Records:
    """It changes no file. One that cannot be read is noted in `faults`, and what it holds is left out."""
    tallies, won, progress = scores.peek_tallies(faults), [], {}
    if faults and not tallies:
        raise faults[0]
    with sparing(faults):
        won = medals(scores.peek_days())
    with sparing(faults):
        progress = {name: scores.peek_progress(name) for name, kind in kinds.items() if kind.records.stages}
    return _records(kinds, Earned(tallies, won, progress))


def other_endings(games: Count) -> dict[str, int]:
    """By label, the endings other than a clean win that there have been."""
    counts = {
        tr("Won with help"): games.helped,
        tr("Won on a repeat"): games.repeated,
        tr("Help not recorded"): games.unknown,
        tr("Solver's wins"): games.solver,
    }
    return {label: count for label, count in counts.items() if count}


def _records(kinds: Mapping[str, Recorded], earned: Earned) -> Records:
    reports = []
    for kind in reported(kinds):
        parts = [each for each in kinds.values() if kind.name in (each.name, each.part_of)]
        boards = [board for part in parts for board in _boards(part, earned.tallies)]
        feats = list(kind.feats(earned)) if kind.feats else []
        if kind.records.has_daily:
            feats.append(
                Feat("medals", tr("Medals"), sum(medal.kind == kind.name for medal in earned.medals))
            )
        reports.append(GameReport(kind, boards, _grades(kind, boards), feats))
    return Records(reports)


def _boards(kind: Kind, tallies: Mapping[str, Tally]) -> list[BoardReport]:
    """The usual ones, and then those that were played, by name."""
    records, usual = kind.records, kind.records.usual_tables()
    scored, keys = any(table.scored for table in usual), [table.key for table in usual]

    def board(key: str) -> BoardReport:
        tally = tallies.get(key, Tally())
        return BoardReport(
            key, kind.name, records.board_name(key) or tally.name or tr("Unnamed"), scored, tally
        )

    played = (key for key, tally in tallies.items() if tally.played and key.startswith(f"{kind.name}-"))
    others = [board(key) for key in played if key not in keys]
    return [*map(board, keys), *sorted(others, key=lambda board: board.name.casefold())]


def _grades(kind: Kind, boards: list[BoardReport]) -> list[GradeReport]:
    names = kind.records.grade_names
    counts = {
        grade: Count.sum_of(board.tally.grades.get(grade, Count()) for board in boards) for grade in names
    }
    if counts:
        whole, graded = Count.sum_of(board.games for board in boards), Count.sum_of(counts.values())
        counts[""] = Count(*(max(total - part, 0) for total, part in zip(whole, graded, strict=True)))
    return [
        GradeReport(
            grade,
            tr(names[grade]) if grade in names else tr("No grade"),
            count,
            max(boards, key=lambda board: len(board.results(grade))),
        )
        for grade, count in counts.items()
        if count.played
    ]
