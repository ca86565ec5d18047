"""What a search answers."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from dragonbee.dragon.board import Pair

Line = tuple[Pair, ...]
Stop = Callable[[], bool]
Verdict = Literal["solvable", "unsolvable", "unknown"]


class Solution(NamedTuple):
    verdict: Verdict
    moves: Line = ()
    """A winning line, if the verdict is "solvable". Each pair has its lower slot first."""


UNSOLVABLE = Solution("unsolvable")
UNKNOWN = Solution("unknown")


def never() -> bool:
    return False
