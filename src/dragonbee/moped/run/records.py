"""A run as it is stored, summed up and ranked. Runs have one table, and enter none of the levels' own."""

from dataclasses import replace

from dragonbee.core.attempt import Attempt
from dragonbee.core.game import GameRecords, Summary
from dragonbee.core.ranking import Entry, Table, Win
from dragonbee.core.record import Record
from dragonbee.core.settings import Settings
from dragonbee.errors import DragonbeeError
from dragonbee.language import later, tr
from dragonbee.moped import records as solo
from dragonbee.moped.field import LEVELS
from dragonbee.moped.game import MopedGame
from dragonbee.moped.run.game import Run
from dragonbee.moped.settings import STRICT


def to_record(run: Run) -> dict[str, object]:
    levels = [solo.to_record(level) for level in run.levels]
    for level, few in zip(levels, run.few_shots, strict=False):
        level["few_shots"] = few
    return {"level": levels}


def from_record(record: Record) -> Run:
    tables = record.tables("level")
    if not 1 <= len(tables) <= len(LEVELS):
        raise record.error("level", f"must have from 1 to {len(LEVELS)} tables")
    run = Run.of(*_level(tables[0], 1))
    for number, table in enumerate(tables[1:], 2):
        run = run.followed_by(*_level(table, number))
    return run


def _level(record: Record, number: int) -> tuple[MopedGame, int | None]:
    few = record.integer("few_shots", 0, solo.MAX_EVENTS) if "few_shots" in record else None
    try:
        return solo.from_record(record), few
    except DragonbeeError as error:
        raise DragonbeeError(f"in level {number}, {error.cause}") from None


TABLE = Table(
    "run", solo.RUN_TABLE, later("Moped: the run"), later("Moped run"), scored=True, board=len(LEVELS)
)


def _titled() -> Table:
    return replace(TABLE, title=tr(TABLE.title))


class RunRecords(GameRecords[Run]):
    variants = solo.RECORDS.variants
    columns = (solo.RECORDS.columns[0]._replace(text=str), *solo.RECORDS.columns[1:])
    to_record = staticmethod(to_record)
    from_record = staticmethod(from_record)

    def summary(self, run: Run) -> Summary:
        now = solo.RECORDS.summary(run.current)
        levels = [
            {"level": level.level, "score": level.score, "seconds": level.seconds, "finished": level.finished}
            for level in run.levels
        ]
        facts = {
            **now.facts,
            "score": run.score,
            "wasted": sum(level.field.wasted for level in run.levels),
            "moves": run.shots,
            "levels": [level | result for level, result in zip(levels, [*run.results, {}], strict=False)],
        }
        if run.finished:
            board, progress = tr("Levels 1 to 5"), tr("Done, total {score}", score=run.score)
        else:
            board, progress = tr("Level {level} of 5", level=run.level), tr("Total {score}", score=run.score)
        fraction = share_of_run(run.level, now.fraction)
        return Summary(tr("Moped run"), board, now.label, progress, fraction, run.shots > 0, facts)

    def moves_made(self, run: Run) -> tuple[int, int]:
        return run.level, run.shots

    def usual_tables(self) -> list[Table]:
        return [_titled()]

    def table_of(self, run: Run) -> Table:
        return _titled()

    def board_name(self, key: str) -> str:
        # Translators: a run is Moped's five levels, played as one game.
        return tr("The run")

    def tab_of(self, table: Table) -> str:
        return tr(table.tab)

    def game_for(self, entry: Entry, settings: Settings) -> Run:
        return Run.begin(entry.number, settings[STRICT])

    def win(self, run: Run, seconds: float) -> Win:
        results = run.results
        figures = {key: sum(each[key] for each in results) for key in ("stars", "par", "from_par", "shots")}
        for level, result in zip(LEVELS, results, strict=True):
            figures |= {f"{key}_{level}": result[key] for key in ("stars", "par", "few_shots")}
        return Win(run.seconds, run.score, ("strict",) * run.strict, figures=figures)

    def attempts(self, run: Run) -> list[Attempt]:
        return [attempt for level in run.levels for attempt in solo.RECORDS.attempts(level)]

    def marked(self, run: Run, repeated: bool, helped: bool) -> Run:
        return run.with_current(solo.RECORDS.marked(run.current, repeated, helped))


def share_of_run(level: int, fraction: float) -> float:
    """How far a run has come, from how far that level has."""
    return (LEVELS.index(level) + fraction) / len(LEVELS)


RECORDS = RunRecords()
