"""The TOML files that only the program writes: saves, hiscores and statistics.

Each ends with an empty `[end]` table, because a TOML file that is cut short is often still valid.
A save is written after every move, and `tomli-w` takes several times as long over one.
"""

import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path

from dragonbee.errors import DragonbeeError, blaming
from dragonbee.play.record import Record
from dragonbee.storage.files import FORMAT, check_format, parse_toml, read_text

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_NEEDS_ESCAPE = re.compile(r'["\\\x00-\x1f\x7f]')
_BREAKS_BLOCK = re.compile(r"['\x00-\x09\x0b-\x1f\x7f]")
_INLINE_ITEMS = 8
_EARLIEST, _LATEST = 1971, 2999


def document_text(comment: str, table: Mapping[str, object]) -> str:
    return "\n".join((f"# {comment}", *_lines({"format": FORMAT, **table}, ""), "", "[end]", ""))


def read_document(path: Path) -> Record:
    with blaming(path):
        text = read_text(path)
        if not text.strip():
            raise DragonbeeError("the file is empty")
        record = Record(parse_toml(text))
        check_format(record)
        if "end" not in record:
            raise DragonbeeError("cut short: its last line, [end], is missing")
        return record


def moment(record: Record, key: str) -> datetime:
    """A date and time, taken as UTC if it names no zone."""
    value = record.values.get(key)
    if not isinstance(value, datetime) or not _EARLIEST <= value.year <= _LATEST:
        raise record.error(key, f"must be a date and time, in a year from {_EARLIEST} to {_LATEST}")
    return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)


def date_text(when: datetime) -> str:
    """In the player's own time zone."""
    return f"{when.astimezone():%Y-%m-%d %H:%M}"


def _lines(table: Mapping[str, object], prefix: str) -> Iterator[str]:
    sections: list[tuple[str, str, Mapping[str, object]]] = []
    for key, value in table.items():
        path = prefix + _key(key)
        if isinstance(value, dict):
            sections.append((f"[{path}]", path, value))
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            sections += [(f"[[{path}]]", path, item) for item in value]
        else:
            yield f"{_key(key)} = {_value(value)}"
    for header, path, section in sections:
        yield ""
        yield header
        yield from _lines(section, f"{path}.")


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _string(key)


def _value(value: object) -> str:
    if isinstance(value, str):
        return f"'''\n{value}'''" if "\n" in value and not _BREAKS_BLOCK.search(value) else _string(value)
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | float):
        return repr(value)
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds").replace("+00:00", "Z")
    if isinstance(value, list | tuple):
        items = [_value(item) for item in value]
        return f"[{', '.join(items)}]" if len(items) <= _INLINE_ITEMS else "[\n" + ",\n".join(items) + ",\n]"
    raise TypeError(f"TOML has no form for {value!r}")


def _string(text: str) -> str:
    def escape(found: re.Match[str]) -> str:
        return f"\\{found[0]}" if found[0] in '"\\' else f"\\u{ord(found[0]):04x}"

    return f'"{_NEEDS_ESCAPE.sub(escape, text)}"'
