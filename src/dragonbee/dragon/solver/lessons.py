"""The choices in a position, and what the search learns about them: clause learning, as in a SAT solver.

Once every tile has its partner the order of play does not matter, because a removal never blocks anything.
A *pairing* is one such choice. A set of pairings is an integer with one bit for each.

A *lesson* is a set of pairings of which every win uses at least one. Choosing a pairing rules out its
rivals. A lesson is *broken* when all of its pairings are ruled out.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from dragonbee.dragon.board import Pair
from dragonbee.dragon.layout import members
from dragonbee.dragon.solver.structure import Tiles

_FADING = 1.05


class Rivals(dict[int, int]):
    """For each pairing, the set of others that want one of its tiles. Lazy, for the sake of large kinds."""

    def __init__(self, pairs: list[tuple[Pair, ...]], options: list[int]) -> None:
        self._pairs, self._options = pairs, options

    def __missing__(self, pairing: int) -> int:
        first, second = self._pairs[pairing][0]
        rivals = self[pairing] = (self._options[first] | self._options[second]) ^ 1 << pairing
        return rivals


class Pairings:
    def __init__(self, kinds: Sequence[Tiles], covers: Sequence[int]) -> None:
        self.pairs: list[tuple[Pair, ...]] = []
        """For each pairing, its pair; or two, because the first pair of a four settles the second."""
        self.partners: list[list[tuple[int, int]]] = [[] for _ in covers]
        """For each tile, the others of its kind, each with the pairing that joins them."""
        self.options = [0] * len(covers)
        """For each tile, the set of its pairings."""
        for tiles in kinds:
            base = len(self.pairs)
            # A tile can never leave with one that lies on it.
            self.pairs += (way for way in _ways(tiles) if not any(covers[a] >> b & 1 for a, b in way))
            for pairing in range(base, len(self.pairs)):
                for first, second in self.pairs[pairing]:
                    self.partners[first].append((second, pairing))
                    self.partners[second].append((first, pairing))
                    self.options[first] |= 1 << pairing
                    self.options[second] |= 1 << pairing
        self.rivals = Rivals(self.pairs, self.options)


def _ways(tiles: Tiles) -> list[tuple[Pair, ...]]:
    if len(tiles) != 4:
        return [(pair,) for pair in combinations(tiles, 2)]
    a, b, c, d = tiles
    return [((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))]


class Lessons:
    def __init__(self, pairings: Pairings) -> None:
        self.allowed = (1 << len(pairings.pairs)) - 1
        """The pairings that are not ruled out."""
        self.trail: list[tuple[int, int]] = []
        """Each set that was ruled out, in order, with the set whose ruling out forced it."""
        self._choices: list[tuple[int, int]] = []
        """The length of the trail, and what was allowed, before each choice that stands."""
        self._rivals = pairings.rivals
        self._containing: defaultdict[int, list[int]] = defaultdict(list)
        self._activity: defaultdict[int, float] = defaultdict(float)
        self._increment = 1.0

    def choose(self, pairing: int) -> int | None:
        """Rules out the rivals of an allowed pairing, and all that follows. Gives a lesson if one breaks."""
        if not (rivals := self._rivals[pairing] & self.allowed):
            return None
        self._choices.append((len(self.trail), self.allowed))
        return self._rule_out(rivals, 0)

    def learn(self, broken: int | None) -> bool:
        """Takes back choices until nothing is broken. False if no choice is to blame, so the game is lost."""
        while broken is not None:
            self._take_back_to(broken)
            if not self._choices:
                return False
            lesson, older = self._trace(broken)
            self._take_back_to(older)
            self.remember(lesson)
            excluded = self.allowed
            for pairing in members(lesson ^ older):
                excluded &= self._rivals[pairing]
            broken = self._rule_out(excluded, older)
        return True

    def remember(self, lesson: int) -> None:
        for pairing in members(lesson):
            self._containing[pairing].append(lesson)
            self._activity[pairing] += self._increment
        self._increment *= _FADING

    def restart(self) -> None:
        """Takes back every choice, and keeps the lessons."""
        self._take_back_to(0)
        for pairing in self._activity:
            self._activity[pairing] /= self._increment
        self._increment = 1.0

    def most_active(self, count: int) -> list[int]:
        """The pairings that recent lessons name most."""
        open_ = (p for p in self._activity if self.allowed >> p & 1 and self._rivals[p] & self.allowed)
        return sorted(open_, key=self._activity.__getitem__, reverse=True)[:count]

    def _take_back_to(self, ruled_out: int) -> None:
        """Takes back the latest choices for as long as all of this set stays ruled out."""
        while self._choices and not ruled_out & self._choices[-1][1]:
            length, self.allowed = self._choices.pop()
            del self.trail[length:]

    def _trace(self, broken: int) -> tuple[int, int]:
        """Replaces effects by their causes until just one step since the last choice is to blame.

        Gives that new lesson, and the part of it that was ruled out before the last choice.
        """
        recent = self._choices[-1][1]
        for ruled_out, cause in reversed(self.trail):
            if broken & ruled_out:
                if not broken & recent & ~ruled_out:
                    break
                broken = broken & ~ruled_out | cause
        return broken, broken & ~recent

    def _rule_out(self, pairings: int, cause: int) -> int | None:
        rivals, trail = self._rivals, self.trail
        allowed = self.allowed ^ pairings
        trail.append((pairings, cause))
        while pairings:
            pairing = pairings.bit_length() - 1
            pairings ^= 1 << pairing
            for lesson in self._containing.get(pairing, ()):
                alive = lesson & allowed
                if alive.bit_count() > 2:
                    continue
                if not alive:
                    self.allowed = allowed
                    return lesson
                # One of these two is used, so whatever is a rival of both is not.
                excluded = (
                    rivals[alive.bit_length() - 1] & rivals[(alive & -alive).bit_length() - 1] & allowed
                )
                if excluded:
                    allowed ^= excluded
                    pairings |= excluded
                    trail.append((excluded, lesson ^ alive))
        self.allowed = allowed
        return None
