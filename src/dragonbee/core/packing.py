"""Small numbers packed into one large one, each in just the room that its range needs."""

from collections.abc import Sequence
from typing import TypeVar

from dragonbee.errors import DragonbeeError
from dragonbee.language import tr

T = TypeVar("T")

_BASE = 32
"""An open-ended number is written in this base, and each digit says whether another follows."""


def tenths(seconds: float) -> int:
    """Rounded down, so that a clock shows the same second."""
    return round(seconds * 100) // 10


class Packer:
    def __init__(self) -> None:
        self._digits: list[tuple[int, int]] = []

    def pick(self, chosen: T, among: Sequence[T]) -> None:
        self._digits.append((among.index(chosen), len(among)))

    def flags(self, *flags: bool) -> None:
        self._digits += ((flag, 2) for flag in flags)

    def number(self, number: int) -> None:
        more = True
        while more:
            number, digit = divmod(number, _BASE)
            more = number > 0
            self._digits += (digit, _BASE), (more, 2)

    def text(self, text: str) -> None:
        self.number(len(data := text.encode()))
        self._digits += ((byte, 256) for byte in data)

    def __bytes__(self) -> bytes:
        # The leading 1 marks the end.
        whole = 1
        for digit, base in reversed(self._digits):
            whole = whole * base + digit
        return whole.to_bytes((whole.bit_length() + 7) // 8)


class Unpacker:
    """Reads what a `Packer` wrote, by the same calls in the same order."""

    def __init__(self, data: bytes) -> None:
        self._rest = int.from_bytes(data)

    @property
    def exhausted(self) -> bool:
        return self._rest == 1

    def pick(self, among: Sequence[T]) -> T:
        self._rest, index = divmod(self._rest, len(among))
        if not self._rest:
            raise DragonbeeError(tr("it ends before the game does"))
        return among[index]

    def flags(self, count: int) -> list[bool]:
        return [self.pick((False, True)) for _ in range(count)]

    def number(self, what: str, high: int, low: int = 0) -> int:
        number, weight, more = 0, 1, True
        while more:
            number += weight * self.pick(range(_BASE))
            weight, more = weight * _BASE, self.pick((False, True))
        if not low <= number <= high:
            # Translators: {what} is a part of a race code, such as "the deal".
            raise DragonbeeError(tr("{what} is out of range", what=what))
        return number

    def text(self, what: str) -> str:
        length = self.number(tr("the length of {what}", what=what), 255)
        return bytes(self.pick(range(256)) for _ in range(length)).decode(errors="replace")
