"""One saved game: the envelope around a game's record, and the names that its file goes by."""

import os
import re
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from dragonbee.core.clock import MAX_SECONDS
from dragonbee.core.game import Game, Summary
from dragonbee.core.kind import Kind, Kinds
from dragonbee.core.racing import Rival
from dragonbee.core.record import Record
from dragonbee.core.settings import MAX_PLAYER_NAME
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.storage.document import document_text, game_of, moment, read_document
from dragonbee.storage.paths import reserved_on_windows
from dragonbee.text import plain

MAX_SAVE_NAME = 40
MAX_STINT = 999_999_999
MAX_ORDER = 2**62


# An automatic save's state is in its file's name, so that start-up need open only one file.
# A game is `left` when the player said so, and set `aside` when another was started over it.
PLAYING, ASIDE, LEFT, FINISHED = "playing", "aside", "left", "finished"
NAMED = "named"

_AUTOMATIC = re.compile(rf"({PLAYING}|{ASIDE}|{LEFT}|{FINISHED})-(\w+)-([0-9a-f]{{12}})\.toml")


class NameTakenError(DragonbeeError):
    """Another save has the name. Ask, then try again with `replace=True`."""


class Automatic(NamedTuple):
    """The name of an automatic save's file. Each copy of a game that is played on has an `id` of its own."""

    state: str
    kind: str
    id: str

    @classmethod
    def of(cls, path: Path) -> "Automatic | None":
        match = _AUTOMATIC.fullmatch(path.name)
        return cls(*match.groups()) if match else None

    def under(self, folder: Path) -> Path:
        return folder / f"{self.state}-{self.kind}-{self.id}.toml"


class SavedGame(NamedTuple):
    kind: Kind
    path: Path
    name: str
    """Empty for an automatic save."""
    game: Game
    seconds: float
    cursor: int | None
    """Where the game's cursor was. It is not checked against the board."""
    date: datetime
    origin: str
    """Names the game. Copies share it, so that the statistics count them as one."""
    by_path: bool = False
    """The player named the file itself, so it must not change even if it is an automatic save."""
    order: int = 0
    """Higher for a game that was played later."""
    hiscore: str = ""
    """For a win that was renamed: the id of its entry."""
    result_waits: bool = False
    """The game is over, and the player has yet to answer its result."""
    stint: int = 0
    """Rises when the game is played on after it was opened or copied, which leaves older copies behind."""
    rival: Rival | None = None
    """Whom the game is a race against."""
    winner: str = ""
    """The name that was typed for a win, if the hiscores could not take it then."""
    trial: bool = False
    """A board is only being tried, so the game enters no table and no statistics."""

    @property
    def state(self) -> str:
        automatic = Automatic.of(self.path)
        return automatic.state if automatic else NAMED

    @property
    def title(self) -> str:
        """What `resume` and `show` know it by."""
        return self.name or self.path.stem

    @property
    def summary(self) -> Summary:
        return self.kind.records.summary(self.game)

    @property
    def text(self) -> str:
        table: dict[str, object] = {"game": self.game.kind, "name": self.name, "id": self.origin}
        table |= {"saved": self.date, "seconds": round(min(float(self.seconds), MAX_SECONDS), 2)}
        optional = ("order", "hiscore", "result_waits", "stint", "trial", "winner")
        table |= {key: value for key in optional if (value := getattr(self, key))}
        if self.cursor is not None:
            table["cursor"] = self.cursor
        table[self.game.kind] = self.kind.records.to_record(self.game)
        if self.rival:
            table["race"] = self.rival.to_record()
        return document_text("A saved game. Open it with: dragonbee resume FILE", table)


def new_id() -> str:
    return os.urandom(6).hex()


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def read_save(path: Path, kinds: Kinds) -> SavedGame:
    """Replays the file through the rules, and never changes it."""
    with blaming(path):
        record = read_document(path)
        kind = kinds[game_of(record, kinds)]
        return SavedGame(
            kind,
            path,
            _name(record, path),
            kind.records.from_record(record.table(kind.name)),
            record.number("seconds", 0, MAX_SECONDS),
            record.integer("cursor", 0, 9999) if "cursor" in record else None,
            moment(record, "saved"),
            "".join(record.name("id", 32, "").lower().split()) or new_id(),
            order=record.integer("order", 0, MAX_ORDER, 0),
            hiscore=record.name("hiscore", 32, "").lower(),
            result_waits=record.flag("result_waits"),
            stint=record.integer("stint", 0, MAX_STINT, 0),
            rival=Rival.from_record(record.table("race")) if "race" in record else None,
            winner=record.name("winner", MAX_PLAYER_NAME, ""),
            trial=record.flag("trial"),
        )


def read_name(path: Path) -> str:
    """The name alone, without the cost of a replay."""
    with blaming(path):
        return _name(read_document(path), path)


def stem_for(name: str) -> str:
    """A file name that is safe on every system, and never that of an automatic save."""
    stem = "-".join(re.findall("[a-z0-9]+", name.lower())) or "game"
    reserved = reserved_on_windows(stem) or Automatic.of(Path(f"{stem}.toml"))
    return f"game-{stem}" if reserved else stem


def _name(record: Record, path: Path) -> str:
    name = record.name("name", MAX_SAVE_NAME, "")
    return "" if Automatic.of(path) else name or plain(path.stem, MAX_SAVE_NAME) or "unnamed"
