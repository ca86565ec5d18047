"""The computer's three strengths."""

from typing import NamedTuple


class Strength(NamedTuple):
    key_seconds: float
    """The mean time from one key to the next."""
    look_seconds: float
    """The extra pause after a shot."""
    think_seconds: float
    """The pause when it needs a new plan: at the start, and after a change or a slip."""
    slips: int
    """In how many shots of a thousand it aims at the row beside the right one."""
    width: int
    """Of the planner's beam."""


STRENGTHS = {
    "easy": Strength(0.5, 1.4, 2.5, 30, 4),
    "normal": Strength(0.35, 0.8, 1.6, 8, 4),
    "hard": Strength(0.25, 0.4, 0.9, 0, 16),
}
