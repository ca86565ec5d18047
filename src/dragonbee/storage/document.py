"""The TOML files that only the program writes: saves, hiscores and statistics.

Each ends with an empty `[end]` table, because a TOML file that is cut short is often still valid.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from dragonbee.core.record import Record
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.language import dated, tr
from dragonbee.storage.files import FORMAT, NewerError, check_format, parse_toml, read_text
from dragonbee.text import quoted

# Any time zone can show these.
_EARLIEST, _LATEST = datetime(1, 1, 3, tzinfo=UTC), datetime(9999, 12, 29, tzinfo=UTC)


class UnknownGameError(NewerError):
    def __init__(self, name: str, record: Record) -> None:
        super().__init__(f"its game, {quoted(name)}, needs a newer Dragonbee")
        self.record = record


def game_of(record: Record, kinds: Collection[str]) -> str:
    """The kind of game that a save, an entry or a day is of."""
    name = record.text("game").strip().lower()
    if name not in kinds and re.fullmatch(r"\w+", name):
        raise UnknownGameError(name, record)
    return record.choice("game", kinds)


def document_text(comment: str, table: Mapping[str, object]) -> str:
    import tomli_w

    return f"# {comment}\n{tomli_w.dumps({'format': FORMAT, **table, 'end': {}}, multiline_strings=True)}"


def read_document(path: Path) -> Record:
    with blaming(path):
        return document_in(read_text(path))


def document_in(text: str) -> Record:
    if not text.strip():
        raise DragonbeeError(tr("the file is empty"))
    record = Record(parse_toml(text))
    check_format(record)
    if "end" not in record:
        raise DragonbeeError("cut short: its last line, [end], is missing")
    return record


@contextmanager
def sparing(faults: list[DragonbeeError]) -> Iterator[None]:
    """A fault in one part of a file is noted, and costs only that part."""
    try:
        yield
    except DragonbeeError as fault:
        faults.append(fault)


def refuse_if_all_bad(faults: list[DragonbeeError], sound: object) -> None:
    """A file with no sound part is damaged. A newer release's parts are sound."""
    if faults and not sound and not any(isinstance(fault, UnknownGameError) for fault in faults):
        raise faults[0]


def with_parts(text: str, old: Record, parts: list[Record]) -> str:
    """Puts back what a newer release wrote: these items of the old file's lists, and its other keys."""
    table = parse_toml(text)
    for key, value in old.values.items():
        items = [item for item in value if type(item) is dict] if type(value) is list else []
        if foreign := [item for item in items if any(Record(item).values == part.values for part in parts)]:
            table[key] = [*table.get(key, ()), *foreign]
        else:
            table.setdefault(key, value)
    del table["end"]
    return document_text(text.partition("\n")[0].removeprefix("# "), table)


def moment(record: Record, key: str) -> datetime:
    """A date and time, taken as UTC if it names no zone. Any will do, since the clock may have been wrong."""
    value = record.values.get(key)
    if not isinstance(value, datetime):
        raise record.error(key, "must be a date and time")
    return min(max(value if value.tzinfo else value.replace(tzinfo=UTC), _EARLIEST), _LATEST).astimezone(UTC)


def local(when: datetime) -> datetime:
    """In the player's own time zone, for the years in which the system knows it."""
    with suppress(OSError, OverflowError, ValueError):
        return when.astimezone()
    return when


def date_text(when: datetime) -> str:
    return f"{day_text(when)} {local(when):%H:%M}"


def day_text(when: datetime) -> str:
    """In figures, with no space."""
    return "".join(dated(local(when).date(), "%Y-%m-%d", "yMd").split())
