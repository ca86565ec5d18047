"""What a session is given to work with: the player's files, a clock and a searcher."""

from collections.abc import Callable
from typing import Any, NamedTuple

from dragonbee.core.kind import Kinds
from dragonbee.core.settings import Settings
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr
from dragonbee.session.results import Results
from dragonbee.session.search.questions import Searcher
from dragonbee.session.waking_time import WakingTime
from dragonbee.storage.home import Home
from dragonbee.storage.saves import SaveStore
from dragonbee.storage.settings import SettingsStore


class Notice(NamedTuple):
    text: str
    trouble: bool = False


class Services:
    def __init__(self, home: Home, kinds: Kinds, clock: Callable[[], float], searcher: Searcher) -> None:
        self.home, self.clock, self.searcher = home, clock, searcher
        self.saves, self.results = SaveStore(home, kinds), Results(home, kinds)
        self._settings = SettingsStore(home, kinds)
        self.notices: list[Notice] = []
        self._problems_told = False

    @property
    def settings(self) -> Settings:
        return self._settings.settings

    @property
    def naps(self) -> int:
        """How often the clock has found that the machine was asleep."""
        return self.clock.naps if isinstance(self.clock, WakingTime) else 0

    def take_notices(self) -> list[Notice]:
        problems = () if self._problems_told else self._settings.problems
        notices, self.notices, self._problems_told = self.notices, [], True
        return [*notices, *(Notice(problem, trouble=True) for problem in problems)]

    def change_settings(self, **changes: Any) -> None:
        try:
            self._settings.update(**changes)
        except DragonbeeError as error:
            words = tr("The change holds until you quit, but is not stored: {error}", error=error)
            self.notices.append(Notice(words, trouble=True))
