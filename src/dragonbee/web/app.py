"""The game as a visitor gets it: their own files, no paths, and sound and gamepads by way of the page."""

import os
import re
from functools import partial

from dragonbee.audio.sound import Sound
from dragonbee.graphics.choosing import OUR_PAGE
from dragonbee.storage.saves import SaveStore
from dragonbee.terminal.answers import Answers
from dragonbee.ui.app import DragonbeeApp, Start
from dragonbee.ui.appearance import Appearance
from dragonbee.web import hooks
from dragonbee.web.page_pads import feed_report
from dragonbee.web.page_sound import PageSound
from dragonbee.web.terms import Terms, cell_from
from dragonbee.web.visitors import QUOTA, Visitors


class VisitorApp(DragonbeeApp, inherit_bindings=False):
    visitor = True

    def __init__(
        self, visitors: Visitors, secret: str, appearance: Appearance, start: Start, idle_seconds: float
    ) -> None:
        super().__init__(visitors.home(secret), appearance, start)
        self.driver_class = hooks.VisitorDriver
        self.visitors, self.secret = visitors, secret
        self._idle_limit = idle_seconds
        self.set_reactive(DragonbeeApp.terminal, Answers(cell=Terms.find().cell, name=OUR_PAGE))
        self._settle_in()

    def _settle_in(self) -> None:
        self.saves = SaveStore(self.home, quota=QUOTA)
        if self.settings.theme:
            # The host's `--theme` is only for visitors who have not chosen.
            self.appearance.forget_command_line()
        if self.settings.tiles:
            self.appearance.tile_choice.forget_command_line()
        self.wear(self.appearance.look(self.settings, self.terminal))

    def open_sound(self) -> Sound:
        if self.settings.sound == "off":
            return Sound()
        return PageSound(partial(hooks.tell_page, self), self.settings.music_volume)

    def notice(self, text: str, trouble: bool = False) -> None:
        super().notice(self.without_paths(text), trouble)

    def without_paths(self, text: str) -> str:
        """Leaves only the names of the files that a message cites."""
        separator = re.escape(os.sep)
        folder = re.escape(str(self.visitors.folder))
        return re.sub(
            rf"{folder}({separator}[0-9a-f]{{32}})?({separator}saves(?={separator}))?{separator}?", "", text
        )

    def after_first_frame(self) -> None:
        super().after_first_frame()
        if self._idle_limit:
            self._leave_if_idle()

    def on_page_reported(self, message: hooks.PageReported) -> None:
        match message.report:
            case ["pad", report]:
                feed_report(self.pads.fed, report)
            case ["cell", str(size)]:
                self.terminal = Answers(cell=cell_from(size), name=OUR_PAGE)
            case ["hidden"]:
                self.pause_games()

    def _leave_if_idle(self) -> None:
        remaining = self._idle_limit - hooks.idle_seconds(self)
        if remaining > 0:
            self.set_timer(remaining, self._leave_if_idle)
        else:
            hooks.tell_page(self, "idle")
            self.exit()
