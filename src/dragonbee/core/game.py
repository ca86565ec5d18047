"""What shared code knows of any game: its summary, and how it is stored and ranked."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from dragonbee.core.attempt import Attempt
from dragonbee.core.clock import time_text
from dragonbee.core.deal_numbers import day_spelt
from dragonbee.core.ranking import Column, Entry, Table, Win
from dragonbee.core.record import Record
from dragonbee.core.settings import Settings
from dragonbee.language import in_sentence, later, tr, with_commas


class Game(Protocol):
    @property
    def kind(self) -> str: ...

    @property
    def finished(self) -> bool: ...


G = TypeVar("G", bound=Game)


class Summary(NamedTuple):
    """What lists say of a game."""

    title: str
    board: str
    """A layout's name, or a level."""
    label: str
    """The deal, as in `Deal 7`."""
    progress: str
    fraction: float
    """How far it has come, from 0 to 1."""
    touched: bool
    """False until the first move."""
    facts: dict[str, object]
    """For JSON. It always has `deal`, the number, and `position`."""
    penalty: int = 0
    """Seconds that the hiscores will add to the clock."""
    board_phrase: str = ""
    """The board inside a sentence, where that is not just `board` in lower case."""

    def progress_after(self, seconds: float) -> str:
        # Translators: as in "80 tiles left, after 2:05".
        return tr("{progress}, after {time}", progress=self.progress, time=time_text(seconds, self.penalty))

    @property
    def line(self) -> str:
        return with_commas(self.title, self.board_phrase or in_sentence(self.board), in_sentence(self.label))


class Daily(NamedTuple):
    """What can be said of a day's deal without dealing it."""

    number: int
    table: Table
    phrase: str
    """Its board and how hard that is, as in `duck layout, easy`."""
    tag: str
    """The board in as few letters as will do."""
    facts: Mapping[str, object]
    """For JSON."""


class GameRecords(ABC, Generic[G]):
    """Stores, sums up and ranks one kind of game.

    A game without hiscores needs only the abstract methods. One with hiscores adds `usual_tables`,
    `table_of` and `game_for`, and the defaults then rank it by time.
    """

    variants: Mapping[str, str] = {}
    """Other ways to play or deal, which a win shows but which spoil nothing, with their meanings."""
    columns: Sequence[Column] = ()
    """Which of a win's figures the tables show. The last gives way first in a narrow window."""
    grades: Sequence[str] = ()
    """How hard its deals can be, easiest first. An entry's `deal` then has a `grade`, which may be empty."""
    grade_names: Mapping[str, str] = {}
    """The rows of grades in Records, by key. Those of `grades` are among the keys."""
    board_heading = later("Board")
    """What its tables are for, such as `Level`."""
    once_unmarked_help = False
    """1.0 and 1.1 left some of its help unmarked, so that an old entry with no marks need not be clean."""
    has_daily = False
    """A game with a daily deal adds `daily`, `daily_game` and `day_of`."""
    stages = 0
    """How many it has. A game of stages adds `stage_of` and `stars_of`."""

    @abstractmethod
    def to_record(self, game: G, /) -> dict[str, object]: ...

    @abstractmethod
    def from_record(self, record: Record) -> G:
        """Replays the record through the rules."""

    @abstractmethod
    def summary(self, game: G, /) -> Summary: ...

    def moves_made(self, game: G) -> object:
        """Changes when the player plays, and not while a game is left to run by itself."""
        return game

    def usual_tables(self) -> list[Table]:
        """The tables that are shown even while they are empty."""
        return []

    def table_of(self, game: G) -> Table | None:
        return None

    def board_name(self, key: str) -> str:
        """What Records calls a table's board. Empty if the key does not tell."""
        return next((table.tab for table in self.usual_tables() if table.key == key), "")

    def tab_of(self, table: Table) -> str:
        """The table's `tab`, which is stored, in the player's language."""
        return table.tab

    def grade_of(self, game: G) -> str:
        """One of `grade_names`, or empty."""
        return ""

    def is_private(self, key: str) -> bool:
        """Whether the table is for a board of the player's own making, which other visitors must not see."""
        return False

    def game_for(self, entry: Entry, settings: Settings) -> G:
        """The entry's deal, afresh."""
        raise NotImplementedError

    def win(self, game: G, seconds: float) -> Win | None:
        """For a finished game and its time played. None keeps it out of the hiscores."""
        return Win(seconds)

    def daily(self, day: date) -> Daily:
        raise NotImplementedError

    def daily_game(self, day: date, settings: Settings) -> G:
        raise NotImplementedError

    def day_of(self, game: G) -> date | None:
        """The day that deals this very board, if any."""
        return None

    def day_numbered(self, number: int) -> date | None:
        """The only day whose daily a deal of this number could be."""
        return day_spelt(number)

    def stage_of(self, game: G) -> int:
        """From 1, or 0 for a game that is no stage."""
        return 0

    def stars_of(self, game: G) -> int:
        """What the game has earned for its stage. It is 0 until it is won."""
        return 0

    def attempts(self, game: G) -> Sequence[Attempt]:
        """One for each board that the game has come to, with the one in hand last."""
        return ()

    def marked(self, game: G, repeated: bool, helped: bool) -> G:
        """With these marks on the board in hand."""
        return game

    def entry_record(self, entry: Entry) -> dict[str, object]:
        """The keys of an entry that name its table and hold its `deal`."""
        return {"table": entry.table.key}

    def common_record(self, entries: Sequence[Entry]) -> dict[str, object]:
        """What the entries have in common, to be stored once at the top level of the file."""
        return {}

    def entry_reader(self, file: Record) -> Callable[[Record], tuple[Table, Any]]:
        """Reads back what those two wrote, giving an entry's table and its `deal`."""
        tables = {table.key: table for table in self.usual_tables()}
        return lambda record: (tables[record.choice("table", tables)], None)
