"""A game's attempt at one board, and the two marks that can spoil it."""

import hashlib
from collections.abc import Collection, Iterable
from typing import NamedTuple

# Translators: of a win, which had no help and was the first try at its board.
from dragonbee.language import later

CLEAN = later("clean")
# Translators: of a win on a board that had been played before.
REPEATED = later("repeated")
# Translators: of a win that had help.
HELPED = later("helped")
REPEATED_AND_HELPED = later("repeated and helped")
MARKS = REPEATED, HELPED


class Attempt(NamedTuple):
    board: str
    """From `fingerprint`: the same for the same tiles, whatever number, save or kind of game they come in."""
    touched: bool
    finished: bool
    repeated: bool = False
    helped: bool = False
    former_names: tuple[tuple[str, str], ...] = ()
    """The tables' keys, and the names in them, by which the statistics of 1.0 and 1.1 knew the board."""


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(" ".join(map(str, parts)).encode()).hexdigest()[:16]


def marks_of(attempts: Iterable[Attempt]) -> tuple[str, ...]:
    """A mark on any of a game's boards marks the game."""
    attempts = list(attempts)
    return tuple(mark for mark in MARKS if any(getattr(attempt, mark) for attempt in attempts))


def standing_of(marks: Collection[str]) -> str:
    """`clean`, `repeated`, `helped` or `repeated and helped`, in English. Shown through `tr`."""
    if REPEATED in marks:
        return REPEATED_AND_HELPED if HELPED in marks else REPEATED
    return HELPED if HELPED in marks else CLEAN
