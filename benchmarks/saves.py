"""What saves cost: loading long logs, the write after a move, refusals, and a crowded folder.

Run with `python benchmarks/saves.py`. It exits with 1 if a long log loads too slowly.
"""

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
from dragonbee.dragon.solver.solve import solve
from dragonbee.errors import DragonbeeError
from dragonbee.moped.field import parse_position
from dragonbee.moped.game import Fire, MopedGame
from dragonbee.moped.rules import Shot
from dragonbee.storage.home import Home
from dragonbee.storage.savefile import read_save
from dragonbee.storage.saves import SaveStore
from dragonbee.storage.scores import Scores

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
        short, long = (cpu(lambda path=path: read_save(path)) for path in paths)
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
                read_save(folder / "hostile")

        print(f"refuse {label}: {cpu(refuse):.1f} ms")


def crowded(home, won):
    store, scores = SaveStore(home), Scores(home)
    for seconds in range(50):
        autosave = store.begin(won)
        autosave.write(won, seconds)
        start = time.process_time()
        scores.enter(autosave, "Ann")
        entering = 1000 * (time.process_time() - start)
        autosave.close()
    print(f"enter a win in a table of 50: {entering:.1f} ms")
    text = stored(store, replace(won, done=36)).read_text()
    print(f"find Continue among 21 saves: {cpu(lambda: SaveStore(home).unfinished()):.1f} ms")
    for number in range(200):
        (home.saves / f"copy-{number}.toml").write_text(text)
    print(f"find Continue among 221 saves: {cpu(lambda: SaveStore(home).unfinished()):.1f} ms")
    print(f"list 221 saves: {cpu(lambda: SaveStore(home).listing(), 2):.0f} ms")


def main():
    dealt = deal(DRAGON, 7)
    won = DragonGame.replay(dealt, solve(dealt.board).moves)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        ratio = loading(SaveStore(Home.under(folder / "long")))
        writing(SaveStore(Home.under(folder / "moves")), won)
        refusing(folder)
        crowded(Home.under(folder / "crowded"), won)
    return int(ratio > MOST_FOR_TEN_TIMES_THE_ACTIONS)


if __name__ == "__main__":
    sys.exit(main())
