"""The real program with pictures on, in a pseudo-terminal with cells of 10 by 20, beside the bare app.

python -m benchmarks.pictures [start] [keys] [tmux] [memory]

A move by Sixel should take at most 5 times the bare app's key at 80x24, and 8 times at 200x55. Through tmux
(3.4 or later), a step should take at most 3 times the bare app's there, and send at most 25 KB at 80x24.
"""

import os
import select
import statistics
import sys
import tempfile
import time

import psutil

from benchmarks.responsiveness import (
    BARE,
    DRAGON,
    MOPED,
    SIZES,
    Running,
    dragon_moves,
    dragon_steps,
    fresh_home,
    moped_shots,
    moped_steps,
    percentile_95,
    report,
)
from dragonbee.devices.outlets.placeholders import PLACEHOLDER
from tests.support.dragon import keys_for, solved_deal
from tests.support.pixels import REPLIES, PixelScreen
from tests.support.terminal import LEFT, RIGHT
from tests.support.tmux import Client, Server, has_recent_tmux

STARTS = 7
FIRST_PICTURE = {"kitty": b"a=p,", "sixel": b"\x1bP0;1q"}


def showing(outlet, program, size, home):
    return Running(program[0], FIRST_PICTURE[outlet], size, home, REPLIES[outlet])


def start(root):
    """To the last byte of the first picture, on a second run."""
    for size in SIZES:
        home, times = fresh_home(root), {}
        for _ in range(STARTS + 1):
            with Running(*BARE, size, root) as running:
                times.setdefault("bare", []).append(running.start_seconds)
            for outlet in REPLIES:
                for name, program in (("Dragon", DRAGON), ("Moped", MOPED)):
                    with showing(outlet, program, size, home) as running:
                        times.setdefault(f"{name}, {outlet}", []).append(running.start_seconds)
        for name, values in times.items():
            report(f"start {size}: {name}", statistics.median(values[1:]), statistics.median(times["bare"]))


def keys(root):
    cases = (
        ("Dragon, step", DRAGON, dragon_steps),
        ("Dragon, move", DRAGON, dragon_moves),
        ("Moped, step", MOPED, moped_steps),
        ("Moped, shot", MOPED, moped_shots),
    )
    for size in SIZES:
        with Running(*BARE, size, root) as running:
            bare = percentile_95([seconds for seconds, _ in dragon_steps(running)])
        report(f"key to paint, p95 {size}: bare", bare, bare)
        for outlet in REPLIES:
            for name, program, play in cases:
                with showing(outlet, program, size, fresh_home(root)) as running:
                    running.drain(0.4)
                    seconds, counts = zip(*play(running), strict=True)
                    report(f"key to paint, p95 {size}: {name}, {outlet}", percentile_95(seconds), bare)
                    if name.endswith("step"):
                        print(f"    bytes: median {statistics.median(counts):.0f}, most {max(counts)}")
                        print(f"    bytes a second, waiting: {bytes_a_second(running):.0f}")


def bytes_a_second(running, seconds=4):
    end, count = time.monotonic() + seconds, 0
    while time.monotonic() < end:
        count += running.drain(0.05)
    return count / seconds


def tmux(root):
    """From the key to the last of the picture, and the bytes, both as the terminal outside sees them."""
    if not has_recent_tmux():
        print("through tmux: not measured, for want of tmux 3.4")
        return
    to_and_fro = ([LEFT] * 5 + [RIGHT] * 5) * 15
    cases = (
        ("bare", BARE, to_and_fro),
        ("Dragon, step to and fro", DRAGON, to_and_fro),
        ("Dragon, step in a game", DRAGON, "".join(list(keys_for(*solved_deal(7)))[:30])),
        ("Moped, step", MOPED, ([RIGHT] * 3 + [LEFT] * 3) * 25),
    )
    for columns, rows in SIZES:
        bare = None
        for name, program, presses in cases:
            mark = b"" if program is BARE else PLACEHOLDER.encode()
            with Server() as server:
                settings = ("-e", f"DRAGONBEE_HOME={fresh_home(root)}", "-e", "COLORTERM=truecolor")
                server.say("new", "-d", "-x", columns, "-y", rows, *settings, *program[0])
                with Client(server, size=(columns, rows + 1)) as client:
                    client.show = lambda text: None
                    client.wait_until(lambda: (mark or BARE[1]) in client.output)  # noqa: B023
                    through_tmux(client, "", mark, quiet=0.5)
                    timed = [(key, *through_tmux(client, key, mark)) for key in presses]
            seconds, counts = zip(*(each for key, *each in timed if key != " " and each[0]), strict=True)
            bare = bare or percentile_95(seconds)
            report(f"tmux, p95 {(columns, rows)}: {name}", percentile_95(seconds), bare)
            print(f"    bytes: median {statistics.median(counts):.0f}, most {max(counts)}")


def through_tmux(client, key, mark, quiet=0.08):
    began, seconds, count = time.perf_counter(), 0, 0
    client.send(key)
    # The first byte may be slow on a busy machine, and a clock's tick has no mark.
    while select.select([client.fd], [], [], quiet if count else 1)[0]:
        count += len(data := os.read(client.fd, 1 << 20))
        if mark in data:
            seconds = time.perf_counter() - began
    return seconds, count


def memory(root):
    """The game's resident size, and the pixels that it has left in kitty."""
    for size in SIZES:
        with Running(*BARE, size, root) as running:
            running.drain(0.5)
            bare = psutil.Process(running.process.pid).memory_info().rss
        for name, program, play in (("Dragon", DRAGON, "\t \t ddhh"), ("Moped", MOPED, " d d h")):
            with showing("kitty", program, size, fresh_home(root)) as running:
                screen, running.kept = PixelScreen(*size), [running.first_frame]
                for game in range(1, 41):
                    for burst in (play, "n", "y"):
                        running.send(burst)
                        running.drain(0.15)
                    if game in (1, 20, 40):
                        rss = psutil.Process(running.process.pid).memory_info().rss
                        report(f"memory {size}: {name}, game {game}", rss, bare, "MB", 1e-6)
                        screen.feed(b"".join(running.kept).decode())
                        running.kept.clear()
                        held = sum(4 * image.width * image.height for image in screen.stored.values())
                        print(f"    in the terminal: {len(screen.stored)} images, {held / 1e6:.1f} MB")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (start, keys, tmux, memory)}
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or parts:
            parts[name](folder)
