"""A game as a table for a saved file.

The starting field and every colour change are written out, so a save needs neither generator. A line of
the log is `SECONDS SHOT ROW`, as in `3.2 take 7`, or `SECONDS change ROW DEPTH COLOUR`.
"""

import re
from dataclasses import replace

from dragonbee.errors import DragonbeeError
from dragonbee.moped.changes import Change
from dragonbee.moped.field import ROWS, ROWS_IN_ARM, Place, parse_position
from dragonbee.moped.game import Event, Fire, MopedGame
from dragonbee.moped.moper import DIRECTIONS, Moper
from dragonbee.moped.rules import Shot
from dragonbee.play.clock import MAX_SECONDS
from dragonbee.play.numbers import MAX_DEAL
from dragonbee.play.record import Record
from dragonbee.text import quoted

MAX_EVENTS = 100_000

_EVENT = (
    r"(?P<seconds>[0-9]{1,9}(\.[0-9]{1,9})?) "
    r"((?P<shot>take|join|swap|destroy) (?P<row>[0-9]{1,2})"
    r"|change (?P<changed>[0-9]{1,2}) (?P<depth>[0-3]) (?P<colour>[ybpgr]))"
)


def to_record(game: MopedGame) -> dict[str, object]:
    if len(game.log) > MAX_EVENTS:
        raise DragonbeeError(f"the game has grown past the limit of {MAX_EVENTS} moves")
    return {
        "deal": game.number,
        "start": game.start.position,
        "seconds": game.seconds,
        "strict": game.strict,
        "hinted": game.hinted,
        "repeated": game.repeated,
        **({"undone": True} if game.undone else {}),
        "log": [_event_text(event) for event in game.log],
        "moper": game.moper._asdict(),
    }


def from_record(record: Record) -> MopedGame:
    position = record.text("start")
    try:
        start = parse_position(position)
    except DragonbeeError as error:
        raise record.error("start", f"is wrong: {error.cause}") from None
    lines = record.list_of("log", str, [])
    if len(lines) > MAX_EVENTS:
        raise record.error("log", f"has more than {MAX_EVENTS} moves")
    log = (_parse_event(number, line) for number, line in enumerate(lines, 1))
    game = MopedGame.replay(record.integer("deal", 1, MAX_DEAL), start, log, record.flag("strict"))
    seconds = record.number("seconds", 0, MAX_SECONDS, 0.0)
    return replace(
        game,
        moper=_parse_moper(record.table("moper")) if "moper" in record else game.moper,
        seconds=game.seconds if game.finished else max(game.seconds, round(seconds, 2)),
        hinted=record.flag("hinted"),
        repeated=record.flag("repeated"),
        undone=record.flag("undone"),
    )


def _event_text(event: Event) -> str:
    if isinstance(event, Fire):
        return f"{event.seconds:.2f} {event.shot.value} {event.row}"
    return f"{event.seconds:.2f} change {event.place.row} {event.place.depth} {event.colour}"


def _parse_event(number: int, line: str) -> Event:
    match = re.fullmatch(_EVENT, " ".join(line.lower().split()))
    if match is None or (row := int(match["row"] or match["changed"])) >= ROWS:
        raise DragonbeeError(f"move {number}, {quoted(line)}, is not like '3.2 take 7' or '45 change 7 0 G'")
    seconds = round(float(match["seconds"]), 2)
    if match["shot"]:
        return Fire(seconds, row, Shot(match["shot"]))
    return Change(seconds, Place(row, int(match["depth"])), match["colour"].upper())


def _parse_moper(record: Record) -> Moper:
    x, y = (record.integer(key, 0, ROWS_IN_ARM - 1) for key in "xy")
    return Moper(x, y, record.choice("facing", DIRECTIONS))
