"""A table's latest games, as the lines that its statistics hold."""

import re
from datetime import UTC, datetime
from typing import NamedTuple

from dragonbee.core.attempt import HELPED, REPEATED
from dragonbee.core.record import Record
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr
from dragonbee.text import plain, quoted

MAX_GAMES = 50

CLEAN, UNKNOWN, SOLVER, UNFINISHED = "clean", "unknown", "solver", "unfinished"
WINS = CLEAN, HELPED, REPEATED, UNKNOWN
"""A win that has both marks is `HELPED`. `UNKNOWN` is for one whose marks 1.0 or 1.1 did not keep."""
OUTCOMES = *WINS, SOLVER, UNFINISHED

_LINE = re.compile(
    r"(?i)\s*(\d{4}-\d\d-\d\dT[\d:]{8})Z +(\S+) +(\S+) +([a-z]+) +(-|-?\d{1,10}(?:\.\d{1,9})?) +(\S+) +(.+)"
)
_LONGEST_LABEL = 40


class RecentGame(NamedTuple):
    date: datetime
    """When it ended, or else when it began."""
    origin: str
    save_id: str
    outcome: str
    result: float | None
    """A win's score, or its time with penalties."""
    grade: str
    label: str
    """In English, as it is stored."""

    @property
    def shown_label(self) -> str:
        """Each game's label is a message such as `Deal {number}`."""
        word, _, number = self.label.rpartition(" ")
        if not (word.isalpha() and number.isdecimal()):
            return self.label
        message = word + " {number}"
        return tr(message, number=number)


def parse_recent(record: Record, faults: list[DragonbeeError]) -> tuple[RecentGame, ...]:
    games = []
    for line in filter(str.strip, record.text("recent", "").splitlines()):
        if game := _parse_line(line):
            games.append(game)
        else:
            faults.append(record.error("recent", f"holds {quoted(line)}, which is not a game"))
    return tuple(games[-MAX_GAMES:])


def recent_text(games: tuple[RecentGame, ...]) -> str:
    return "".join(map(_line, games))


def _line(game: RecentGame) -> str:
    when = game.date.astimezone(UTC).replace(tzinfo=None).isoformat(timespec="seconds")
    result = "" if game.result is None else f"{game.result:.2f}".removesuffix(".00")
    words = game.origin, game.save_id, game.outcome, result, game.grade
    return f"{when}Z {' '.join(''.join(word.split()) or '-' for word in words)} {game.label}\n"


def _parse_line(line: str) -> RecentGame | None:
    if (found := _LINE.fullmatch(line)) is None:
        return None
    when, origin, save_id, outcome, result, grade = (
        "" if word == "-" else word.lower() for word in found.groups()[:-1]
    )
    if outcome not in OUTCOMES or (outcome in WINS) != bool(result):
        return None
    try:
        date = datetime.fromisoformat(f"{when}+00:00")
    except ValueError:
        return None
    label = plain(found[7], _LONGEST_LABEL) or "?"
    return RecentGame(date, origin, save_id, outcome, float(result) if result else None, grade, label)
