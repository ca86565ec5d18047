"""The player's files, and the console that any trouble with them is told on."""

from typing import Any

from dragonbee.core.racing import Rival
from dragonbee.core.records import Game
from dragonbee.core.settings import Settings
from dragonbee.errors import DragonbeeError
from dragonbee.plain.console import Console
from dragonbee.session.results import Scores
from dragonbee.storage.autosave import Autosave
from dragonbee.storage.home import Home
from dragonbee.storage.savefile import SavedGame
from dragonbee.storage.saves import SaveStore
from dragonbee.storage.settings import SettingsStore

_KEPT = "Your unfinished game is kept in the saved games."


class Desk:
    def __init__(self, home: Home, console: Console) -> None:
        self.home, self.console = home, console
        self.saves, self.scores, self._settings = SaveStore(home), Scores(home), SettingsStore(home)
        console.say(*self._settings.problems)

    @property
    def settings(self) -> Settings:
        return self._settings.settings

    def change_settings(self, **changes: Any) -> None:
        try:
            self._settings.update(**changes)
        except DragonbeeError as error:
            self.console.say(f"The change holds until you quit, but is not stored: {error}")

    def begin(self, game: Game, rival: Rival | None = None) -> Autosave:
        if self.saves.keeps_another(game.kind):
            self.console.say(_KEPT)
        return self.saves.begin(self.scores.as_dealt(game), rival=rival)

    def resume(self, saved: SavedGame) -> Autosave:
        if not saved.game.finished and self.saves.keeps_another(saved.game.kind, saved):
            self.console.say(_KEPT)
        return self.saves.resume(saved)

    def tell_notices(self) -> None:
        self.console.say(*self.saves.take_notices(), *self.scores.take_notices())
