"""Tells input that the player meant from input that was already on its way."""

from textual import events

from dragonbee.core.actions import ACTIONS

QUIET_SECONDS = 0.5
DOUBLE_CLICK_SECONDS = 0.4
REFOCUS_SECONDS = 0.25
"""A click this soon after the window gets the keyboard back is the one that brought it."""
ALL_BUT_BACK = frozenset({*ACTIONS, None}) - {"back"}
"""What a page is wary of when the player may still be typing labels."""


class Guard:
    """Keeps play out of a new dialog until whoever did not ask for it has stopped for a moment."""

    def __init__(self, opened: float, opener: int | None, unasked: bool) -> None:
        """`opener` is a joystick's number, or None for the keys and mouse."""
        self._last, self.opener, self.unasked = opened, opener, unasked
        self._up = True

    def stops(self, source: int | None, moment: float) -> bool:
        if not self._up or (source == self.opener and not self.unasked):
            return False
        self._up = moment - self._last < QUIET_SECONDS
        self._last = max(moment, self._last)
        return self._up

    def lower(self, source: int | None) -> None:
        """A player has shown that they have seen the dialog. Whoever asked for it speaks for nobody else."""
        self._up &= source == self.opener and not self.unasked


class DoubleClicks:
    def __init__(self) -> None:
        self._first: events.MouseDown | None = None

    def is_second_half(self, click: events.MouseDown) -> bool:
        first, self._first = self._first, click
        if first and first.offset == click.offset and click.time - first.time < DOUBLE_CLICK_SECONDS:
            self._first = None
        return self._first is None

    def interrupt(self) -> None:
        self._first = None
