"""Moped's planner and computer player. Planning is timed in process CPU time.

python -m benchmarks.planner            the recorded boards, then fresh deals
python -m benchmarks.planner matches    100 matches of each strength against the one below
    python -m benchmarks.planner keys       wall time from a key to the screen, with and without the computer
"""

import statistics
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from dragonbee.moped.dealing import deal
from dragonbee.moped.field import LEVELS, Field, parse_position
from dragonbee.moped.planner.plan import GOOD, QUICK, THOROUGH, plan
from dragonbee.moped.versus.strengths import STRENGTHS
from tests.support.duel import wins
from tests.support.terminal import Terminal

BOARDS = Path(__file__).parents[1] / "tests" / "data" / "moped-boards.txt"
AT_CEILING, MEAN_SECONDS, WINS = 0.97, 1.0, 70
KEY_RATIO = 1.5


def measure(name: str, fields: list[Field], width: int, strict: bool = False) -> bool:
    plans, times = [], []
    for field in fields:
        start = time.process_time()
        plans.append(plan(field, strict, width))
        times.append(time.process_time() - start)
    finishes = [found for found in plans if found]
    best = sum(found.score == found.ceiling for found in finishes)
    presses = [len(found.fires) for found in finishes]
    print(
        f"{name:14} width {width:3}: {len(finishes)} of {len(fields)} finished, {best} at the ceiling; "
        f"{statistics.mean(presses):.1f} presses ({min(presses)} to {max(presses)}); "
        f"{statistics.mean(times):.3f} s, at most {max(times):.2f} s",
        flush=True,
    )
    valid = len(finishes) == len(fields)
    return valid and best >= AT_CEILING * len(fields) and statistics.mean(times) <= MEAN_SECONDS


def boards() -> list[bool]:
    recorded = [parse_position(line.split(maxsplit=1)[1]) for line in BOARDS.read_text().splitlines()]
    fresh = [deal(level, number) for level in LEVELS for number in range(1001, 1041)]
    return [
        *(measure("recorded", recorded, width) for width in (QUICK, GOOD, THOROUGH)),
        measure("fresh", fresh, GOOD),
        measure("fresh, strict", fresh[::2], GOOD, strict=True),
    ]


def matches() -> list[bool]:
    met = []
    for weaker, stronger in pairwise(STRENGTHS):
        won = wins(stronger, weaker, 100)
        print(f"{stronger} beats {weaker} in {won} of 100", flush=True)
        met.append(won >= WINS)
    return met


def key_times(rival: str) -> list[float]:
    """Steers left and right for half a minute of level 5, which has the most changes to plan for."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.toml").write_text('format = 1\ncomputer_strength = "hard"\nsound = "off"\n')
        env = {"DRAGONBEE_HOME": home, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        with Terminal("moped", "--deal", 7, "--level", 5, "--versus", rival, env=env) as game:
            game.wait_for("Wasted")

            def floor() -> list[str]:
                return [game.screen.buffer[y][x].data for y in range(10, 14) for x in range(14, 26)]

            times = []
            for key in "ds" * 100:
                before, start = floor(), time.monotonic()
                game.send(key)
                game.wait_until(lambda before=before: floor() != before)
                times.append(time.monotonic() - start)
                while time.monotonic() < start + 0.15:
                    game.read(0.01)
            return times


def keys() -> list[bool]:
    medians = {}
    for rival in ("human", "computer"):
        times = key_times(rival)
        medians[rival] = statistics.median(times)
        slow = statistics.quantiles(times, n=20)[-1]
        print(
            f"against a {rival}: median {medians[rival] * 1000:.1f} ms, 95th percentile {slow * 1000:.1f} ms"
        )
    return [medians["computer"] <= KEY_RATIO * medians["human"]]


if __name__ == "__main__":
    parts = {"boards": boards, "matches": matches, "keys": keys}
    sys.exit(not all(parts[sys.argv[1] if sys.argv[1:] else "boards"]()))
