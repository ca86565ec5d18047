"""A run as a table for a saved file: a solo game's table for each level begun."""

from dragonbee.errors import DragonbeeError
from dragonbee.moped import record as solo
from dragonbee.moped.field import LEVELS
from dragonbee.moped.game import MopedGame
from dragonbee.moped.run.game import Run
from dragonbee.play.record import Record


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
