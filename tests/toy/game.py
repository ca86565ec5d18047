from typing import NamedTuple


class Countdown(NamedTuple):
    number: int
    left: int
    kind = "countdown"

    @property
    def finished(self):
        return not self.left
