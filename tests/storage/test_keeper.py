"""A game that storage has never heard of is saved, ranked and set up through its spec alone."""

from typing import NamedTuple

import pytest

from dragonbee.catalogue import KINDS
from dragonbee.spec import GameSpec
from dragonbee.storage.hiscores import Table, usual_tables
from dragonbee.storage.kinds import Keeper, Summary
from dragonbee.storage.saves import SaveStore
from dragonbee.storage.setting import one_of
from dragonbee.storage.settings import Settings, SettingsStore
from tests.support.saves import entries, put, win


class Countdown(NamedTuple):
    number: int
    left: int
    kind = "countdown"

    @property
    def finished(self):
        return not self.left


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
PACE = one_of("countdown_pace", 1, (1, 2))
SETTINGS = (PACE,)
SPEC = GameSpec("countdown", "Countdown", f"{__name__}:KEEPER", "", settings=f"{__name__}:SETTINGS")


@pytest.fixture(autouse=True)
def _in_the_catalogue(monkeypatch):
    monkeypatch.setitem(KINDS, "countdown", f"{__name__}:SPEC")


def test_it_is_saved_and_offered_again(home):
    put(home, Countdown(3, 2))
    assert SaveStore(home).unfinished("countdown").game == Countdown(3, 2)


def test_it_is_ranked_by_time_after_the_other_games(home):
    for game, seconds in ((Countdown(3, 0), 9), (None, 60), (Countdown(4, 0), 5)):
        win(home, game, seconds)
    assert [(entry.table.tab, entry.result) for entry in entries(home)] == [
        ("Row", 60),
        ("Countdown", 5),
        ("Countdown", 9),
    ]
    assert KEEPER.game_for(entries(home)[1], Settings()) == Countdown(4, 4)
    assert usual_tables()[-1] == TABLE


def test_its_setting_is_kept(home):
    SettingsStore(home).update(countdown_pace=2)
    assert SettingsStore(home).settings[PACE] == 2
