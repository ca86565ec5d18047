"""What saves cost: loading long logs, the write after a move, refusals, and a crowded folder.

Run with `python benchmarks/saves.py`. It exits with 1 if a long log loads too slowly.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from dragonbee.dragon.board import Board
from dragonbee.dragon.dealing import deal
from dragonbee.dragon.game import Deal, DragonGame
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.records import table_for
from dragonbee.dragon.solver.solve import solve
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.moped.field import parse_position
from dragonbee.moped.game import Fire, MopedGame
from dragonbee.moped.rules import Shot
from dragonbee.session.results import Results
from dragonbee.storage.hiscores import hiscores_text
from dragonbee.storage.home import Home
from dragonbee.storage.savefile import read_save
from dragonbee.storage.saves import SaveStore
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.appearance import Appearance
from dragonbee.ui.records.saves import SavesPage

MOST_FOR_TEN_TIMES_THE_ACTIONS = 15


def cpu(work, runs=7):
    """The least processor time of several runs, in milliseconds."""
    times = []
    for _ in range(runs):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def long_dragon(actions):
    """Only shuffles can make a log this long, and only a small board's fit in 2 MB."""
    layout = Layout.of("block", [(x, y, 0) for x in range(0, 12, 2) for y in range(0, 8, 2)])
    boards = [Board.parse(layout, faces * 12) for faces in ("b1 b2 ", "b2 b1 ")]
    return DragonGame.replay(Deal(boards[0], 1), (boards[step % 2] for step in range(actions)))


def long_moped(actions):
    start = parse_position("1 YYY BG" + " -" * 14)
    shots = (Fire(step / 10, 0, Shot.JOIN if step % 2 else Shot.TAKE) for step in range(actions))
    return MopedGame.replay(1, start, shots)


def stored(store, game):
    autosave = store.begin(game)
    autosave.write(game, 1)
    autosave.close()
    return autosave.saved.path


def loading(store):
    ratios = []
    for make in (long_dragon, long_moped):
        paths = [stored(store, make(actions)) for actions in (1_000, 10_000)]
        paths = [next(store.folder.glob(f"*-{path.name.partition('-')[2]}")) for path in paths]
        short, long = (cpu(lambda path=path: read_save(path, GAMES)) for path in paths)
        ratios.append(long / short)
        print(
            f"load {make.__name__}: 1,000 actions {short:.1f} ms, 10,000 {long:.1f} ms, x{long / short:.1f}"
        )
    return max(ratios)


def writing(store, won):
    states = {"dragon": [DragonGame.replay(won.deal, won.log[:done]) for done in range(72)]}
    states["moped"] = [long_moped(actions) for actions in range(0, 144, 2)]
    for kind, games in states.items():
        autosave, used, waited = store.begin(games[0]), [], []
        for game in games * 3:
            start = time.thread_time(), time.perf_counter()
            autosave.write(game, 1, 0)
            used.append(1000 * (time.thread_time() - start[0]))
            waited.append(1000 * (time.perf_counter() - start[1]))
            time.sleep(0.005)
        autosave.close()
        for label, times in (("processor", used), ("wall", waited)):
            worst = statistics.quantiles(times, n=20)[-1]
            print(f"write {kind}, {label}: median {statistics.median(times):.2f} ms, 95th {worst:.2f} ms")


def refusing(folder):
    hostile = {
        "3 MB": "#" * 3_000_000,
        "nested arrays": "a = " + "[" * 2_000_000,
        "dotted key": "a." * 999_999,
    }
    for label, text in hostile.items():
        (folder / "hostile").write_text(text)

        def refuse():
            with suppress(DragonbeeError):
                read_save(folder / "hostile", GAMES)

        print(f"refuse {label}: {cpu(refuse):.1f} ms")


def win(home, won):
    """As a new process would, with nothing read yet."""
    autosave, scores = SaveStore(home, GAMES).begin(won), Results(home, GAMES)
    autosave.write(won, 1)
    scores.started(autosave)
    entry = scores.enter(autosave, "Ann")
    scores.place(entry)
    autosave.close()
    return entry


def winning(home, won):
    entry = [win(home, won) for _ in range(50)][-1]
    print(f"a win beside 1 full table: {cpu(lambda: win(home, won)):.1f} ms")
    tallies = home.statistics.with_suffix("")
    tally = (tallies / f"{entry.table.key}.toml").read_text()
    for number in range(199):
        slots = [*DRAGON.slots[:-1], (40 + 2 * (number % 10), 2 * (number // 10), 0)]
        layout = Layout.of(f"other {number}", slots)
        table, dealt = table_for(layout), won.deal._replace(board=Board(layout, won.deal.board.faces))
        rows = tuple(entry._replace(id=f"{number}-{place}", table=table, deal=dealt) for place in range(50))
        (home.hiscores.with_suffix("") / f"{table.key}.toml").write_text(hiscores_text(GAMES, rows))
        (tallies / f"{table.key}.toml").write_text(tally.replace(entry.table.key, table.key))
    print(f"a win beside 200 full tables: {cpu(lambda: win(home, won)):.1f} ms")
    print(
        f"name the 200 tables for the Hiscores screen: {cpu(lambda: Results(home, GAMES).listed(), 2):.0f} ms"
    )


async def opening_the_list(home):
    app = DragonbeeApp(
        home,
        GAMES,
        Appearance(home, GAMES, {"TERM": "xterm-256color"}, "utf-8", None, False),
        routes.home,
    )
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        start = time.process_time()
        app.open(SavesPage())
        await pilot.pause()
        return 1000 * (time.process_time() - start)


def listing(home, won):
    text = stored(SaveStore(home, GAMES), replace(won, done=36)).read_text()
    for count in (20, 2000):
        for number in range(count - 1):
            (home.saves / f"copy-{number}.toml").write_text(text)
        least = min(asyncio.run(opening_the_list(home)) for _ in range(3))
        print(f"open Saved games with {count} saves: {least:.0f} ms")
        print(
            f"find Continue among {count} saves: {cpu(lambda: SaveStore(home, GAMES).to_continue()):.1f} ms"
        )


def main():
    dealt = deal(DRAGON, 7)
    won = DragonGame.replay(dealt, solve(dealt.board).moves)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        ratio = loading(SaveStore(Home.under(folder / "long"), GAMES))
        writing(SaveStore(Home.under(folder / "moves"), GAMES), won)
        refusing(folder)
        winning(Home.under(folder / "tables"), won)
        listing(Home.under(folder / "crowded"), won)
    return int(ratio > MOST_FOR_TEN_TIMES_THE_ACTIONS)


if __name__ == "__main__":
    sys.exit(main())
