"""How long the home screen and Records take to open, with ten years of play and with a tenth of that.

Run with `python -m benchmarks.records`. It exits with 1 if ten times the play takes too much longer.
"""

import asyncio
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MOST_FOR_TEN_TIMES_THE_PLAY = 1.3
RUNS = 7


async def opening(folder):
    """Milliseconds of processor time for each, until nothing is left to do. This process must be new."""
    from dragonbee.games import GAMES
    from dragonbee.storage.home import Home
    from dragonbee.ui import routes
    from dragonbee.ui.app import DragonbeeApp
    from dragonbee.ui.appearance import Appearance

    async def lap(*actions):
        start = time.process_time()
        for action in actions:
            await app.perform(action)
        for _ in range(3):
            await pilot.pause(0)
        return 1000 * (time.process_time() - start)

    home, imported = Home.under(Path(folder)), time.process_time()
    appearance = Appearance(home, GAMES, {"TERM": "xterm-256color"}, "utf-8", None, False)
    app = DragonbeeApp(home, GAMES, appearance, routes.home)
    async with app.run_test(size=(80, 24)) as pilot:
        await lap()
        shown = time.process_time()
        times = {
            "the home screen": 1000 * shown,
            "the same, less the app's imports": 1000 * (shown - imported),
        }
        assert any("streak" in item.note for item in app.page.menu.items())
        while app.page.menu.current.label != "Records":
            await lap("up")
        times["Records"] = await lap("fire")
        assert app.page.pane.table.row_count
        for tab in ("Moped", "Recent", "Hiscores"):
            times[f"its {tab} tab"] = await lap("next")
    return times


def in_a_new_process(folder):
    return json.loads(subprocess.check_output([sys.executable, "-m", "benchmarks.records", folder]))


def main():
    from benchmarks.ten_years import DAYS, WINS, every_table, fill
    from dragonbee.storage.home import Home

    with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
        tables = every_table()
        fill(Home.under(Path(small)), tables, DAYS // 10, WINS // 10)
        fill(Home.under(Path(large)), tables, DAYS, WINS)
        runs = [[in_a_new_process(folder) for folder in (small, large)] for _ in range(RUNS)]
    ratios = {}
    for what in runs[0][0]:
        tenth, whole = (min(run[size][what] for run in runs) for size in (0, 1))
        ratios[what] = whole / tenth
        print(f"open {what}: a tenth {tenth:.0f} ms, ten years {whole:.0f} ms, x{ratios[what]:.2f}")
    return int(max(ratios.values()) > MOST_FOR_TEN_TIMES_THE_PLAY)


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(asyncio.run(opening(sys.argv[1]))))
    else:
        sys.exit(main())
