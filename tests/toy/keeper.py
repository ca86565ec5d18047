from dragonbee.core.records import Keeper, Summary
from dragonbee.core.settings import one_of
from dragonbee.storage.hiscores import Table
from tests.toy.game import Countdown


class CountdownKeeper(Keeper[Countdown]):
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


TABLE = Table("countdown", "countdown-plain", "Countdown", "Countdown")
KEEPER = CountdownKeeper()
PACE = one_of("countdown_pace", 1, (1, 2), "Countdown's pace")
SETTINGS = (PACE,)
