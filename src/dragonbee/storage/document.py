"""The TOML files that only the program writes: saves, hiscores and statistics.

Each ends with an empty `[end]` table, because a TOML file that is cut short is often still valid.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from dragonbee.core.record import Record
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.storage.files import FORMAT, check_format, parse_toml, read_text

# Any time zone can show these.
_EARLIEST, _LATEST = datetime(1, 1, 3, tzinfo=UTC), datetime(9999, 12, 29, tzinfo=UTC)


def document_text(comment: str, table: Mapping[str, object]) -> str:
    import tomli_w

    return f"# {comment}\n{tomli_w.dumps({'format': FORMAT, **table, 'end': {}}, multiline_strings=True)}"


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


@contextmanager
def sparing(faults: list[DragonbeeError]) -> Iterator[None]:
    """A fault in one part of a file is noted, and costs only that part."""
    try:
        yield
    except DragonbeeError as fault:
        faults.append(fault)


def moment(record: Record, key: str) -> datetime:
    """A date and time, taken as UTC if it names no zone. Any will do, since the clock may have been wrong."""
    value = record.values.get(key)
    if not isinstance(value, datetime):
        raise record.error(key, "must be a date and time")
    return min(max(value if value.tzinfo else value.replace(tzinfo=UTC), _EARLIEST), _LATEST).astimezone(UTC)


def date_text(when: datetime) -> str:
    """In the player's own time zone, for the years in which the system knows it."""
    with suppress(OSError, OverflowError, ValueError):
        when = when.astimezone()
    return f"{when:%Y-%m-%d %H:%M}"
