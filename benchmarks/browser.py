"""One player and then twenty on `dragonbee serve`, with pictures and without: memory, and key-to-frame time.

Run with `python -m benchmarks.browser`. Every player moves Dragon's cursor about four times a second.
The time runs from sending a key to receiving its frame, so it leaves out the browser's own drawing.
"""

import asyncio
import contextlib
import os
import random
import statistics
import tempfile
import time

import psutil

from dragonbee.web.connection import PIECE_BYTES
from tests.support.terminal import LEFT, RIGHT
from tests.support.web import Profile, Server, Tab

SIZE = (150, 40)
KEYS = 60
# The status bar's clock sends less than this, and a cursor step more.
CURSOR_STEP_BYTES = 200
MB = 1024 * 1024


class TimedTab(Tab):
    timing = False
    received = frame = 0

    def take_in(self, data):
        if self.timing:
            self.received += len(data)
            # A long frame comes in pieces, and has arrived with its last.
            self.frame += len(data)
            if len(data) < PIECE_BYTES:
                self.stepped, self.frame = self.stepped or self.frame > CURSOR_STEP_BYTES, 0
        else:
            super().take_in(data)


async def arrive(profile, cell):
    tab = await profile.tab(SIZE, kind=TimedTab, query=f"&cell={cell}")
    await tab.wait_for("Moped")
    await tab.keys("\r")
    await tab.wait_for("Tiles 144")
    return tab


async def play(tab, seed):
    pauses = random.Random(seed)
    tab.timing = True
    times = []
    for count in range(KEYS):
        tab.stepped = False
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(pauses.uniform(0.1, 0.4)):
                while not tab.closed:
                    await tab.receive()
        tab.stepped = False
        start = time.perf_counter()
        await tab.keys((LEFT, RIGHT)[count % 2])
        await tab.send("beat", count)
        await tab.wait_until(lambda: tab.stepped)
        times.append((time.perf_counter() - start) * 1000)
    return times


def memory(game):
    """A game with its search process: resident, and with shared pages divided among their users."""
    infos = [each.memory_full_info() for each in (game, *game.children())]
    return sum(info.rss for info in infos) / MB, sum(getattr(info, "pss", info.uss) for info in infos) / MB


def cpu_seconds(server):
    root = psutil.Process(server.process.pid)
    return sum(sum(each.cpu_times()[:2]) for each in (root, *root.children(recursive=True)))


async def measure(server, players, cell):
    async with contextlib.AsyncExitStack() as stack:
        profiles = [await stack.enter_async_context(Profile(server.url)) for _ in range(players)]
        tabs = await asyncio.gather(*(arrive(profile, cell) for profile in profiles))
        cpu, wall = cpu_seconds(server), time.monotonic()
        results = await asyncio.gather(*(play(tab, seed) for seed, tab in enumerate(tabs)))
        share = (cpu_seconds(server) - cpu) / (time.monotonic() - wall)
        resident, own = map(statistics.mean, zip(*map(memory, server.games()), strict=True))
    times = [each for result in results for each in result]
    print(
        f"{players:2} playing: key to frame {statistics.median(times):.1f} ms median, "
        f"{statistics.quantiles(times, n=20)[-1]:.1f} ms at the 95th percentile; "
        f"{resident:.0f} MB resident and {own:.0f} MB proportional each; {share:.0%} of a core in all; "
        f"{sum(tab.received for tab in tabs) / len(times) / 1024:.1f} KB a key"
    )
    return statistics.median(times)


def compare(cell):
    medians = []
    for players in (1, 20):
        with (
            tempfile.TemporaryDirectory() as home,
            Server(env={**os.environ, "DRAGONBEE_HOME": home}) as server,
        ):
            medians.append(asyncio.run(measure(server, players, cell)))
            resident = psutil.Process(server.process.pid).memory_info().rss
            print(f"            the server itself: {resident / MB:.0f} MB")
    print(f"Twenty players wait {medians[1] / medians[0]:.1f} times as long as one.")


def main():
    for title, cell in (("With pictures", "10x20"), ("In text", "")):
        print(title)
        compare(cell)


if __name__ == "__main__":
    main()
