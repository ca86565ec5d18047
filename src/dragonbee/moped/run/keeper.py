"""How a run is stored, summed up and ranked. Runs have one table, and enter none of the levels' own."""

from dataclasses import replace

from dragonbee.moped import keeper as solo
from dragonbee.moped.field import LEVELS
from dragonbee.moped.run import record as codec
from dragonbee.moped.run.game import Run
from dragonbee.moped.settings import STRICT
from dragonbee.storage.kinds import Keeper, Summary
from dragonbee.storage.ranking import Entry, Table, Win
from dragonbee.storage.settings import Settings

TABLE = Table("run", "run-moped", "Moped: the run", "Moped run", scored=True, board=len(LEVELS))


class RunKeeper(Keeper[Run]):
    marks = solo.KEEPER.marks
    columns = (solo.KEEPER.columns[0]._replace(text=str), *solo.KEEPER.columns[1:])
    to_record = staticmethod(codec.to_record)
    from_record = staticmethod(codec.from_record)

    def summary(self, run: Run) -> Summary:
        now = solo.KEEPER.summary(run.current)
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
        board = f"Levels {LEVELS[0]} to {LEVELS[-1]}" if run.finished else f"{now.board} of {LEVELS[-1]}"
        progress = f"{'Done, total' if run.finished else 'Total'} {run.score}"
        fraction = share_of_run(run.level, now.fraction)
        return Summary("Moped run", board, now.label, progress, fraction, run.shots > 0, facts)

    def moves_made(self, run: Run) -> tuple[int, int]:
        return run.level, run.shots

    def usual_tables(self) -> list[Table]:
        return [TABLE]

    def table_of(self, run: Run) -> Table:
        return TABLE

    def game_for(self, entry: Entry, settings: Settings) -> Run:
        return Run.begin(entry.number, settings[STRICT])

    def win(self, run: Run, seconds: float) -> Win:
        marks = {mark: any(getattr(level, mark) for level in run.levels) for mark in self.marks}
        results = run.results
        figures = {key: sum(each[key] for each in results) for key in ("stars", "par", "from_par", "shots")}
        for level, result in zip(LEVELS, results, strict=True):
            figures |= {f"{key}_{level}": result[key] for key in ("stars", "par", "few_shots")}
        return Win(run.seconds, run.score, marks, figures=figures)

    def as_repeat(self, run: Run) -> Run:
        return run.with_current(replace(run.current, repeated=True))


def share_of_run(level: int, fraction: float) -> float:
    """How far a run has come, from how far that level has."""
    return (LEVELS.index(level) + fraction) / len(LEVELS)


KEEPER = RunKeeper()
