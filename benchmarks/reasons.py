"""What the review says of lost games of Dragon, each checked against a plain reading of the rules.

python -m benchmarks.reasons [GAMES]    300 by default, played at random from deal 1 on
"""

import statistics
import sys
import time
from collections import Counter
from itertools import count, islice

from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.solver.why_lost import why_lost
from dragonbee.dragon.tiles import KIND_OF
from tests.support.reasons import check_reason, losing_move


def main(games: int) -> None:
    found: Counter[tuple[int, bool]] = Counter()
    times = []
    for before, after in islice(filter(None, (losing_move(DRAGON, number) for number in count(1))), games):
        start = time.process_time()
        reason = why_lost(before, after)
        times.append(1000 * (time.process_time() - start))
        check_reason(before, after, reason)
        kinds = len({KIND_OF[after.faces[tile]] for tile in reason.tiles}) if reason.held else 0
        found[kinds, bool(reason.unseen)] += 1
    for kinds in sorted({kinds for kinds, _ in found}):
        name = f"A knot of {kinds} kinds" if kinds else "No short reason"
        print(f"{name}: {found[kinds, False] + found[kinds, True]}, of which bad luck {found[kinds, True]}")
    short = sum(number for (kinds, _), number in found.items() if kinds)
    print(f"All {games} agree with the rules; {short / games:.0%} have a short reason.")
    print(f"Finding one takes {statistics.median(times):.0f} ms of CPU time, at most {max(times):.0f}.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
