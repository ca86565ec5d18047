"""What is in focus, for those who follow the screen by ear or through a magnifier."""

from typing import NamedTuple

from textual.geometry import Offset


class InFocus(NamedTuple):
    words: str = ""
    at: Offset | None = None
    """The cell of the screen on which the terminal's own cursor rests."""
    news: tuple[str, ...] = ()
    """What else to say. Each is said only when it has changed."""
