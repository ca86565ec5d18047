"""All that can come from a terminal."""

from typing import Literal, NamedTuple


class Key(NamedTuple):
    name: str
    """A character, or a name such as `left`, after any modifiers: `ctrl+c`."""
    text: str = ""
    """What it types."""


class Mouse(NamedTuple):
    kind: Literal["press", "release", "move", "wheel"]
    x: int
    y: int
    button: int = 0
    """1 is the left and 0 is none. The wheel's are 1 to 4: up, down, left and right."""
    shift: bool = False
    """This and `ctrl` are told only of the wheel."""
    ctrl: bool = False


class Paste(NamedTuple):
    text: str


class Focus(NamedTuple):
    gained: bool


class Reply(NamedTuple):
    """Any whole sequence that is none of the others."""

    text: str
    """Without the Esc that opens it, or a string's terminator."""


Event = Key | Mouse | Paste | Focus | Reply
