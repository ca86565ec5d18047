"""A hiscore table and its entries, in terms that suit every game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from dragonbee.core.attempt import standing_of
from dragonbee.core.clock import clock_text
from dragonbee.core.settings import MAX_PLAYER_NAME
from dragonbee.language import later, tr
from dragonbee.text import plain

PLACES = 50
# Translators: stands for a name that was not given. At most 16 cells.
ANONYMOUS = later("Player")
MAX_SCORE = 999_999_999


@dataclass(frozen=True)
class Table:
    """Names one table. Two are equal when their keys are."""

    kind: str = field(compare=False)
    key: str
    """Its name in files, which starts with the kind and a hyphen."""
    title: str = field(compare=False)
    tab: str = field(compare=False)
    """A short label."""
    scored: bool = field(default=False, compare=False)
    """Ranked by score and then time, not by time alone."""
    board: str | int = field(default="", compare=False)
    """A layout's name, or a level."""
    facts: Mapping[str, object] = field(default_factory=dict, compare=False)
    """For JSON."""
    source: Any = field(default=None, compare=False, repr=False)
    """The game's own object that the table is for, such as a layout."""

    @property
    def order(self) -> tuple[str, str]:
        return self.title.casefold(), self.key


class Column(NamedTuple):
    """One of a game's own figures, as a column that its tables show and can be sorted by."""

    heading: str
    figure: str
    """Its key in `Entry.figures`."""
    text: Callable[[int], str] = str
    highest_first: bool = True

    def cell(self, entry: "Entry") -> str:
        return self.text(entry.figures[self.figure]) if self.figure in entry.figures else ""

    def order(self, entry: "Entry") -> tuple[bool, int]:
        """Entries without the figure go last."""
        value = entry.figures.get(self.figure, 0)
        return self.figure not in entry.figures, -value if self.highest_first else value


class Win(NamedTuple):
    """The parts of an entry that only the game knows."""

    seconds: float
    """With any penalties."""
    score: int = 0
    variants: tuple[str, ...] = ()
    """Those of `GameRecords.variants` that apply."""
    deal: Any = None
    figures: Mapping[str, int] = {}


class Entry(NamedTuple):
    id: str
    table: Table
    name: str
    date: datetime
    number: int
    """The deal's."""
    seconds: float
    """With any penalties."""
    score: int = 0
    marks: tuple[str, ...] = ()
    """Those of `MARKS` that apply. A clean win has none."""
    deal: Any = None
    """The game's own deal, with a `label`, where the table and the number cannot give it back."""
    figures: Mapping[str, int] = {}
    """The game's own numbers, which take no part in the ranking. Older entries have none."""
    variants: tuple[str, ...] = ()

    @property
    def result(self) -> float:
        """What its table ranks by."""
        return self.score if self.table.scored else self.seconds

    @property
    def standing(self) -> str:
        """`clean`, `repeated`, `helped` or `repeated and helped`."""
        return standing_of(self.marks)

    @property
    def mark_letters(self) -> str:
        return "".join(mark[0].upper() for mark in (*self.marks, *self.variants))

    @property
    def grade(self) -> str:
        """Empty where it is not known, or the game has none."""
        return str(getattr(self.deal, "grade", ""))

    @property
    def label(self) -> str:
        return str(self.deal.label) if self.deal else tr("Deal {number}", number=self.number)


Entries = tuple[Entry, ...]


def result_text(result: float, scored: bool) -> str:
    return f"{result:.0f}" if scored else clock_text(result)


def name_text(name: str) -> str:
    """An entry's name, for showing."""
    return tr(ANONYMOUS) if name == ANONYMOUS else name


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
