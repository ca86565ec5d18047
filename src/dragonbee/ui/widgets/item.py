"""What a menu offers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from dragonbee.ui.shell.sheet import Response

T = TypeVar("T")


class Item(NamedTuple):
    label: str
    choose: Response | None = None
    value: str = ""
    """Shown on the right."""
    change: Callable[[int], object] | None = None
    """Called with -1 for left and 1 for right. Fire counts as right where there is no `choose`."""
    note: str = ""
    """What the item is for, for a page that explains the one in focus."""
    key: str = ""
    """The action that does the same. Its key is shown after the value."""
    apart: bool = False
    """It begins a group, and has a blank row above it where there is room."""

    @property
    def enabled(self) -> bool:
        return bool(self.choose or self.change)


def cycled(choices: Sequence[T], current: T, step: int) -> T:
    return choices[(choices.index(current) + step) % len(choices)] if current in choices else choices[0]
