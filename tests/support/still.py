"""The app on a clock and a searcher that the test controls."""

from dragonbee.session.player import Player
from dragonbee.ui.app import DragonbeeApp
from tests.support.sessions import FakeClock, LateSearcher


class StillApp(DragonbeeApp):
    """Time passes only through `skip`, however slow the machine, and no search is made until `answer`."""

    def player_at(self, home):
        self.play_clock, self.late = FakeClock(), LateSearcher()
        return Player(home, self.kinds, self.play_clock, self.late)

    def skip(self, seconds):
        self.play_clock.now += seconds
        self.pages[0].handled()

    def answer(self):
        self.late.answer()
        self.pages[0].handled()
