"""The files of the hiscore tables."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

from dragonbee.core.attempt import HELPED, MARKS
from dragonbee.core.clock import MAX_SECONDS
from dragonbee.core.deal_numbers import MAX_DEAL
from dragonbee.core.game import GameRecords
from dragonbee.core.kind import Kinds
from dragonbee.core.ranking import MAX_SCORE, Entries, Entry, Table, player_name
from dragonbee.core.record import Record
from dragonbee.errors import DragonbeeError
from dragonbee.storage.document import document_text, game_of, moment, refuse_if_all_bad, sparing
from dragonbee.storage.files import parse_toml, read_text
from dragonbee.storage.table_folder import Contents

_FORMER_HELPS = {"hinted", "coached", "undone"}
"""The marks that 1.0 and 1.1 had for help."""


def parse_hiscores(kinds: Kinds, record: Record, faults: list[DragonbeeError]) -> Entries:
    reader_for = cache(lambda kind: kinds[kind].records.entry_reader(record))
    entries = []
    for item in record.tables("entry"):
        with sparing(faults):
            kind = game_of(item, kinds)
            entries.append(_parse_entry(item, kinds[kind].records, reader_for(kind)))
    refuse_if_all_bad(faults, entries)
    return tuple(entries)


def table_in(path: Path, kinds: Kinds) -> Table | None:
    """Which table a file holds, from its last entry alone. None if that does not tell."""
    try:
        top, heading, last = read_text(path).rpartition("\n[[entry]]\n")
        entries = parse_hiscores(kinds, Record(parse_toml(heading + last)), []) if top else ()
    except DragonbeeError:
        return None
    return entries[0].table if entries else None


def hiscores_text(kinds: Kinds, entries: Entries) -> str:
    stored = [_entry_record(entry, kinds[entry.table.kind].records) for entry in entries]
    table: dict[str, object] = {"entry": stored} if entries else {}
    for kind in kinds:
        if own := [entry for entry in entries if entry.table.kind == kind]:
            table |= kinds[kind].records.common_record(own)
    return document_text("Dragonbee's hiscores.", table)


def _by_table(entries: Entries) -> dict[str, Entries]:
    tables: dict[str, Entries] = {}
    for entry in entries:
        tables[entry.table.key] = (*tables.get(entry.table.key, ()), entry)
    return tables


def _merged(old: Entries, own: Entries) -> Entries:
    return tuple({entry.id: entry for entry in (*old, *own)}.values())


def hiscore_contents(kinds: Kinds) -> Contents[Entries]:
    return Contents(partial(parse_hiscores, kinds), partial(hiscores_text, kinds), _by_table, _merged)


def _entry_record(entry: Entry, records: GameRecords[Any]) -> dict[str, object]:
    record: dict[str, object] = {"game": entry.table.kind, "name": entry.name, "id": entry.id}
    record |= {"date": entry.date, "seconds": entry.seconds, "marks": (*entry.marks, *entry.variants)}
    record |= {**records.entry_record(entry), "deal": entry.number}
    record |= {"figures": dict(entry.figures)} if entry.figures else {}
    return record | {"score": entry.score} if entry.table.scored else record


def _parse_entry(
    record: Record, records: GameRecords[Any], read_own_keys: Callable[[Record], tuple[Table, Any]]
) -> Entry:
    table, deal = read_own_keys(record)
    marks = {mark.strip().lower() for mark in record.list_of("marks", str, [])}
    marks |= {HELPED} if marks & _FORMER_HELPS else set()
    figures = record.table("figures", required=False)
    return Entry(
        record.name("id", 32).lower(),
        table,
        player_name(record.text("name", "")),
        moment(record, "date"),
        record.integer("deal", 1, MAX_DEAL),
        record.number("seconds", 0, MAX_SECONDS),
        record.integer("score", -MAX_SCORE, MAX_SCORE) if table.scored else 0,
        tuple(mark for mark in MARKS if mark in marks),
        deal,
        {key: figures.integer(key, -MAX_SCORE, MAX_SCORE) for key in figures.values},
        tuple(variant for variant in records.variants if variant in marks),
    )
