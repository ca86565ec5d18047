"""How long the home screen and Records take to open, with ten years of play and with a tenth of that.

Run with `python benchmarks/records.py`. It exits with 1 if ten times the play takes too much longer.
Given a folder, it only fills that with the ten years, to be looked at with `DRAGONBEE_HOME`.
"""

import asyncio
import gc
import random
import sys
import tempfile
import time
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
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.appearance import Appearance
from dragonbee.ui.records.page import RecordsPage

DAYS, WINS = 3650, 3000
MOST_FOR_TEN_TIMES_THE_PLAY = 1.3
RUNS = 9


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
        (kind.name, today() - timedelta(ago)): Day(Result(rng.randrange(900), None), counts=True)
        for kind in daily_kinds(GAMES)
        for ago in range(days)
    }
    diary_file(home, GAMES, []).change(lambda _: diary)


async def opening(home):
    """Milliseconds of processor time for each, until nothing is left to do. Nothing has been read before."""
    gc.collect()
    times, start = {}, time.process_time()

    async def lap(name):
        nonlocal start
        await app.inputs.drained()
        for _ in range(3):
            await pilot.pause(0)
        times[name], start = 1000 * (time.process_time() - start), time.process_time()

    appearance = Appearance(home, GAMES, {"TERM": "xterm-256color"}, "utf-8", None, False)
    app = DragonbeeApp(home, GAMES, appearance, routes.home)
    async with app.run_test(size=(80, 24)) as pilot:
        await lap("the home screen")
        assert "streak" in app.page.menu.items()[2].note
        app.call_later(lambda: app.open(RecordsPage()))
        await lap("Records")
        assert app.page.pane.table.row_count
        for tab in ("its Moped tab", "its Recent tab", "its Hiscores tab"):
            await app.perform("next")
            await lap(tab)
    return times


def main():
    with tempfile.TemporaryDirectory() as name:
        small, large = (Home.under(Path(name) / size) for size in ("small", "large"))
        tables = every_table()
        if sys.argv[1:]:
            fill(Home.under(Path(sys.argv[1])), tables, DAYS, WINS)
            return 0
        fill(small, tables, DAYS // 10, WINS // 10)
        fill(large, tables, DAYS, WINS)
        runs = [[asyncio.run(opening(home)) for home in (small, large)] for _ in range(RUNS)]
    ratios = {}
    for what in runs[0][0]:
        tenth, whole = (min(run[size][what] for run in runs) for size in (0, 1))
        ratios[what] = whole / tenth
        print(f"open {what}: a tenth {tenth:.0f} ms, ten years {whole:.0f} ms, x{ratios[what]:.2f}")
    return int(max(ratios["the home screen"], ratios["Records"]) > MOST_FOR_TEN_TIMES_THE_PLAY)


if __name__ == "__main__":
    sys.exit(main())
