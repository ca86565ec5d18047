"""Moped at its dearest, in a pseudo-terminal: the output for a steering step, and the flashing title.

python -m benchmarks.moped
"""

import statistics
import tempfile
import time

import psutil

from benchmarks.responsiveness import SIZES, Running, fresh_home
from dragonbee.games import GAMES
from dragonbee.moped.field import COLOURS, parse_position
from dragonbee.moped.game import MopedGame
from dragonbee.storage.home import Home
from dragonbee.storage.saves import SaveStore
from tests.support.terminal import DRAGONBEE

TURNS = "dxsexdesdsxe" * 2
TITLE_SECONDS = 10
"""The demonstration starts soon after this."""


def step_bytes(root: str, size: tuple[int, int]) -> list[int]:
    """A turn repaints the row that it leaves and the row that it lights, so full rows cost most."""
    counts = []
    for row in (*(colour * 4 for colour in COLOURS), "YRYR"):
        field = parse_position(f"1 {' '.join([row] * 15)} YB")
        home = fresh_home(root)
        game = MopedGame(1, field, field)
        autosave = SaveStore(Home.under(home), GAMES).begin(game)
        autosave.write(game, 0, None)
        autosave.close()
        with Running([DRAGONBEE, "resume"], b"Wasted", size, home) as running:
            running.press("d", quiet=0.3)
            running.press(" ", quiet=0.3)
            counts += [running.press(key)[1] for key in TURNS]
    return counts


def title_share(root: str, size: tuple[int, int]) -> float:
    with Running([DRAGONBEE, "moped"], b"Press", size, fresh_home(root)) as running:
        running.drain(0.3)
        process, end = psutil.Process(running.process.pid), time.monotonic() + TITLE_SECONDS
        before = sum(process.cpu_times()[:2])
        while time.monotonic() < end:
            running.drain(0.1)
        return (sum(process.cpu_times()[:2]) - before) / TITLE_SECONDS


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for window in SIZES:
            sent = step_bytes(folder, window)
            print(
                f"{window}: a turn between full rows, mean {statistics.mean(sent):.0f} B, most {max(sent)} B"
            )
            print(f"{window}: the title, {title_share(folder, window):.2%} of a core", flush=True)
