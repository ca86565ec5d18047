"""A clock that a test can set, and dailies won by it."""

from dataclasses import replace
from datetime import UTC, datetime, time

from dragonbee.core.deal_numbers import daily_deal
from dragonbee.storage import savefile
from tests.support import friends, saves


class WallClock:
    def __init__(self, monkeypatch):
        self.moment = datetime(2027, 3, 10, 12, tzinfo=UTC)
        clock = self

        class Set(datetime):
            @classmethod
            def now(cls, tz=None):
                return clock.moment.astimezone(tz)

        monkeypatch.setattr(savefile, "datetime", Set)

    def set(self, day, hour=12, minute=0):
        self.moment = datetime.combine(day, time(hour, minute), UTC)


def moped_daily(day, shots=2):
    """Two shots finish it."""
    return saves.moped(shots, number=daily_deal(day))


def dragon_daily(day):
    game = friends.dragon_win().game
    return replace(game, deal=game.deal._replace(number=daily_deal(day)))
