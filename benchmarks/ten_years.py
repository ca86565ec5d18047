"""A player's records after ten years. `python -m benchmarks.ten_years FOLDER` makes them, to be looked at."""

import random
import sys
from datetime import timedelta
from pathlib import Path

from dragonbee.core.racing import Result
from dragonbee.core.ranking import Entry, with_entry
from dragonbee.dragon.dealing import deal
from dragonbee.dragon.layouts.library import built_in_entries
from dragonbee.dragon.records import table_for
from dragonbee.games import GAMES
from dragonbee.session.daily import daily_kinds, today
from dragonbee.storage.days import Day, diary_file
from dragonbee.storage.hiscores import hiscores_text
from dragonbee.storage.home import Home
from dragonbee.storage.recent import RecentGame
from dragonbee.storage.savefile import now
from dragonbee.storage.statistics import Statistics, statistics_text

DAYS, WINS = 3650, 3000


def every_table():
    """Each with a deal to put in its entries, if its game keeps one."""
    layouts = [entry.playable() for entry in built_in_entries()]
    tables = [(table_for(layout), deal(layout, 7)) for layout in layouts]
    return tables + [
        (table, None) for name in ("moped", "run") for table in GAMES[name].records.usual_tables()
    ]


def fill_table(home, table, dealt, wins, days, rng):
    """A player who wins three games in four, and slowly gets better."""
    entries, statistics, games = (), Statistics({}), wins * 4 // 3
    won = set(rng.sample(range(games), wins))
    for game in range(games):
        when = now() - timedelta(days * (games - game - rng.random()) / games)
        origin, save_id, number = f"{rng.getrandbits(48):012x}", f"{rng.getrandbits(48):012x}", game + 1
        grade = rng.choice(GAMES[table.kind].records.grades) if dealt else ""
        recent = RecentGame(when, origin, save_id, "unfinished", None, grade, f"Deal {number}")
        statistics = statistics.with_start(table, recent)
        if game in won:
            marks = rng.choice([(), (), (), ("helped",), ("repeated",)])
            seconds = round(900 - 500 * game / games + rng.uniform(-60, 60), 2)
            score = int(1000 - seconds) * table.scored
            own = dealt and dealt._replace(number=number, grade=grade)
            entry = Entry(save_id, table, "Ann", when, number, seconds, score, marks, own)
            entries = with_entry(entries, entry)
            recent = recent._replace(outcome=entry.standing, result=entry.result)
            statistics = statistics.with_win(entry, recent, {each.id for each in entries})
    for old, text in (
        (home.hiscores, hiscores_text(GAMES, entries)),
        (home.statistics, statistics_text(statistics)),
    ):
        old.with_suffix("").mkdir(parents=True, exist_ok=True)
        (old.with_suffix("") / f"{table.key}.toml").write_text(text, "utf-8")


def fill(home, tables, days, wins):
    """The wins are spread over every table, which is the most that there can be to read."""
    rng = random.Random(1)
    for index, (table, dealt) in enumerate(tables):
        fill_table(home, table, dealt, len(range(index, wins, len(tables))), days, rng)
    diary = {
        (kind.name, today() - timedelta(ago)): Day(
            Result(rng.randrange(90000) / 100, None, "clean"), counts=True, clean=True
        )
        for kind in daily_kinds(GAMES)
        for ago in range(days)
    }
    diary_file(home, GAMES, []).change(lambda _: diary)


if __name__ == "__main__":
    fill(Home.under(Path(sys.argv[1])), every_table(), DAYS, WINS)
