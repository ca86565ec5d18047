"""Arranges faces so that the board can be won. Deal numbers rest on this, so it must never change.

A plain shuffle makes a much harder game than a built board, so building is the last resort.
"""

from collections.abc import Sequence
from typing import NamedTuple

from dragonbee.core.rng import Rng
from dragonbee.dragon.board import Pair
from dragonbee.dragon.solver.building import build
from dragonbee.dragon.solver.short_search import Trial
from dragonbee.dragon.solver.solution import Stop, never
from dragonbee.dragon.solver.structure import Structure, kinds_of
from dragonbee.dragon.tiles import Face

# A step is one tile in one game of a trial.
_STEPS_FOR_A_SHUFFLE = 150 * 144
_STEPS_IN_ALL = 900 * 144
_GAMES_TO_SHUFFLE = 5
"""What shuffling and setting up a trial are charged, in games."""
_FEWEST_TILES_CHARGED = 36


class Arrangement(NamedTuple):
    faces: tuple[Face, ...]
    line: list[Pair]
    steps: int


def arrange(structure: Structure, faces: Sequence[Face], rng: Rng, stop: Stop = never) -> Arrangement:
    """The same faces in the same slots, in a new order. Raises if the shape cannot be cleared."""
    steps_a_game = max(len(structure.tiles), _FEWEST_TILES_CHARGED)
    shuffled, steps = list(faces), 0
    while steps < _STEPS_IN_ALL and not stop():
        for tile, source in zip(structure.tiles, rng.shuffled(structure.tiles), strict=True):
            shuffled[tile] = faces[source]
        trial = Trial(structure, kinds_of(shuffled), rng)
        line = trial.win(_STEPS_FOR_A_SHUFFLE // steps_a_game)
        steps += (_GAMES_TO_SHUFFLE + trial.games) * steps_a_game
        if line is not None:
            return Arrangement(tuple(shuffled), line, steps)
    return Arrangement(*build(structure, faces, rng), steps)
