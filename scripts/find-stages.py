"""Finds boards for the tour, and writes them into its `stages.toml`: `find-stages.py STAGE...`.

A puzzle is a piece of its layout's lowest layer, with a few tiles laid across the joints so that every face
is seen. Its faces are swapped about, and of the puzzles that turn up, the one with the most `worth` is kept.
That may be the one that the stage has, so another `--seed` can only make it better. A whole board is the fair
deal that suits its place in the tour.

Players' stars go by the stages' numbers, so leave the stages of a release alone.
"""

import argparse
import random
import tomllib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from statistics import mean

import tomli_w

from dragonbee.dragon.board import Board, Pair
from dragonbee.dragon.fair.deals import fair_deal
from dragonbee.dragon.fair.sweeps import is_seen, kind_sets, safe_path
from dragonbee.dragon.game import GRADES
from dragonbee.dragon.layout import Layout, members
from dragonbee.dragon.layouts.library import built_in_layout
from dragonbee.dragon.solver.random_play import random_share
from dragonbee.dragon.solver.structure import kinds_of, structure_of
from dragonbee.dragon.solver.why_lost import why_lost
from dragonbee.dragon.tiles import BAMBOOS, CHARACTERS, DOTS, FLOWERS, KIND_OF, SEASONS, WINDS
from dragonbee.dragon.tour.game import STAGES, STAGES_A_LAYOUT
from dragonbee.dragon.tour.stages import FILE, Stage, stage

HEADING = """\
# The tour, in order: for each layout two puzzles, and then the number of a fair deal.
# A puzzle is drawn from the table up, and a character is half a tile. scripts/find-stages.py finds them.

"""
ACROSS, DOWN = 16, 4
"""A puzzle's room, in half tiles and in rows. It fits a phone, and a small terminal at a readable size."""
SHAPES, SWAPS, WEIGHED, DEALS = 8, 2000, 25, 24


class Table:
    """A shape, on which many sharings of the faces are tried."""

    def __init__(self, layout: Layout) -> None:
        self.layout, self.full = layout, (1 << len(layout.slots)) - 1
        self.free = cache(lambda present: sum(1 << tile for tile in layout.blockers.free(present, present)))

    def moves(self, present: int, kinds: Sequence[int]) -> list[int]:
        """What each move leaves. A kind is a set of tiles."""
        free = self.free(present)
        return [present ^ pair for kind in kinds for pair in pairs_among(kind & free)]

    def can_be_won(self, present: int, kinds: Sequence[int], lost: set[int]) -> bool:
        while present not in lost:
            held = present ^ self.free(present)
            if safe := sum(kind for kind in kinds if not kind & held) & present:
                present ^= safe
            elif not present or any(
                self.can_be_won(left, kinds, lost) for left in self.moves(present, kinds)
            ):
                return True
            else:
                lost.add(present)
        return False

    def right_moves(self, kinds: Sequence[int]) -> list[int]:
        lost: set[int] = set()
        return [left for left in self.moves(self.full, kinds) if self.can_be_won(left, kinds, lost)]


@cache
def pairs_among(tiles: int) -> list[int]:
    return [1 << one | 1 << other for one, other in combinations(members(tiles), 2)]


class Puzzle:
    """A position in which one first move wins."""

    def __init__(self, table: Table, board: Board) -> None:
        self.board, self._table, self._kinds = board, table, kind_sets(board)
        self.odds, self.lasts = cache(self._odds), cache(self._lasts)
        (left,) = table.right_moves(self._kinds)
        self.right = next(move for move in board.pairs if self.after(move) == left)
        self.wrong = [move for move in board.pairs if move != self.right]
        self.kinds_in_play = len({KIND_OF[board.faces[first]] for first, _ in board.pairs})

    def after(self, move: Pair) -> int:
        return self.board.present ^ 1 << move[0] ^ 1 << move[1]

    def appeal(self, move: Pair) -> int:
        """How good a move looks: the tiles that it frees, and the high ones that it takes."""
        heights = sum(self.board.layout.slots[tile].z for tile in move)
        return self._table.free(self.after(move)).bit_count() + heights

    def deadlocks(self) -> list[int]:
        """For each wrong move, how many kinds its explanation names. 0 if it has no short one."""
        counts = []
        for move in self.wrong:
            after = self.board.without(*move)
            assert isinstance(after, Board)
            reason = why_lost(self.board, after)
            counts.append(len({KIND_OF[after.faces[tile]] for tile in reason.tiles}) if reason.held else 0)
        return counts

    def sweep_depth(self) -> int:
        """Of the first sweep. 0 unless the puzzle is fair, as it must be for Help to give its reasons."""
        path = safe_path(self.board)
        return len(path[0].kinds) if path else 0

    def _odds(self, present: int) -> float:
        """That random play wins."""
        moves = self._table.moves(present, self._kinds)
        return sum(map(self.odds, moves)) / len(moves) if moves else not present

    def _lasts(self, present: int) -> int:
        """The fewest moves before play is stuck."""
        return min((1 + self.lasts(left) for left in self._table.moves(present, self._kinds)), default=0)


@dataclass
class Plan:
    tiles: int
    on_top: int
    moves: int
    """The legal first moves that are wanted."""
    kinds_in_reason: int
    suits: Callable[[Puzzle], bool] = lambda _: True
    subtle: bool = False
    """The right move should not be the one that looks best."""


LESSONS = {
    "twin": Plan(10, 1, 3, 1, lambda puzzle: 1 in puzzle.deadlocks()),
    "all four": Plan(14, 1, 3, 2, lambda puzzle: puzzle.sweep_depth() == 1),
    "flowers": Plan(14, 1, 3, 2, lambda puzzle: puzzle.kinds_in_play > 1),
    "together": Plan(12, 1, 3, 2, lambda puzzle: puzzle.sweep_depth() == 2),
}
"""The other lessons' puzzles are drawn, not found."""


def plan_for(wanted: Stage) -> Plan:
    if wanted.lesson in LESSONS:
        return LESSONS[wanted.lesson]
    way = wanted.number / STAGES
    tiles = 2 * round(7 + 5 * way)
    return Plan(tiles, 1 + wanted.number % 3 + (way > 0.6), round(3 + 3 * way), 2 + (way > 0.5), subtle=True)


def worth(puzzle: Puzzle, plan: Plan) -> float:
    """Nothing, if it will not do."""
    right, moves = puzzle.right, len(puzzle.board.pairs)
    # The last two of a kind are always safe, which would leave nothing to work out.
    if sum(puzzle.board.matches(right[0], tile) for tile in range(puzzle.board.count)) == 1:
        return 0
    if not (puzzle.sweep_depth() and plan.suits(puzzle)):
        return 0
    if not all(deadlocks := puzzle.deadlocks()) or max(deadlocks) > max(plan.kinds_in_reason, 2):
        return 0
    lasts = [min(puzzle.lasts(puzzle.after(move)), plan.tiles // 5 + 1) for move in puzzle.wrong]
    if min(lasts) < 2:
        return 0
    temptation = max(map(puzzle.appeal, puzzle.wrong)) - puzzle.appeal(right)
    return (
        30
        + 2 * min(lasts)
        + mean(lasts)
        + (2 * min(temptation, 1) if plan.subtle else -abs(temptation))
        + plan.subtle * min(puzzle.kinds_in_play, 2)
        - 1.5 * abs(moves - plan.moves)
        - 4 * abs(mean(deadlocks) - plan.kinds_in_reason)
        # A lesson has one thing to teach, so the rest of it should be plain sailing.
        + (2 if plan.subtle else 12) * (puzzle.odds(puzzle.after(right)))
    )


def cut_shape(layout: Layout, plan: Plan, rng: random.Random) -> Layout:
    """A few of the layout's rows, closed up and worn down from their ends."""
    heights = sorted({y for _, y, _ in layout.slots})
    while True:
        left = rng.choice(layout.slots).x - rng.randrange(ACROSS)
        rows = [
            [x for x, y, z in layout.slots if (y, z) == (height, 0) and 0 <= x - left <= ACROSS - 2]
            for height in sorted(rng.sample(heights, rng.randint(2, DOWN)))
        ]
        while sum(map(len, rows)) > plan.tiles - plan.on_top:
            rng.choices(rows, [len(row) ** 2 for row in rows])[0].pop(rng.choice((0, -1)))
        slots = [(x, 2 * y, 0) for y, row in enumerate(rows) for x in row]
        joints = [(x + 1, y, 1) for x, y, _ in slots if (x + 2, y, 0) in slots]
        if all(rows) and len(slots) + plan.on_top == plan.tiles and len(slots) - len(joints) == len(rows):
            shape = Layout.of(layout.name, slots + rng.sample(joints, plan.on_top))
            if all(is_seen(shape, (1 << plan.tiles) - 1, tile) for tile in range(plan.tiles)):
                return shape


def faces_of(wanted: Stage, tiles: int, rng: random.Random) -> list[str]:
    """No two kinds are of one suit, so that half a face is enough to know it by."""
    kinds = [(rng.choice(suit),) * 4 for suit in (DOTS, BAMBOOS, CHARACTERS, WINDS, ("dr",), ("dg", "dw"))]
    rng.shuffle(kinds)
    if wanted.lesson == "flowers":
        kinds[:0] = FLOWERS, SEASONS
    return [face for kind in kinds for face in kind][:tiles]


def wander(table: Table, faces: list[str], plan: Plan, rng: random.Random) -> Iterator[Board]:
    """Swaps faces, mostly towards one right move among enough wrong ones. Gives each puzzle on the way."""
    rng.shuffle(faces)
    kinds, fault = kind_sets(Board(table.layout, tuple(faces))), 99.0
    for _ in range(SWAPS):
        one, other = rng.sample(range(len(faces)), 2)
        both, allowed = 1 << one | 1 << other, fault + rng.expovariate(2)
        swapped = [kind ^ both if (kind & both).bit_count() == 1 else kind for kind in kinds]
        moves = len(table.moves(table.full, swapped))
        new_fault = abs(moves - plan.moves) / 2 + 2 * (moves < 3)
        if swapped == kinds or new_fault > allowed:
            continue
        right = len(table.right_moves(swapped))
        if (new_fault := new_fault + (right - 1 if right else 1.5)) <= allowed:
            kinds, fault, faces[one], faces[other] = swapped, new_fault, faces[other], faces[one]
            if right == 1 and moves >= 3:
                yield Board(table.layout, tuple(faces))


def find_puzzle(wanted: Stage, rng: random.Random) -> Puzzle:
    plan, found = plan_for(wanted), []
    if wanted.layers:
        old = Puzzle(Table(wanted.layout), wanted.begin().board)
        found += [(value, old)] if (value := worth(old, plan)) else []
    for tried in range(1, 10 * SHAPES):
        table = Table(cut_shape(built_in_layout(wanted.layout_name), plan, rng))
        boards = list(dict.fromkeys(wander(table, faces_of(wanted, plan.tiles, rng), plan, rng)))
        puzzles = (Puzzle(table, board) for board in rng.sample(boards, min(len(boards), WEIGHED)))
        found += [(value, puzzle) for puzzle in puzzles if (value := worth(puzzle, plan))]
        if found and tried >= SHAPES:
            return max(found, key=lambda each: each[0])[1]
    raise SystemExit(f"Stage {wanted.number}: no puzzle suits the plan")


def pictures(board: Board) -> list[str]:
    layout = board.layout
    layers = [[["."] * layout.width for _ in range(layout.height // 2)] for _ in range(layout.layers)]
    for tile in members(board.present):
        x, y, z = layout.slots[tile]
        layers[z][y // 2][x : x + 2] = board.faces[tile]
    return ["".join("".join(row) + "\n" for row in layer) for layer in layers]


def find_deal(wanted: Stage, rng: random.Random) -> tuple[int, str, float]:
    """The grades take a third of the tour each, and careless play wins less and less often."""
    way = (wanted.number - STAGES_A_LAYOUT) / (STAGES - STAGES_A_LAYOUT)
    grade, aim = min(int(way * len(GRADES)), len(GRADES) - 1), 0.8 * 0.01**way
    found = []
    for number in rng.sample(range(grade + 1, 1000, len(GRADES)), DEALS):
        deal = fair_deal(wanted.layout, number)
        share = random_share(structure_of(deal.board.layout, deal.board.present), kinds_of(deal.board.faces))
        found += [(number, deal.grade, share)] * (deal.grade == GRADES[grade])
    return min(found, key=lambda each: abs(each[2] - aim))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stages", metavar="STAGE", type=int, nargs="+")
    parser.add_argument("--seed", default="")
    args = parser.parse_args()
    for wanted in map(stage, args.stages):
        rng = random.Random(f"{wanted.number}{args.seed}")
        found: dict[str, object] = {}
        if wanted.puzzle:
            puzzle = find_puzzle(wanted, rng)
            found["layers"] = pictures(puzzle.board)
            lasts = [puzzle.lasts(puzzle.after(move)) for move in puzzle.wrong]
            about = f"wrong moves last {lasts} more, for reasons of {puzzle.deadlocks()} kinds"
            share = puzzle.odds(puzzle.board.present)
        else:
            found["deal"], about, share = find_deal(wanted, rng)
        print(f"Stage {wanted.number}: {about}; random play wins {share:.0%}", flush=True)
        tables = tomllib.loads(FILE.read_text(encoding="utf-8"))["stage"]
        tables[wanted.number - 1] |= found
        FILE.write_text(HEADING + "\n".join(map(stage_text, tables)), encoding="utf-8")


def stage_text(table: dict[str, object]) -> str:
    text = "[[stage]]\n" + tomli_w.dumps({key: value for key, value in table.items() if key != "layers"})
    if isinstance(layers := table.get("layers"), list):
        text += "layers = [{}]\n".format(", ".join(f'"""\n{layer}"""' for layer in layers))
    return text


if __name__ == "__main__":
    main()
