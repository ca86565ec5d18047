"""The game as a visitor gets it: their own files, no paths, and sound and gamepads by way of the page."""

import os
import re
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from textual import events
from textual.geometry import Size

from dragonbee.devices.outlets.choosing import OUR_PAGE
from dragonbee.devices.outlets.page import MOST_PIXELS
from dragonbee.devices.sound.sound import Sound
from dragonbee.devices.terminal.questions import Answers
from dragonbee.games import GAMES
from dragonbee.language import later, spoken, tr
from dragonbee.session.player import Player
from dragonbee.session.session import Session
from dragonbee.storage.files import BOUNDED
from dragonbee.storage.home import Home
from dragonbee.storage.room import Ceiling, Room
from dragonbee.ui.app import DragonbeeApp, Start
from dragonbee.ui.appearance import Appearance
from dragonbee.ui.shell.inputs import MAX_PASTE
from dragonbee.ui.shell.keymap import Press
from dragonbee.ui.shell.view import InFocus
from dragonbee.web import hooks
from dragonbee.web.environment import VisitOptions, cell_from
from dragonbee.web.page_pads import feed_report
from dragonbee.web.page_sound import PageSound
from dragonbee.web.speech import Speech
from dragonbee.web.touch import gesture_from, retype, touchables
from dragonbee.web.visitors import Visitors

NOTHING_KEPT = later("The server has no room left, so nothing from this visit is kept.")

_PLAY = (events.Key, events.Paste, events.MouseDown, events.MouseScrollDown, events.MouseScrollUp)
_SECONDS_FOR_LATE_MOVES = 0.3
"""Those that the network held up come in a burst, sooner than anyone could answer the pause."""
_STEERING = ("left", "right", "up", "down")


class VisitorApp(DragonbeeApp, inherit_bindings=False):
    visitor = True

    def __init__(
        self, visitors: Visitors, secret: str, appearance: Appearance, start: Start, idle_seconds: float
    ) -> None:
        options = VisitOptions.find()
        self.touch, self.visitors, self.secret = options.touch, visitors, secret
        self._ceiling = Ceiling(visitors.folder, options.max_megabytes)
        super().__init__(visitors.home(secret), GAMES, appearance, start)
        self.driver_class = hooks.VisitorDriver
        self._speech, self.address = Speech(), options.address
        self._idle_limit, self._played_at = idle_seconds, time.monotonic()
        self.set_reactive(DragonbeeApp.terminal, Answers(cell=options.cell, name=OUR_PAGE))
        self._cell, self._window = options.cell, Size()
        self._page_language = ""
        self._touchables: dict[str, object] = {}
        self._silenced: Session[Any] | None = None
        self._awaiting_page: list[Callable[[], object]] = []
        self._settle_in()

    @property
    def keeps(self) -> bool:
        return self.visitors.keeps(self.secret)

    def player_at(self, home: Home) -> Player:
        BOUNDED[self.visitors.folder] = Room(home, self.kinds, self._ceiling).claim
        return super().player_at(home)

    def ask_to_quit(self, text: str = "") -> None:
        super().ask_to_quit(text if self.keeps else tr("Nothing is kept. Quit all the same?"))

    def follow_focus(self, focus: InFocus) -> None:
        super().follow_focus(focus)
        if spoken() != self._page_language:
            self._page_language = spoken()
            hooks.tell_page(self, "language", spoken())
        if words := self._speech.news(self.page, focus, self.notices):
            hooks.tell_page(self, "speak", words)

    def before_frame(self) -> None:
        super().before_frame()
        if self.pages[-1:] == [self.screen]:
            found = {} if self.cramped else touchables(self.page, self.look)
            if found != self._touchables:
                self._touchables = found
                hooks.tell_page(self, "touchables", found)

    def when_shown(self, callback: Callable[[], object]) -> None:
        """A browser takes in any amount, and a slow one would draw pictures long after their time."""
        if self.look.cell:
            self._awaiting_page.append(callback)
            hooks.tell_page(self, "shown?")
        else:
            callback()

    def system_key(self, press: Press) -> bool:
        if press.key == "ctrl+z" and not press.action:
            # There is no shell to go to.
            self.pause_games()
            return True
        return super().system_key(press)

    def _settle_in(self) -> None:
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

    def warn(self, topic: str, words: str) -> None:
        super().warn(topic, self.without_paths(words))

    def follow_saving(self) -> None:
        super().follow_saving()
        # The page must know, in case this process dies.
        self._say_whether_saved()

    def wind_up(self) -> None:
        super().wind_up()
        self._say_whether_saved()
        if self.failure is None:
            hooks.tell_page(self, "leaving")

    def _say_whether_saved(self) -> None:
        saved = self.player.all_saved
        hooks.tell_page(self, "saved", ("yes" if saved else "no") if self.keeps else "never")

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, _PLAY):
            self._played_at = time.monotonic()
            self._stop_waiting()
        await super().on_event(event)

    def _stop_waiting(self) -> None:
        """A move that was made before the pause could be seen is played, and the game goes on."""
        if self._silenced and self._silenced.waiting and len(self.pages) == 1:
            self._silenced.wake()
            self.page.handled()

    def _fall_silent(self, session: Session[Any], seconds: float) -> None:
        if session.running:
            self._silenced = session
            session.out_of_reach(seconds)
            self.page.handled()

    def _hear_again(self) -> None:
        if self._silenced:
            self._silenced.in_reach()
            self._silenced = None

    async def perform(self, action: str, pad: int | None = None) -> None:
        # A worn or leaning stick steers all by itself.
        if action not in _STEERING:
            self._played_at = time.monotonic()
        self._stop_waiting()
        await super().perform(action, pad)

    def without_paths(self, text: str) -> str:
        """Leaves only the names of the files that a message cites."""
        separator = re.escape(os.sep)
        folder = re.escape(str(self.visitors.folder))
        return re.sub(
            rf"{folder}({separator}[0-9a-f]{{32}})?({separator}saves(?={separator}))?{separator}?", "", text
        )

    def after_first_frame(self) -> None:
        super().after_first_frame()
        if not self.keeps:
            self.notice(tr(NOTHING_KEPT), trouble=True)
        if self._idle_limit:
            self._leave_if_idle()

    def on_resize(self, event: events.Resize) -> None:
        self._window = event.size
        self._bound_pictures()

    def _bound_pictures(self) -> None:
        """Our page keeps within the limit. One that does not gets characters."""
        fits = self._cell and self._window.area * self._cell[0] * self._cell[1] <= MOST_PIXELS
        self.terminal = Answers(cell=self._cell if fits else None, name=OUR_PAGE)

    def on_page_reported(self, message: hooks.PageReported) -> None:
        match message.report:
            case ["pad", report]:
                feed_report(self.pads.fed, report)
            case ["cell", str(size)]:
                self._cell = cell_from(size)
                self._bound_pictures()
            case ["tap" | "drag", _] if gesture := gesture_from(message.report):
                self._played_at = time.monotonic()
                self._stop_waiting()
                self.inputs.add(gesture)
            case ["retyped", str(text)] if self.pages:
                self._played_at = time.monotonic()
                retype(self.page, text[:MAX_PASTE])
            case ["shared"] if self.pages and self.page.copies:
                self.inputs.add(Press("back"))
            case ["shown"] if self._awaiting_page:
                self._awaiting_page.pop(0)()
            case ["hidden"]:
                self.pause_games()
            case ["silence", float(seconds)] if self.player.session:
                self._fall_silent(self.player.session, seconds)
            case ["contact"]:
                self.set_timer(_SECONDS_FOR_LATE_MOVES, self._hear_again)
            case ["missed", True]:
                self.notice(tr("The connection broke, and your last move did not arrive."), trouble=True)
            case ["missed", False]:
                self.notice(
                    tr("The connection broke, and your last move may not have arrived."), trouble=True
                )

    def _leave_if_idle(self) -> None:
        remaining = self._idle_limit - (time.monotonic() - self._played_at)
        if remaining > 0:
            self.set_timer(remaining, self._leave_if_idle)
        else:
            hooks.tell_page(self, "idle")
            self.exit()
