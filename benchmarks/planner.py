"""Moped's planner and computer player. Planning is timed in process CPU time.

python -m benchmarks.planner            the recorded boards, then fresh deals
python -m benchmarks.planner matches    100 matches of each strength against the one below
"""

import statistics
import sys
import time
from itertools import pairwise
from pathlib import Path

from dragonbee.moped.dealing import deal
from dragonbee.moped.field import LEVELS, Field, parse_position
from dragonbee.moped.planner.plan import GOOD, QUICK, THOROUGH, plan
from dragonbee.moped.versus.match import STRENGTHS
from tests.support.duel import wins

BOARDS = Path(__file__).parents[1] / "tests" / "data" / "moped-boards.txt"
AT_CEILING, MEAN_SECONDS, WINS = 0.97, 1.0, 70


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


if __name__ == "__main__":
    parts = {"boards": boards, "matches": matches}
    sys.exit(not all(parts[sys.argv[1] if sys.argv[1:] else "boards"]()))
