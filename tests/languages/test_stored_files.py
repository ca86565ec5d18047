"""What is stored does not depend on the language that was spoken at the time."""

from gettext import NullTranslations

import pytest

from dragonbee.dragon.dealing import deal
from dragonbee.dragon.layout import DRAGON
from dragonbee.language import speak
from dragonbee.session.daily import today
from tests.support import friends, runs, saves, stages
from tests.support.days import WallClock, moped_daily
from tests.support.sessions import Headless

MARK = "ж"


class Marking(NullTranslations):
    def gettext(self, message):
        return MARK + message

    def ngettext(self, one, many, count):
        return MARK + many

    def pgettext(self, sense, message):
        return MARK + message


@pytest.fixture
def player(home, monkeypatch):
    WallClock(monkeypatch)
    speak("ru", Marking())
    with Headless(home) as player:
        yield player


def begin_the_daily(player):
    session = player.daily("moped", today())
    session.game = moped_daily(today(), 1)
    session.tick()


def test_no_file_holds_a_translated_word(home, player):
    begin_the_daily(player)
    saves.win(home)
    for number in (1, 3):
        stages.win(player.open("tour", number=number))
    for game in (saves.dragon(1), runs.run_of()):
        player.begin(game).tick()
    player.race(friends.won(deal(DRAGON, 7)))
    player.close()
    texts = {path.name: path.read_text("utf-8") for path in home.saves.parent.rglob("*.toml")}
    assert "days.toml" in texts
    assert [name for name, text in texts.items() if MARK in text] == []


def test_a_daily_that_is_begun_in_one_language_is_begun_in_another(home, player):
    begin_the_daily(player)
    player.close()
    speak()
    assert Headless(home).scores.diary()["moped", today()].begun
