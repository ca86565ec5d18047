"""The hiscore tables: one for each shape of Dragon layout, and one for each Moped level."""

from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple, cast

from dragonbee.play.clock import MAX_SECONDS
from dragonbee.play.numbers import MAX_DEAL
from dragonbee.play.record import Record
from dragonbee.storage.document import document_text, moment
from dragonbee.storage.files import MAX_BYTES
from dragonbee.storage.kinds import Game
from dragonbee.storage.savefile import SavedGame
from dragonbee.storage.settings import MAX_PLAYER_NAME
from dragonbee.text import plain

if TYPE_CHECKING:
    from dragonbee.dragon.game import Deal, DragonGame
    from dragonbee.dragon.layout import Layout
    from dragonbee.moped.game import MopedGame

PLACES = 50
ANONYMOUS = "Player"
MARKS = {
    "repeated": "restarted or played before",
    "coached": "coached",
    "hinted": "helped",
    "strict": "strict rule",
    "unchecked": "unchecked deal",
}


class Table(NamedTuple):
    """Names one table: a layout for Dragon, a level for Moped."""

    layout: "Layout | None" = None
    level: int = 0

    @classmethod
    def of(cls, game: Game) -> "Table | None":
        """None for a match, which has no table."""
        if game.kind == "dragon":
            return cls(cast("DragonGame", game).board.layout)
        return cls(level=cast("MopedGame", game).level) if game.kind == "moped" else None

    @property
    def kind(self) -> str:
        return "dragon" if self.layout else "moped"

    @property
    def key(self) -> str:
        return f"dragon-{self.layout.shape[:16]}" if self.layout else f"moped-{self.level}"

    @property
    def title(self) -> str:
        return _dragon_title(self.layout) if self.layout else f"Moped: level {self.level}"


class Entry(NamedTuple):
    id: str
    table: Table
    name: str
    date: datetime
    number: int
    """The deal's."""
    seconds: float
    """With Dragon's penalties."""
    score: int = 0
    """Moped's."""
    marks: tuple[str, ...] = ()
    deal: "Deal | None" = None
    """Dragon's whole deal, with its layout, ready to play again."""

    @property
    def result(self) -> float:
        """What its table ranks by."""
        return self.seconds if self.table.layout else self.score

    @property
    def label(self) -> str:
        return self.deal.label if self.deal else f"Deal {self.number}"


Entries = tuple[Entry, ...]


def entry_for(save_id: str, saved: SavedGame, name: str, won_before: bool) -> Entry | None:
    """None unless the game is a win of the player's own."""
    table, name = Table.of(saved.game), player_name(name)
    if table is None or not saved.game.finished:
        return None
    if table.layout:
        dragon = cast("DragonGame", saved.game)
        if dragon.solver_played:
            return None
        deal = dragon.deal
        marks = _marks(
            repeated=dragon.repeated or won_before,
            coached=dragon.coached,
            hinted=dragon.hints > 0,
            unchecked=not deal.checked,
        )
        seconds = round(min(saved.seconds + dragon.penalty, MAX_SECONDS), 2)
        return Entry(save_id, table, name, saved.date, deal.number, seconds, 0, marks, deal)
    moped = cast("MopedGame", saved.game)
    marks = _marks(repeated=moped.repeated or won_before, hinted=moped.hinted, strict=moped.strict)
    return Entry(save_id, table, name, saved.date, moped.number, moped.seconds, moped.score, marks)


def _dragon_title(layout: "Layout") -> str:
    return "Dragon" if layout.name == "dragon" else f"Dragon: {layout.name} layout"


def player_name(name: str) -> str:
    return plain(name, MAX_PLAYER_NAME) or ANONYMOUS


def ranked(entries: Entries) -> dict[Table, list[Entry]]:
    """Each table's entries, best first. Of two equal results the earlier stays ahead."""
    tables: dict[Table, list[Entry]] = {}
    for entry in sorted(entries, key=lambda entry: (-entry.score, entry.seconds, entry.date)):
        tables.setdefault(entry.table, []).append(entry)
    order = sorted(tables, key=lambda table: (table.level, table.title.casefold(), table.key))
    return {table: tables[table] for table in order}


def with_entry(entries: Entries, new: Entry) -> Entries:
    """The newest always stays, whatever its place, so that its player sees it."""
    if any(entry.id == new.id for entry in entries):
        return entries
    tables = ranked((*entries, new)).values()
    for places in (PLACES, 20, 10, 5, 3, 1):
        kept = {entry.id for table in tables for entry in table[:places]}
        result = (*(entry for entry in entries if entry.id in kept), new)
        if len(hiscores_text(result).encode()) < MAX_BYTES * 0.95:
            break
    return result


def parse_hiscores(record: Record) -> Entries:
    layouts = {}
    if "layout" in record:
        from dragonbee.dragon.record import layout_from_record

        layouts = {
            item.text("shape").strip().lower(): layout_from_record(item) for item in record.tables("layout")
        }
    return tuple(_parse_entry(item, layouts) for item in record.tables("entry"))


def hiscores_text(entries: Entries) -> str:
    table: dict[str, object] = {}
    if entries:
        table["entry"] = [_entry_record(entry) for entry in entries]
    if layouts := {entry.table.key: entry.table.layout for entry in entries if entry.table.layout}:
        from dragonbee.dragon.record import layout_to_record

        table["layout"] = [{"shape": key, **layout_to_record(layout)} for key, layout in layouts.items()]
    return document_text("Dragonbee's hiscores.", table)


def _marks(**flags: bool) -> tuple[str, ...]:
    return tuple(mark for mark in MARKS if flags.get(mark))


def _entry_record(entry: Entry) -> dict[str, object]:
    record: dict[str, object] = {"game": entry.table.kind, "name": entry.name, "id": entry.id}
    record |= {"date": entry.date, "seconds": entry.seconds, "marks": entry.marks}
    if entry.deal is None:
        return record | {"level": entry.table.level, "deal": entry.number, "score": entry.score}
    from dragonbee.dragon.record import deal_to_record

    return record | {"shape": entry.table.key, **deal_to_record(entry.deal)}


def _parse_entry(record: Record, layouts: "dict[str, Layout]") -> Entry:
    deal, score = None, 0
    if record.choice("game", ("dragon", "moped")) == "dragon":
        from dragonbee.dragon.record import deal_from_record

        layout = layouts.get(record.text("shape").strip().lower())
        if layout is None:
            raise record.error("shape", "names no layout in the file")
        table, deal = Table(layout), deal_from_record(record, layout)
    else:
        table, score = Table(level=record.integer("level", 1, 5)), record.integer("score", -MAX_SECONDS, 9999)
    return Entry(
        record.name("id", 32).lower(),
        table,
        player_name(record.text("name", "")),
        moment(record, "date"),
        record.integer("deal", 1, MAX_DEAL),
        record.number("seconds", 0, MAX_SECONDS),
        score,
        _marks(**{mark.strip().lower(): True for mark in record.list_of("marks", str, [])}),
        deal,
    )
