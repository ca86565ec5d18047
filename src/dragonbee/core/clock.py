"""Time played. The caller says what time it is, so nothing here reads a real clock."""

from typing import NamedTuple

MAX_SECONDS = 999_999_999
"""The longest time that a file may hold."""


class Clock(NamedTuple):
    banked: float = 0.0
    since: float | None = None
    """When it was last started, or None while it is stopped."""

    @property
    def running(self) -> bool:
        return self.since is not None

    def seconds(self, now: float) -> float:
        return self.banked if self.since is None else self.banked + now - self.since

    def started(self, now: float) -> "Clock":
        return self if self.running else Clock(self.banked, now)

    def stopped(self, now: float) -> "Clock":
        return Clock(self.seconds(now))


def time_text(seconds: float, penalty: int) -> str:
    """`0:42`, or `0:42 +1:30` with a penalty."""
    return f"{clock_text(seconds)} {penalty_text(penalty)}".rstrip()


def penalty_text(seconds: int) -> str:
    return f"+{clock_text(seconds)}" if seconds else ""


def clock_text(seconds: float) -> str:
    """`0:42`, `12:05` or `1:02:03`."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
