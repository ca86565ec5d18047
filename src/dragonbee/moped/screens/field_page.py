"""What the pages of a solo game and a match share: the keys, the level's tune, and Esc to Options."""

from collections.abc import Sequence
from typing import ClassVar

from dragonbee.core.actions import DIRECTIONS
from dragonbee.language import later, tr
from dragonbee.moped.screens.sounds import settle_music
from dragonbee.ui.game_page import GamePage, Model
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.widgets.item import Item

TAP_AGAIN = later("That destroys both. Tap again to fire.")


class FieldPage(GamePage[Model]):
    BINDINGS: ClassVar[Bindings] = [
        *(bind(direction, f"steer('{direction}')") for direction in DIRECTIONS),
        bind("fire"),
        bind("help"),
        bind("back", words=later("Options")),
    ]

    way_out = later("Options")

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._playing_on = self.app.sound

    @property
    def tune(self) -> int:
        return int(self.model.game.level)

    def on_mount(self) -> None:
        settle_music(self.app)

    def leaving(self) -> None:
        super().leaving()
        settle_music(self.app)

    def attention_changed(self) -> None:
        super().attention_changed()
        if self._playing_on is not self.app.sound:
            # Turning sound off and on in Settings opens a new device, which knows no tune.
            self._playing_on = self.app.sound
            settle_music(self.app)

    def places(self) -> Sequence[Item]:
        return [Item(tr("Options"), self.go_back)]

    def go_back(self) -> None:
        # Textual's widgets are heavy, and a board is shown without them.
        from dragonbee.moped.screens.options import show_options

        show_options(self.app)
