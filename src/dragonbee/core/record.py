"""Typed reading of a parsed TOML table, with errors that name the key."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

from dragonbee.errors import DragonbeeError
from dragonbee.text import plain, quoted

T = TypeVar("T")

_TYPE_NAMES: dict[type, str] = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    list: "a list",
    dict: "a table",
}


class Record:
    """A table whose keys ignore case. A getter without a default insists on its key."""

    def __init__(self, table: Mapping[str, object], path: str = "") -> None:
        self.values = {key.lower(): value for key, value in table.items()}
        self._path = path

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def error(self, key: str, cause: str) -> DragonbeeError:
        return DragonbeeError(f"{quoted(self._path + key)} {cause}")

    def flag(self, key: str, default: bool | None = False) -> bool:
        return self._get(key, bool, default)

    def integer(self, key: str, low: int, high: int, default: int | None = None) -> int:
        value = self._get(key, int, default)
        if not low <= value <= high:
            raise self.error(key, f"must be from {low} to {high}")
        return value

    def number(self, key: str, low: float, high: float, default: float | None = None) -> float:
        value = self.values.get(key)
        number = value if type(value) is int else self._get(key, float, default)
        if not low <= number <= high:
            raise self.error(key, f"must be from {low:g} to {high:g}")
        return float(number)

    def text(self, key: str, default: str | None = None) -> str:
        """The text as it stands. Use `name` for anything that will be shown."""
        return self._get(key, str, default)

    def name(self, key: str, limit: int, default: str | None = None) -> str:
        return plain(self.text(key, default), limit)

    def choice(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        value = self.text(key, default).strip().lower()
        if value not in choices and value != default:
            raise self.error(key, f"must be one of {', '.join(choices)}, not {quoted(value)}")
        return value

    def list_of(self, key: str, kind: type[T], default: list[T] | None = None) -> list[T]:
        items = self._get(key, list, default)
        for number, item in enumerate(items, 1):
            if type(item) is not kind:
                raise self.error(key, f"item {number} must be {_TYPE_NAMES[kind]}")
        return items

    def table(self, key: str, required: bool = True) -> "Record":
        return Record(self._get(key, dict, None if required else {}), f"{self._path}{key}.")

    def tables(self, key: str) -> list["Record"]:
        items = self.list_of(key, dict, [])
        return [Record(item, f"{self._path}{key}[{number}].") for number, item in enumerate(items, 1)]

    def _get(self, key: str, kind: type[T], default: T | None) -> T:
        value = self.values.get(key, default)
        if value is None:
            raise self.error(key, "is missing")
        if type(value) is not kind:
            raise self.error(key, f"must be {_TYPE_NAMES[kind]}")
        return value


def in_lines(words: Sequence[str], across: int) -> str:
    """A long list as one value that a person can still read. `str.split` gives it back."""
    return "".join(" ".join(words[at : at + across]) + "\n" for at in range(0, len(words), across))
