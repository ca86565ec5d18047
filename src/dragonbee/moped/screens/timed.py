"""What a solo game and a match share: things happen in them as time passes, with no key pressed."""

from typing import Any, ClassVar, TypeVar

from dragonbee.core.actions import DIRECTIONS
from dragonbee.moped.screens.alarm import Alarm
from dragonbee.moped.screens.sounds import settle_music
from dragonbee.storage.autosave import Autosave
from dragonbee.ui.game_model import G, GameModel
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.widgets.item import Item


class TimedModel(GameModel[G]):
    @property
    def hidden(self) -> bool:
        """Nobody may study the field while the clock is stopped."""
        return self.paused or (self.covered and not self.game.finished)

    @property
    def next_moment(self) -> float:
        """The time played at which `catch_up` will next have something to do."""
        raise NotImplementedError

    def catch_up(self) -> None:
        """Brings the game to the clock's time."""
        raise NotImplementedError


Model = TypeVar("Model", bound=TimedModel[Any])


class TimedPage(GamePage[Model]):
    """Keeps the model up with the clock, and plays the level's tune."""

    BINDINGS: ClassVar[Bindings] = [
        *(bind(direction, f"steer('{direction}')") for direction in DIRECTIONS),
        bind("fire"),
        bind("help"),
        bind("back", words="Options"),
    ]

    def __init__(self, model: Model, autosave: Autosave) -> None:
        super().__init__(model, autosave)
        self.tune: int = model.game.level
        self._playing_on = self.app.sound
        # The clock ticks once a second, which is too coarse: a change must be seen as it happens.
        self._alarm = Alarm(self, self.handled)

    def on_mount(self) -> None:
        settle_music(self.app)

    def leaving(self) -> None:
        super().leaving()
        self._alarm.stop()
        settle_music(self.app)

    def handled(self) -> None:
        if self in self.app.pages:
            self.model.catch_up()
        super().handled()

    def attention_changed(self) -> None:
        super().attention_changed()
        if self.model.clock.running and self.is_running:
            self._alarm.set(self.model.next_moment, self.model.seconds)
        else:
            self._alarm.stop()
        if self._playing_on is not self.app.sound:
            # Turning sound off and on in Settings opens a new device, which knows no tune.
            self._playing_on = self.app.sound
            settle_music(self.app)

    def save(self) -> None:
        self.model.catch_up()
        super().save()

    def options_item(self) -> Item:
        return Item("Options", self.action_back)

    def start_again(self) -> None:
        self._alarm.stop()

    def action_back(self) -> None:
        # Textual's widgets are heavy, and a board is shown without them.
        from dragonbee.moped.screens.options import show_options

        show_options(self.app)
