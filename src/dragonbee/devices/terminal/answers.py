"""What the terminal has said of itself."""

from typing import NamedTuple


class Answers(NamedTuple):
    """Each default means that there was no answer."""

    kitty: bool = False
    """It accepts kitty's graphics protocol."""
    sixel: bool = False
    cell: tuple[int, int] | None = None
    """A cell's width and height in pixels."""
    sixel_colours: int | None = None
    name: str = ""
    wide_ambiguous: bool = False
    """Lines, blocks or shapes take two cells each, as is common in East Asia."""
