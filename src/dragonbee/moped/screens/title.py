"""The flashing title screen."""

from collections.abc import Mapping
from typing import ClassVar

from textual.app import ComposeResult

from dragonbee.language import tr
from dragonbee.moped.drawing.characters.title import logo_scale, title_picture
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.field import COLOURS
from dragonbee.moped.screens.demo import DemoPage
from dragonbee.moped.screens.options import show_options
from dragonbee.moped.screens.sounds import TITLE_TUNE, settle_music
from dragonbee.session.chance import random_number
from dragonbee.ui import routes
from dragonbee.ui.page import AppPage
from dragonbee.ui.shell.keymap import Bindings, Press, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.widgets.drawing import Drawing

BEAT_SECONDS = 0.64
BEATS_BEFORE_DEMO = 18
_DEMOS = 3
"""After these, nobody is watching, and the title just flashes."""


class TitlePage(AppPage[None]):
    BINDINGS: ClassVar[Bindings] = [bind("back"), bind("rules")]

    tune = TITLE_TUNE

    def __init__(self, presets: Mapping[str, object]) -> None:
        """`presets` are settings from the command line, which Options opens with."""
        super().__init__()
        self._presets = presets
        self._beats = self._quiet_since = self._demos = 0

    def compose(self) -> ComposeResult:
        yield Drawing(self._draw)

    def on_mount(self) -> None:
        self.set_interval(BEAT_SECONDS, self._beat)
        settle_music(self.app)

    def leaving(self) -> None:
        settle_music(self.app)

    def _draw(self, sheet: Sheet) -> None:
        look, colours = sheet.look, sheet.look.palette.of(MopedColours)
        beats = 0 if look.reduced_motion else self._beats
        # The large logo is four times as much to send, so its colours move half as often.
        turn = beats // (2 * logo_scale(sheet.width, sheet.height)) % len(COLOURS)
        picture, y = title_picture(sheet.width, sheet.height, look, turn)
        sheet.paste(0, 0, picture)
        paper = colours.accent if beats % 2 == 0 else colours.floor
        ink = colours.floor if beats % 2 == 0 else colours.accent
        key = sheet.keymap.label("fire")
        # Translators: fire is the joystick's button.
        press = tr("Press {key} or fire", key=key) if sheet.joystick else tr("Press {key}", key=key)
        words = tr("Tap to play") if look.touch else press
        sheet.centred(y, f"  {words}  ", ink, paper, bold=True)
        sheet.spot(sheet.box, self._go_on)

    def intercept(self, press: Press) -> bool:
        self._quiet_since = self._beats
        if self.binding_for(press):
            return False
        self._go_on()
        return True

    def action_back(self) -> None:
        routes.home(self.app)

    def action_rules(self) -> None:
        self.app.show_rules("moped")

    def _go_on(self) -> None:
        if self._presets:
            self.app.change_settings(**self._presets)
        show_options(self.app)

    def _beat(self) -> None:
        app = self.app
        if not self.on_top or app.cramped or app.look.reduced_motion:
            return
        self._beats += 1
        if self._beats - self._quiet_since >= BEATS_BEFORE_DEMO and self._demos < _DEMOS:
            self._quiet_since, self._demos = self._beats, self._demos + 1
            app.open(DemoPage(random_number()), lambda woken: self._go_on() if woken else None)
        self.redraw()
