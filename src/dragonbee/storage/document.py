"""The TOML files that only the program writes: saves, hiscores and statistics.

Each ends with an empty `[end]` table, because a TOML file that is cut short is often still valid.
"""

from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path

from dragonbee.errors import DragonbeeError, blaming
from dragonbee.play.record import Record
from dragonbee.storage.files import FORMAT, check_format, parse_toml, read_text

_EARLIEST, _LATEST = 1971, 2999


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


def moment(record: Record, key: str) -> datetime:
    """A date and time, taken as UTC if it names no zone."""
    value = record.values.get(key)
    if not isinstance(value, datetime) or not _EARLIEST <= value.year <= _LATEST:
        raise record.error(key, f"must be a date and time, in a year from {_EARLIEST} to {_LATEST}")
    return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)


def date_text(when: datetime) -> str:
    """In the player's own time zone."""
    return f"{when.astimezone():%Y-%m-%d %H:%M}"
