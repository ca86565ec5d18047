"""Fair deals: how long they take, what the outside referee makes of them, and how careless play fares.

python -m benchmarks.fair_deals [DEALS]    for each built-in layout; 60 by default, from deal 1 on

The referee is `../shared/tools/fair_referee.py`. Without it, the deals are only timed.
"""

import statistics
import sys
import time
from collections import defaultdict

from dragonbee.dragon.board import Board
from dragonbee.dragon.dealing import unchecked_deal
from dragonbee.dragon.fair.deals import fair_deal
from dragonbee.dragon.game import GRADES, Deal
from dragonbee.dragon.layout import DRAGON, Layout, members
from dragonbee.dragon.layouts.library import built_in_entries
from dragonbee.dragon.solver.random_play import random_share
from dragonbee.dragon.solver.structure import kinds_of, structure_of
from tests.support.shared import SHARED


def timed_deals(layout: Layout, count: int) -> tuple[list[Deal], list[float]]:
    deals, times = [], []
    for number in range(1, count + 1):
        start = time.process_time()
        deals.append(fair_deal(layout, number))
        times.append(1000 * (time.process_time() - start))
    return deals, times


def confirmed(layout: Layout, deals: list[Deal]) -> int | None:
    """How many the referee finds fair, at just the depth of their grade."""
    if not (SHARED / "tools/fair_referee.py").exists():
        return None
    sys.path.append(str(SHARED / "tools"))
    from fair_referee import Referee

    referee = Referee([tuple(slot) for slot in layout.slots])
    depths = (max(referee.sweep_sizes(list(deal.board.faces)) or [0]) for deal in deals)
    return sum(depth == GRADES.index(deal.grade) + 1 for depth, deal in zip(depths, deals, strict=True))


def neighbours(board: Board) -> int:
    left = board.layout.blockers.left
    return sum(board.matches(tile, other) for tile in members(board.present) for other in members(left[tile]))


def describe(name: str, boards: list[Board]) -> None:
    wins = [random_share(structure_of(each.layout, each.present), kinds_of(each.faces)) for each in boards]
    print(
        f"  {name}: random play wins {statistics.median(wins):.1%} at the median; "
        f"{statistics.mean(map(neighbours, boards)):.1f} twins side by side; "
        f"{statistics.mean(len(each.pairs) for each in boards):.1f} first moves"
    )


def main(count: int) -> None:
    every_time: list[float] = []
    for layout in (entry.playable() for entry in built_in_entries()):
        deals, times = timed_deals(layout, count)
        every_time += times
        in_turn = sum(deal.grade == GRADES[(deal.number - 1) % 3] for deal in deals)
        print(
            f"{layout.name}: {statistics.median(times):.0f} ms, at most {max(times):.0f}; "
            f"{in_turn} of the grade in turn; the referee confirms {confirmed(layout, deals)} of {count}"
        )
        if layout == DRAGON:
            by_grade = defaultdict(list)
            for deal in deals:
                by_grade[deal.grade].append(deal.board)
            by_grade["plain shuffles"] = [unchecked_deal(DRAGON, deal.number).board for deal in deals]
            for name, boards in by_grade.items():
                describe(name, boards)
    print(f"All {len(every_time)}: {statistics.median(every_time):.0f} ms, at most {max(every_time):.0f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 60)
