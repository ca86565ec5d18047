"""The hiscore tables of every game, and their files."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any

from dragonbee.catalogue import KINDS
from dragonbee.core.clock import MAX_SECONDS
from dragonbee.core.deal_numbers import MAX_DEAL
from dragonbee.core.ranking import Entry as Entry
from dragonbee.core.ranking import Table as Table
from dragonbee.core.record import Record
from dragonbee.core.records import Game, keeper_of
from dragonbee.core.settings import MAX_PLAYER_NAME
from dragonbee.errors import DragonbeeError
from dragonbee.storage.document import document_text, moment, sparing
from dragonbee.storage.files import parse_toml, read_text
from dragonbee.storage.savefile import SavedGame
from dragonbee.storage.table_folder import Contents
from dragonbee.text import plain

PLACES = 50
ANONYMOUS = "Player"
MAX_SCORE = 999_999_999

Entries = tuple[Entry, ...]


def table_of(game: Game) -> Table | None:
    """None for a kind of game that has no hiscores."""
    return keeper_of(game.kind).table_of(game)


def usual_tables() -> list[Table]:
    """Every game's tables that are shown even while they are empty."""
    return [table for kind in KINDS for table in keeper_of(kind).usual_tables()]


def mark_text(entry: Entry, mark: str) -> str:
    """What one of the entry's marks means."""
    return keeper_of(entry.table.kind).marks[mark]


def entry_for(save_id: str, saved: SavedGame, name: str, won_before: bool) -> Entry | None:
    """None unless the game is a win of the player's own."""
    game, keeper = saved.game, keeper_of(saved.game.kind)
    table = keeper.table_of(game)
    if table is None or not game.finished or (win := keeper.win(game, saved.seconds)) is None:
        return None
    number, seconds = int(str(saved.summary.facts["deal"])), round(min(win.seconds, MAX_SECONDS), 2)
    marks = tuple(mark for mark in keeper.marks if win.marks.get(mark) or (won_before and mark == "repeated"))
    score = max(-MAX_SCORE, min(win.score, MAX_SCORE))
    name = player_name(name)
    return Entry(save_id, table, name, saved.date, number, seconds, score, marks, win.deal, win.figures)


def player_name(name: str) -> str:
    return plain(name, MAX_PLAYER_NAME) or ANONYMOUS


def ranked(entries: Iterable[Entry]) -> dict[Table, list[Entry]]:
    """Each table's entries, best first. Of two equal results the one entered first stays ahead."""
    tables: dict[Table, list[Entry]] = {}
    for entry in sorted(entries, key=lambda entry: (-entry.score, entry.seconds)):
        tables.setdefault(entry.table, []).append(entry)
    return {table: tables[table] for table in sorted(tables, key=lambda table: table.order)}


def with_entry(entries: Entries, new: Entry) -> Entries:
    """The newest always stays, whatever its place, so that its player sees it."""
    if any(entry.id == new.id for entry in entries):
        return entries
    kept = {entry.id for table in ranked((*entries, new)).values() for entry in table[:PLACES]}
    return (*(entry for entry in entries if entry.id in kept), new)


def parse_hiscores(record: Record, faults: list[DragonbeeError]) -> Entries:
    reader_for = cache(lambda kind: keeper_of(kind).entry_reader(record))
    entries = []
    for item in record.tables("entry"):
        with sparing(faults):
            entries.append(_parse_entry(item, reader_for(item.choice("game", KINDS))))
    if faults and not entries:
        raise faults[0]
    return tuple(entries)


def table_in(path: Path) -> Table | None:
    """Which table a file holds, from its last entry alone. None if that does not tell."""
    try:
        top, heading, last = read_text(path).rpartition("\n[[entry]]\n")
        entries = parse_hiscores(Record(parse_toml(heading + last)), []) if top else ()
    except DragonbeeError:
        return None
    return entries[0].table if entries else None


def hiscores_text(entries: Entries) -> str:
    table: dict[str, object] = {"entry": [_entry_record(entry) for entry in entries]} if entries else {}
    for kind in KINDS:
        if own := [entry for entry in entries if entry.table.kind == kind]:
            table |= keeper_of(kind).common_record(own)
    return document_text("Dragonbee's hiscores.", table)


def _by_table(entries: Entries) -> dict[str, Entries]:
    tables: dict[str, Entries] = {}
    for entry in entries:
        tables[entry.table.key] = (*tables.get(entry.table.key, ()), entry)
    return tables


def _merged(old: Entries, own: Entries) -> Entries:
    return tuple({entry.id: entry for entry in (*old, *own)}.values())


HISCORES = Contents(parse_hiscores, hiscores_text, _by_table, _merged)


def _entry_record(entry: Entry) -> dict[str, object]:
    record: dict[str, object] = {"game": entry.table.kind, "name": entry.name, "id": entry.id}
    record |= {"date": entry.date, "seconds": entry.seconds, "marks": entry.marks}
    record |= {**keeper_of(entry.table.kind).entry_record(entry), "deal": entry.number}
    record |= {"figures": dict(entry.figures)} if entry.figures else {}
    return record | {"score": entry.score} if entry.table.scored else record


def _parse_entry(record: Record, read_own_keys: Callable[[Record], tuple[Table, Any]]) -> Entry:
    table, deal = read_own_keys(record)
    marks = {mark.strip().lower() for mark in record.list_of("marks", str, [])}
    figures = record.table("figures", required=False)
    return Entry(
        record.name("id", 32).lower(),
        table,
        player_name(record.text("name", "")),
        moment(record, "date"),
        record.integer("deal", 1, MAX_DEAL),
        record.number("seconds", 0, MAX_SECONDS),
        record.integer("score", -MAX_SCORE, MAX_SCORE) if table.scored else 0,
        tuple(mark for mark in keeper_of(table.kind).marks if mark in marks),
        deal,
        {key: figures.integer(key, -MAX_SCORE, MAX_SCORE) for key in figures.values},
    )
