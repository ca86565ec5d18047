"""Times and checks Dragon's solver and dealing. All times are process CPU time.

    python benchmarks/solver.py shuffles  the share of plain shuffles that cannot be won, beside de Bondt's
    python benchmarks/solver.py dealing   numbered deals, and how often random play wins them
    python benchmarks/solver.py corpus    the 800 positions with known verdicts
    python benchmarks/solver.py fresh     500 new shuffles and 300 new positions after random play

The last two need the reference solver and the corpus, which are outside the repository, in ../shared.
"""

import argparse
import resource
import runpy
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from dragonbee.core.rng import Rng
from dragonbee.dragon.board import Board
from dragonbee.dragon.dealing import deal, deal_of_grade
from dragonbee.dragon.game import GRADES
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.solver.solve import solve
from dragonbee.dragon.tiles import faces_for

OUTSIDE = Path(__file__).resolve().parents[2] / "shared"
SECONDS_A_POSITION = 120
TARGET_RATIO = 1 / 3
TARGET_MEGABYTES = 100
TARGET_RANDOM_WINS = 0.15
PUBLISHED_UNSOLVABLE = 0.0295
"""Michiel de Bondt, "Solving Mahjong Solitaire boards with peeking"."""

FIRST_DEAL = """
import time, dragonbee.dragon.game
began = time.process_time()
from dragonbee.dragon.dealing import deal
deal(dragonbee.dragon.layout.DRAGON, {number})
print(time.process_time() - began)
"""


def timed(function, *args, **options):
    began = time.process_time()
    return function(*args, **options), time.process_time() - began


def summary(seconds):
    ordered = sorted(seconds)
    marks = {"median": len(ordered) // 2, "99th percentile": len(ordered) * 99 // 100, "worst": -1}
    return ", ".join(f"{name} {ordered[at] * 1000:.1f} ms" for name, at in marks.items())


def random_game(board, rng):
    boards = [board]
    while boards[-1].pairs:
        boards.append(boards[-1].without(*rng.choice(boards[-1].pairs)))
    return boards


def corpus():
    for name in ("deals", "midgames"):
        for line in (OUTSIDE / f"data/dragon-{name}.txt").read_text().splitlines():
            verdict, position = line.split(maxsplit=1)
            yield Board.parse(DRAGON, position), verdict


def fresh(seed):
    rng = Rng("benchmark", seed)
    for number in range(800):
        board = Board(DRAGON, tuple(rng.shuffled(faces_for(144))))
        if number >= 500:
            board = rng.choice(random_game(board, rng)[5:-1] or [board])
        yield board, None


def compare(positions):
    """The two take turns, position by position, so that a busy machine slows both alike."""
    if not OUTSIDE.exists():
        sys.exit(f"needs {OUTSIDE}, which is not part of the repository")
    reference = runpy.run_path(str(OUTSIDE / "tools/dragon_baseline.py"))
    referee = reference["Board"]()
    ours, theirs, verdicts = [], [], Counter()
    for board, known in positions:
        (verdict, moves), seconds = timed(solve, board)
        ours.append(seconds)
        other, seconds = timed(
            lambda b: reference["Search"](referee, b.faces).verdict(SECONDS_A_POSITION), board
        )
        theirs.append(seconds)
        right = referee.wins(board.faces, moves) if verdict == "solvable" else verdict == (known or other)
        verdicts[verdict if right and known in (None, verdict) else "NOT CONFIRMED"] += 1
    ratio = sum(ours) / sum(theirs)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        2**20 if sys.platform == "darwin" else 1024
    )
    print(dict(verdicts))
    print(f"solver     {sum(ours):6.1f} s: {summary(ours)}")
    print(f"reference  {sum(theirs):6.1f} s: {summary(theirs)}")
    print(
        f"ratio {ratio:.3f} (target {TARGET_RATIO:.3f}), peak {megabytes:.0f} MB (target {TARGET_MEGABYTES})"
    )
    return "NOT CONFIRMED" not in verdicts and ratio <= TARGET_RATIO and megabytes < TARGET_MEGABYTES


def clears(board, moves):
    for pair in moves:
        if tuple(sorted(pair)) not in board.pairs:
            return False
        board = board.without(*pair)
    return not board.present


def shuffles(seed, count):
    """Each win is replayed through the rules. The losses can only be checked by their number."""
    rng, seconds, verdicts = Rng("plain shuffles", seed), [], Counter()
    for _ in range(count):
        board = Board(DRAGON, tuple(rng.shuffled(faces_for(144))))
        (verdict, moves), taken = timed(solve, board)
        seconds.append(taken)
        verdicts[verdict if verdict != "solvable" or clears(board, moves) else "NOT CONFIRMED"] += 1
    share = verdicts["unsolvable"] / count
    margin = 1.96 * (PUBLISHED_UNSOLVABLE * (1 - PUBLISHED_UNSOLVABLE) / count) ** 0.5
    print(f"{dict(verdicts)} in {sum(seconds):.1f} s: {summary(seconds)}")
    print(f"{share:.2%} cannot be won (published {PUBLISHED_UNSOLVABLE:.2%}, 95% margin {margin:.2%})")
    return verdicts.keys() <= {"solvable", "unsolvable"} and abs(share - PUBLISHED_UNSOLVABLE) <= margin


def dealing():
    deals, seconds = zip(*(timed(deal, DRAGON, number) for number in range(1, 201)), strict=True)
    print(f"deal and grade: {summary(seconds)}")
    scripts = (FIRST_DEAL.format(number=number) for number in range(1, 22))
    cold = [float(subprocess.check_output([sys.executable, "-c", script])) for script in scripts]
    print(f"the same in a new process, with imports: {summary(cold)}")
    rng = Rng("random play")
    shares = [
        statistics.mean(not random_game(one.board, rng)[-1].present for _ in range(25)) for one in deals
    ]
    for grade in GRADES:
        graded = [share for share, one in zip(shares, deals, strict=True) if one.grade == grade]
        finding = [timed(deal_of_grade, DRAGON, grade, 1000 * start)[1] for start in range(1, 21)]
        print(f"{grade}: {len(graded)} deals, random play wins {statistics.mean(graded):.1%}")
        print(f"  finding one: {summary(finding)}")
    print(f"random play wins {statistics.mean(shares):.1%} in all (target {TARGET_RANDOM_WINS:.0%})")
    return statistics.mean(shares) < TARGET_RANDOM_WINS


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parts = {
        "shuffles": lambda: shuffles(args.seed, args.count),
        "dealing": dealing,
        "corpus": lambda: compare(corpus()),
        "fresh": lambda: compare(fresh(args.seed)),
    }
    parser.add_argument("what", nargs="?", choices=parts, default="shuffles")
    parser.add_argument("--seed", type=int, default=1, help="names the new positions")
    parser.add_argument("--count", type=int, default=6000, help="of shuffles")
    args = parser.parse_args()
    sys.exit(0 if parts[args.what]() else 1)
