"""Seeded randomness that is the same on every system and in every Python.

Deal numbers rest on this, so its output must never change. It is SplitMix64.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Rng:
    """A stream named by its seeds: `Rng("deal", 7)` and `Rng("shuffle", 7)` are unrelated."""

    def __init__(self, *seeds: int | str) -> None:
        self._state = 0
        for seed in seeds:
            for part in seed.encode() if isinstance(seed, str) else (seed,):
                self._state = self.word() ^ (part & _MASK)

    def word(self) -> int:
        """The next 64 bits."""
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1. The bias, `bound` in 2**64, is too small to matter."""
        return (self.word() * bound) >> 64

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
