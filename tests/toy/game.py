from typing import NamedTuple

from dragonbee.core.game import GameRecords, Summary
from dragonbee.core.ranking import Table
from dragonbee.core.settings import one_of
from dragonbee.session.session import Session

TABLE = Table("countdown", "countdown-plain", "Countdown", "Countdown")
PACE = one_of("countdown_pace", 1, (1, 2), "Countdown's pace")


class Countdown(NamedTuple):
    number: int
    left: int
    kind = "countdown"

    @property
    def finished(self):
        return not self.left


class CountdownRecords(GameRecords[Countdown]):
    def to_record(self, game):
        return game._asdict()

    def from_record(self, record):
        return Countdown(*(record.integer(key, 0, 9) for key in Countdown._fields))

    def summary(self, game):
        facts = {"deal": game.number, "position": str(game.left)}
        return Summary("Countdown", "Plain", f"Deal {game.number}", "", 0, game.left < game.number, facts)

    def usual_tables(self):
        return [TABLE]

    def table_of(self, game):
        return TABLE

    def game_for(self, entry, settings):
        return Countdown(entry.number, entry.number)


class CountdownSession(Session[Countdown]):
    @classmethod
    def deal(cls, services, number=3):
        return Countdown(number, number)

    def deal_another(self, number=3):
        return Countdown(number, number)

    def _play(self, action, confirmed):
        self.game = self.game._replace(left=self.game.left - 1)

    def _restart(self):
        self.game = Countdown(self.game.number, self.game.number)
