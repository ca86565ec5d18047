"""What became of the conversions between two moments of a match."""

from collections.abc import Iterator
from enum import Enum

from dragonbee.moped.field import is_complete
from dragonbee.moped.versus.match import Match


class News(Enum):
    ATTACKED = "Full row! Attack sent"
    CONVERTED = "Hit! A shape was converted"
    BLOCKED = "Blocked by a full row!"
    DODGED = "Dodged!"


def news_between(before: Match, after: Match) -> Iterator[tuple[int, News]]:
    """Each item with the player that it is for."""
    for threat in before.threats:
        game = after.games[threat.victim]
        if threat.change in game.log:
            yield threat.victim, News.CONVERTED
        elif threat not in after.threats and after.can_play(threat.victim):
            safe = is_complete(game.field.rows[threat.change.place.row])
            yield threat.victim, News.BLOCKED if safe else News.DODGED
    for threat in after.threats:
        if threat not in before.threats:
            yield 1 - threat.victim, News.ATTACKED
