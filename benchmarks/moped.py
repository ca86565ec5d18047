"""What Moped's screens cost: drawing a frame, the bytes sent for a key, and CPU while waiting.

Run it from the project's folder: python -m benchmarks.moped
"""

import os
import statistics
import tempfile
import time

import psutil

from dragonbee.art.canvas import Canvas
from dragonbee.art.moped.field import draw_field
from dragonbee.art.moped.scene import Scene
from dragonbee.moped.game import MopedGame
from dragonbee.moped.planner.plan import QUICK, plan
from dragonbee.storage.home import Home
from dragonbee.theming.colour import Depth
from dragonbee.theming.library import ThemeLibrary
from dragonbee.theming.look import Look
from tests.support.terminal import Terminal

WINDOWS = ((80, 24), (200, 55))
KEYS = {"up": "e", "down": "x", "left": "s", "right": "d"}
GAME = MopedGame.begin(1, 7)
IDLE_SECONDS = 10


def frame_milliseconds(window: tuple[int, int]) -> tuple[float, float]:
    """The first frame, which fills the caches, and the mean of later ones."""
    look = Look(ThemeLibrary(Home.find()).palette("jade", Depth.TRUE))
    times = []
    for turn in range(201):
        start = time.process_time()
        draw_field(Canvas(*window, look.palette.moped.floor), look, Scene.of(GAME.sent_to(turn % 16)))
        times.append(1000 * (time.process_time() - start))
    return times[0], statistics.mean(times[1:])


def bytes_for(terminal: Terminal, key: str) -> int:
    before = len(terminal.output)
    terminal.send(key)
    terminal.read(1)
    while terminal.read(0.2):
        pass
    return len(terminal.output) - before


def idle_percent(terminal: Terminal) -> float:
    while terminal.read(0.3):
        pass
    process, start = psutil.Process(terminal.process.pid), time.monotonic()
    used = sum(process.cpu_times()[:2])
    while time.monotonic() < start + IDLE_SECONDS:
        terminal.read(0.5)
    return 100 * (sum(process.cpu_times()[:2]) - used) / (time.monotonic() - start)


def measure(window: tuple[int, int]) -> None:
    print(f"{window[0]}x{window[1]}")
    print("  drawing the field: first {:.1f} ms, then {:.2f} ms".format(*frame_milliseconds(window)))
    with Terminal("moped", "--deal", GAME.number, size=window) as terminal:
        terminal.wait_for("Wasted")
        moper, steps = GAME.moper, []
        bytes_for(terminal, KEYS["up"])
        for row in plan(GAME.field, width=QUICK).fires[:20]:
            for direction in moper.route(row):
                moper = moper.steered(direction)
                steps.append(bytes_for(terminal, KEYS[direction]))
        print(f"  bytes for a step: mean {statistics.mean(steps):.0f}, most {max(steps)}, of {len(steps)}")
        print(f"  waiting on the field: {idle_percent(terminal):.1f}% of a core")
    with Terminal("moped", size=window) as terminal:
        terminal.wait_for("Press")
        print(f"  waiting on the title: {idle_percent(terminal):.1f}% of a core")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DRAGONBEE_HOME=folder, TERM="xterm-256color", COLORTERM="truecolor", LANG="C.UTF-8")
        for window in WINDOWS:
            measure(window)
