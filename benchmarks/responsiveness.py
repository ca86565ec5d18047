"""The real program in a pseudo-terminal, beside a bare Textual app in the same run.

python -m benchmarks.responsiveness [start] [keys] [idle] [memory]

A start should take at most 1.5 times the bare app's for a board, and 1.7 times for the home screen.
"""

import os
import re
import select
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from dragonbee.moped.game import MopedGame
from tests.support.dragon import keys_for, solved_deal
from tests.support.terminal import DRAGONBEE, LEFT, RIGHT, UP, Terminal

SIZES = ((80, 24), (200, 55))
STARTS = 41
PRESSES = 150
MEMORY_AFTER_GAMES = (1, 50, 150, 300, 450)
# Textual ends each frame by placing the cursor.
_END_OF_FRAME = re.compile(rb"\x1b\[\d+;\d+H$")

BARE = ([sys.executable, str(Path(__file__).with_name("bare_app.py"))], b"Ready")
DRAGON = ([DRAGONBEE, "dragon", "--deal", "7"], b"Quit")
MOPED = ([DRAGONBEE, "moped", "--deal", "7"], b"Wasted")
# The game as it is, but with its search process kept busy on a board that is too hard to settle soon.
SEARCHING = """
import sys
from dragonbee.cli.main import main
from dragonbee.dragon.solver.advice import winning_pairs
from dragonbee.dragon.dealing import unchecked_deal
from dragonbee.dragon.layout import Layout
from dragonbee.ui.app import DragonbeeApp
slots = [(x, y, z) for x in range(0, 24, 2) for y in range(0, 12, 2) for z in range(8)]
hard = unchecked_deal(Layout.of("", slots), 1).board
async def search(app):
    while True:
        await app.searcher.run(winning_pairs, hard, seconds=30)
usual = DragonbeeApp.after_first_frame
DragonbeeApp.after_first_frame = lambda app: (usual(app), app.run_worker(search(app)))
sys.exit(main(["dragon", "--deal", "7"]))
"""


class Running(Terminal):
    """Reads raw bytes only, since emulating a screen would take longer than what is being timed."""

    def __init__(self, command, marker, size, home, replies="\x1b[?62c"):
        environment = {"DRAGONBEE_HOME": str(home), "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        began = time.perf_counter()
        super().__init__(program=command, size=size, env={**environment, "LANG": "C.UTF-8"})
        seen, self.kept = bytearray(), None
        while marker not in seen or not _END_OF_FRAME.search(seen[-24:]):
            seen += (data := os.read(self.fd, 1 << 20))
            if b"\x1b[c" in data:
                self.send(replies)
        self.start_seconds, self.first_frame = time.perf_counter() - began, bytes(seen)

    def drain(self, quiet):
        """Reads until nothing has come for `quiet` seconds. Returns how many bytes came."""
        count = 0
        while select.select([self.fd], [], [], quiet)[0]:
            count += len(data := os.read(self.fd, 1 << 20))
            if self.kept is not None:
                self.kept.append(data)
        return count

    def catch_up(self):
        """Until the program rests. While keys wait it draws nothing, and frees no page."""
        process, rests = psutil.Process(self.process.pid), 0
        while rests < 2:
            self.drain(0.025)
            rests = 0 if process.status() == psutil.STATUS_RUNNING else rests + 1

    def press(self, key, quiet=0.04):
        """Seconds to the end of the first frame after the key, and the bytes of all that follow it."""
        self.drain(quiet)
        began, frame = time.perf_counter(), b""
        self.send(key)
        while not _END_OF_FRAME.search(frame[-24:]):
            frame += os.read(self.fd, 1 << 20)
        return time.perf_counter() - began, len(frame) + self.drain(quiet)


def fresh_home(root):
    home = Path(tempfile.mkdtemp(dir=root))
    (home / "settings.toml").write_text('format = 1\nsound = "off"\n')
    return home


def percentile_95(values):
    return statistics.quantiles(values, n=20)[-1]


def report(what, value, yardstick, unit="ms", scale=1000):
    print(f"{what:52} {value * scale:8.1f} {unit}  {value / yardstick:5.2f} x bare", flush=True)


def start(root):
    for size in SIZES:
        homes = {"dragon": fresh_home(root), "moped": fresh_home(root)}
        half_a_game = "".join(list(keys_for(*solved_deal(7)))[:36])
        for name, game, keys in (("dragon", DRAGON, half_a_game), ("moped", MOPED, " d d s s" * 8)):
            with Running(*game, size, homes[name]) as running:
                running.send(keys)
                running.drain(0.3)
        times = {}
        for _ in range(STARTS):
            cases = {
                "bare": (*BARE, size, root),
                "Dragon, new": ([DRAGONBEE, "dragon"], DRAGON[1], size, fresh_home(root)),
                "Dragon, resumed": ([DRAGONBEE, "resume"], DRAGON[1], size, homes["dragon"]),
                "Moped, new": (*MOPED, size, fresh_home(root)),
                "Moped, resumed": ([DRAGONBEE, "resume"], MOPED[1], size, homes["moped"]),
                "home screen": ([DRAGONBEE], b"Quit", size, homes["dragon"]),
            }
            for name, case in cases.items():
                with Running(*case) as running:
                    times.setdefault(name, []).append(running.start_seconds)
            for word in ("--help", "--version", "show") if size == SIZES[0] else ():
                environment, began = (
                    {**os.environ, "DRAGONBEE_HOME": str(homes["dragon"])},
                    time.perf_counter(),
                )
                subprocess.run([DRAGONBEE, word], env=environment, capture_output=True, check=True)
                times.setdefault(word, []).append(time.perf_counter() - began)
        for name, values in times.items():
            report(f"start {size}: {name}", statistics.median(values), statistics.median(times["bare"]))


def dragon_steps(running):
    return [running.press(key) for key in ((LEFT,) * 5 + (RIGHT,) * 5) * (PRESSES // 10)]


def dragon_moves(running):
    presses = []
    for keys in list(keys_for(*solved_deal(7)))[:-1]:
        running.send(keys[:-1])
        presses.append(running.press(" ", quiet=0.08))
    return presses


def moped_steps(running):
    return [running.press(key) for key in ((RIGHT,) * 3 + (LEFT,) * 3) * (PRESSES // 6)]


def moped_shots(running):
    assert MopedGame.begin(1, 7).field.rows[0], "the first row must have a shape to take and give back"
    running.send(UP)
    return [running.press(" ", quiet=0.1) for _ in range(PRESSES // 2)]


def keys(root):
    searching = ([sys.executable, "-c", SEARCHING], DRAGON[1])
    cases = (
        ("bare", BARE, dragon_steps),
        ("Dragon, cursor step", DRAGON, dragon_steps),
        ("Dragon, move and autosave", DRAGON, dragon_moves),
        ("Dragon, cursor step during a search", searching, dragon_steps),
        ("Moped, step", MOPED, moped_steps),
        ("Moped, shot and autosave", MOPED, moped_shots),
    )
    for size in SIZES:
        bare = None
        for name, program, play in cases:
            with Running(*program, size, fresh_home(root)) as running:
                running.drain(0.4)
                seconds, counts = zip(*play(running), strict=True)
            bare = bare or percentile_95(seconds)
            report(f"key to paint, p95 {size}: {name}", percentile_95(seconds), bare)
            if name.endswith("step"):
                print(f"    bytes: median {statistics.median(counts):.0f}, p95 {percentile_95(counts):.0f}")


def idle(root, seconds=15):
    for size in SIZES:
        for name, program in (("bare", BARE), ("Dragon", DRAGON), ("Moped", MOPED)):
            with Running(*program, size, fresh_home(root)) as running:
                running.send(" ")
                running.drain(0.3)
                process, end = psutil.Process(running.process.pid), time.monotonic() + seconds
                before = sum(process.cpu_times()[:2])
                while time.monotonic() < end:
                    running.drain(0.1)
                share = (sum(process.cpu_times()[:2]) - before) / seconds
            print(f"idle CPU {size}: {name:8} {share:.2%} of a core", flush=True)


def memory(root):
    for size in SIZES:
        with Running(*BARE, size, root) as running:
            running.drain(0.5)
            bare = psutil.Process(running.process.pid).memory_info().rss
        report(f"memory {size}: bare", bare, bare, "MB", 1e-6)
        for name, program, play in (("Dragon", DRAGON, "h\t \t ddhh"), ("Moped", MOPED, " d d h")):
            with Running(*program, size, fresh_home(root)) as running:
                process = psutil.Process(running.process.pid)
                for game in range(1, MEMORY_AFTER_GAMES[-1] + 1):
                    for burst in (play, "ny"):
                        running.send(burst)
                        running.catch_up()
                    if game in MEMORY_AFTER_GAMES:
                        report(
                            f"memory {size}: {name}, game {game}", process.memory_info().rss, bare, "MB", 1e-6
                        )
                for child in process.children():
                    report("    its search process", child.memory_info().rss, bare, "MB", 1e-6)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (start, keys, idle, memory)}
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or parts:
            parts[name](folder)
