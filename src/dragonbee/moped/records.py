"""A game of Moped as it is stored, summed up and ranked. There is a table for each level."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date

from dragonbee.core.attempt import Attempt, fingerprint
from dragonbee.core.clock import MAX_SECONDS
from dragonbee.core.deal_numbers import MAX_DEAL, daily_deal, day_spelt
from dragonbee.core.game import Daily, GameRecords, Summary
from dragonbee.core.ranking import Column, Entry, Table, Win
from dragonbee.core.record import Record
from dragonbee.core.settings import Settings
from dragonbee.core.stars import stars_text
from dragonbee.errors import DragonbeeError
from dragonbee.language import later, tr
from dragonbee.moped.daily import daily_level
from dragonbee.moped.dealing import Change
from dragonbee.moped.field import LEVELS, ROWS, ROWS_IN_ARM, Place, parse_position
from dragonbee.moped.game import Event, Fire, MopedGame
from dragonbee.moped.moper import DIRECTIONS, Moper
from dragonbee.moped.rules import Shot
from dragonbee.moped.settings import STRICT
from dragonbee.moped.stars import star_figures
from dragonbee.text import quoted

MAX_EVENTS = 100_000
RUN_TABLE = "run-moped"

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
        "repeated": game.repeated,
        "helped": game.helped,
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
        repeated=record.flag("repeated"),
        # The last two are the keys of 1.0 and 1.1.
        helped=any(record.flag(key) for key in ("helped", "hinted", "undone")),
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


def table_for(level: int) -> Table:
    key, title, tab = f"moped-{level}", tr("Moped: level {level}", level=level), f"Moped {level}"
    return Table("moped", key, title, tab, scored=True, board=level, facts={"level": level})


class MopedRecords(GameRecords[MopedGame]):
    variants = {"strict": later("strict rule")}  # noqa: RUF012
    columns = (
        Column(later("Stars"), "stars", stars_text),
        # Translators: the best score that a deal allows, as in golf. At most 9 cells.
        Column(later("Par"), "from_par", lambda points: f"{points:+}" if points else "0"),
        Column(later("Shots"), "shots", highest_first=False),
    )
    board_heading = later("Level")
    has_daily = True
    to_record = staticmethod(to_record)
    from_record = staticmethod(from_record)

    def summary(self, game: MopedGame) -> Summary:
        field = game.field
        progress = (
            tr("Done, score {score}", score=game.score)
            if game.finished
            else tr("Score {score}", score=game.score)
        )
        facts = {
            "deal": game.number,
            "level": game.level,
            "position": field.position,
            "carried": field.carried or None,
            "score": game.score,
            "wasted": field.wasted,
            "moves": game.shots,
        }
        rows = [row for row in field.rows if row]
        fraction = sum(len(set(row)) == 1 for row in rows) / len(rows) if rows else 1.0
        level, deal = tr("Level {level}", level=game.level), tr("Deal {number}", number=game.number)
        return Summary("Moped", level, deal, progress, fraction, game.shots > 0, facts)

    def moves_made(self, game: MopedGame) -> int:
        return game.shots

    def usual_tables(self) -> list[Table]:
        return [table_for(level) for level in LEVELS]

    def table_of(self, game: MopedGame) -> Table:
        return table_for(game.level)

    def board_name(self, key: str) -> str:
        return next((tr("Level {level}", level=level) for level in LEVELS if table_for(level).key == key), "")

    def game_for(self, entry: Entry, settings: Settings) -> MopedGame:
        return MopedGame.begin(int(entry.table.board), entry.number, settings[STRICT])

    def win(self, game: MopedGame, seconds: float) -> Win:
        return Win(game.seconds, game.score, ("strict",) * game.strict, figures=star_figures(game))

    def daily(self, day: date) -> Daily:
        level = daily_level(day)
        # Translators: short for "Level 3". At most 5 cells.
        tag = tr("Lv {level}", level=level)
        return Daily(
            daily_deal(day), table_for(level), tr("level {level}", level=level), tag, {"level": level}
        )

    def daily_game(self, day: date, settings: Settings) -> MopedGame:
        return MopedGame.begin(daily_level(day), daily_deal(day), settings[STRICT])

    def day_of(self, game: MopedGame) -> date | None:
        return day_spelt(game.number) if game.is_daily else None

    def attempts(self, game: MopedGame) -> list[Attempt]:
        # Of a run, the old statistics tell only that its first level was played.
        tables = table_for(game.level).key, *[RUN_TABLE] * (game.level == LEVELS[0])
        former = tuple((table, str(game.number)) for table in tables)
        board = fingerprint(game.start.position)
        return [Attempt(board, game.shots > 0, game.finished, game.repeated, game.helped, former)]

    def marked(self, game: MopedGame, repeated: bool, helped: bool) -> MopedGame:
        return replace(game, repeated=repeated, helped=helped)

    def entry_record(self, entry: Entry) -> dict[str, object]:
        return {"level": entry.table.board}

    def entry_reader(self, file: Record) -> Callable[[Record], tuple[Table, None]]:
        return lambda record: (table_for(record.integer("level", LEVELS[0], LEVELS[-1])), None)


RECORDS = MopedRecords()
