"""A clock that a test can set, and dailies won by it."""

from dataclasses import replace
from datetime import UTC, datetime, time
from functools import cache
from zoneinfo import ZoneInfo

from dragonbee.core.deal_numbers import daily_deal
from dragonbee.dragon.daily import deal_of
from dragonbee.moped.daily import daily_level
from dragonbee.moped.game import MopedGame
from dragonbee.moped.planner.plan import plan
from dragonbee.session.daily import today
from dragonbee.storage import savefile
from tests.support import friends
from tests.support.unix import needs_unix


class WallClock:
    def __init__(self, monkeypatch):
        self.moment = datetime(2027, 3, 10, 12, tzinfo=UTC)
        self._monkeypatch, clock = monkeypatch, self
        monkeypatch.setenv("TZ", "UTC")
        today()

        class Set(datetime):
            @classmethod
            def now(cls, tz=None):
                return clock.moment.astimezone(tz)

        monkeypatch.setattr(savefile, "datetime", Set)

    def set(self, day, hour=12, minute=0):
        self.moment = datetime.combine(day, time(hour, minute), UTC)

    def travel(self, zone, when):
        """To a zone, by its name, and a time on the clocks there."""
        needs_unix("changing the time zone")
        self._monkeypatch.setenv("TZ", zone)
        self.moment = datetime.fromisoformat(when).replace(tzinfo=ZoneInfo(zone))
        assert today() == self.moment.date()


@cache
def moped_daily(day, shots=None):
    """After so many shots, or else won, in two seconds."""
    game = MopedGame.begin(daily_level(day), daily_deal(day))
    for row in plan(game.field, stop=lambda: True).fires[:shots]:
        game = replace(game, seconds=2.0).sent_to(row).fired()
    return game


def dragon_daily(day):
    return friends.won(deal_of(day)).game
