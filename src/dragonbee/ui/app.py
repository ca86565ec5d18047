"""The application: the player's files, look and sound, which every page shares."""

import asyncio
import signal
import time
from abc import ABC, abstractmethod
from argparse import Namespace
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol

from textual.timer import Timer
from textual.widget import Widget

from dragonbee.core.game import Game
from dragonbee.devices.sound.notation import Part, effects_of
from dragonbee.devices.sound.sound import Sound
from dragonbee.devices.sound.speaker import open_sound
from dragonbee.devices.terminal.probe import Probe
from dragonbee.drawing.previews import Previews
from dragonbee.language import later, spoken, tr
from dragonbee.session.player import Playable, Player
from dragonbee.session.search.searcher import ProcessSearcher
from dragonbee.session.session import Session
from dragonbee.session.waking_time import WakingTime
from dragonbee.storage.home import Home
from dragonbee.storage.savefile import SavedGame
from dragonbee.text import plain
from dragonbee.ui.appearance import Appearance
from dragonbee.ui.shell import collector
from dragonbee.ui.shell.keymap import Keymap
from dragonbee.ui.shell.page import Page
from dragonbee.ui.shell.stack import Shell
from dragonbee.ui.widgets.item import Item

if TYPE_CHECKING:
    from dragonbee.ui.dialogs import Question
    from dragonbee.ui.pads import Pads

Start = Callable[["DragonbeeApp"], object]

SAVING_AGAIN = later("The game is being saved again.")

_THEME_POLL_SECONDS = 0.5
_SECONDS_BETWEEN_TRIES = 2


class GameScreens(ABC):
    """What the shared screens ask of a game's own. Its methods import each page as it is opened."""

    @abstractmethod
    def page(self, session: Any) -> Page[None]:
        """Where the game's session is played."""

    @abstractmethod
    def replay(self, game: Any) -> Page[None]: ...

    def enter(self, app: "DragonbeeApp", kind: str, **request: Any) -> None:
        """The way in from the command line."""
        app.play(app.player.open(kind, **request))

    def rules(self) -> Page[None] | None:
        return None

    def from_home(self, app: "DragonbeeApp", kind: str) -> None:
        self.enter(app, kind)

    def reopen(self, app: "DragonbeeApp") -> bool:
        """Opens the page of its own, other than a game's, on which a visit was cut off. False if none was."""
        return False

    def own_command(self, args: Namespace, home: Home) -> Start:
        """The first page of a command that is all the game's own. Raises if it cannot be opened."""
        raise NotImplementedError


class OnScreen(Playable, Protocol):
    """A kind of game, as the screens know it."""

    previews: Callable[[], Previews[Any]] | None
    sounds: Mapping[str, Part]
    blurb: str
    credit: str

    def screens(self) -> GameScreens: ...


class DragonbeeApp(Shell, inherit_bindings=False):
    TITLE = "Dragonbee"

    address = ""
    """Where a browser finds this program, if it is being served."""

    def __init__(
        self,
        home: Home,
        kinds: Mapping[str, OnScreen],
        appearance: Appearance,
        start: Start,
        joystick: str | None = None,
        probe: Probe | None = None,
    ) -> None:
        """`start` opens the first page."""
        self.kinds, self.appearance = kinds, appearance
        self.searcher = ProcessSearcher(self._search_answered, self.fail)
        self.player = self.player_at(home)
        appearance.speak(self.player.settings)
        super().__init__(Keymap(self.player.settings.keys), probe)
        self.set_reactive(DragonbeeApp.settings, self.player.settings)
        self.wear(appearance.look(self.settings, self.terminal))
        self.sound = self.open_sound()
        self._start, self._joystick = start, joystick
        self._theme_timer: Timer | None = None
        self._saving_timer: Timer | None = None
        self.wound_up = False
        self._refusal = ""
        self._complaints: list[str] = []

    @property
    def home(self) -> Home:
        return self.player.home

    def player_at(self, home: Home) -> Player:
        return Player(home, self.kinds, WakingTime(time.monotonic), self.searcher)

    def screens_of(self, kind: str) -> GameScreens:
        return self.kinds[kind].screens()

    def previews_of(self, kind: str) -> Previews[Any]:
        return (self.kinds[kind].previews or Previews)()

    def play(self, session: Session[Any]) -> None:
        """Opens the session's page in place of all others."""
        self.go(self.screens_of(session.kind.name).page(session))
        self.follow_player()

    def resume(self, saved: SavedGame) -> None:
        """A game that is over is replayed, unless its result is still to be seen."""
        if saved.game.finished and not self.player.saves.result_waits(saved):
            self.replay(saved.game)
        else:
            self.play(self.player.resume(saved))

    def replay(self, game: Game) -> None:
        self.player.watch(game)
        self.open(self.screens_of(game.kind).replay(game))

    def show_rules(self, kind: str) -> None:
        if rules := self.screens_of(kind).rules():
            self.open(rules)

    @cached_property
    def pads(self) -> "Pads":
        # The joysticks' modules are heavy, and wait for the first frame.
        from dragonbee.ui.pads import Pads

        return Pads(self, self._joystick)

    def open_sound(self) -> Sound:
        sound = open_sound(self.settings.sound, effects_of(kind.sounds for kind in self.kinds.values()))
        sound.set_volume(self.settings.music_volume)
        return sound

    def home_items(self) -> list[Item]:
        """Further rows for the home screen's menu."""
        return []

    def on_mount(self) -> None:
        if self.is_web:
            self._exit_on_signals()
        self.app_suspend_signal.subscribe(self, lambda _: self.pause_games(), immediate=True)
        self.app_resume_signal.subscribe(self, lambda _: self.resumed())
        self._start(self)
        self.call_after_refresh(self.after_first_frame)

    def after_first_frame(self) -> None:
        """Whatever can wait until the player has something to look at."""
        if self.keymap.robbed:
            words = tr(
                "[keys] in settings.toml leaves no key for: {actions}.", actions=", ".join(self.keymap.robbed)
            )
            self.notice(words, trouble=True)
        self._look_changed()
        if self.appearance.refusal:
            self.set_timer(self.probe.patience, self._explain_graphics)
        self.player.recover()
        self.follow_player()
        self.pads.start()
        collector.resume()

    def on_unmount(self) -> None:
        self.wind_up()

    def wind_up(self) -> None:
        """Saves the game and lets go of everything. Safe after a failure, and to call twice."""
        if self.wound_up:
            return
        self.wound_up = True
        for page in reversed(self.pages):
            page.leaving()
        self.searcher.close()
        self.sound.close()
        if "pads" in vars(self):
            self.pads.stop()
        self.player.close()

    def follow_player(self) -> None:
        """Shows what the player has yet to be told, and takes up any setting that a session has changed."""
        self.settings = self.player.settings
        for notice in self.player.take_notices():
            self.notice(*notice)
        self.follow_saving()

    def follow_saving(self) -> None:
        """While the disk lacks anything, every page says so, and saving is tried again and again."""
        words = self.player.not_saved
        self.warn("saving", words)
        if words and self._saving_timer is None:
            self._saving_timer = self.set_interval(_SECONDS_BETWEEN_TRIES, self._save_again)
        elif not words and self._saving_timer is not None:
            self._saving_timer.stop()
            self._saving_timer = None

    def _save_again(self) -> None:
        if self.player.can_leave() and not self.player.not_saved:
            self.notice(tr(SAVING_AGAIN))
        self.follow_saving()

    def change_settings(self, **changes: Any) -> None:
        """Takes effect at once, even if the file cannot be written."""
        before = self.settings
        self.player.change_settings(**changes)
        self.follow_player()
        if self.settings.sound != before.sound:
            self.sound.close()
            self.sound = self.open_sound()
        self.sound.set_volume(self.settings.music_volume)
        if changes.keys() & {"language", "glyphs"}:
            self.follow_language()
        if "graphics" in changes:
            self.appearance.graphics = None
        if "theme" in changes:
            self.appearance.forget_command_line()
        if "tiles" in changes:
            self.appearance.tile_choice.forget_command_line()
        if changes.keys() & {"theme", "tiles", "glyphs", "graphics", "reduced_motion"}:
            self._look_changed()
        self.redraw()

    def follow_language(self) -> None:
        before = spoken()
        self.appearance.speak(self.settings)
        if spoken() != before:
            self.follow_saving()
            for page in self.pages:
                page.language_changed()
                page.redraw()
                # Words that are longer now may need other room.
                for widget in page.walk_children(Widget):
                    widget.refresh(layout=True)

    def watch_terminal(self) -> None:
        self.wear(self.appearance.look(self.settings, self.terminal))
        self._explain_graphics()

    def _explain_graphics(self) -> None:
        # Until the terminal has answered, nothing is known against it.
        refusal = "" if self.probe.awaited else self.appearance.refusal
        if refusal != self._refusal:
            if self._refusal:
                self.notices.withdraw(plain(self._refusal))
            self._refusal = refusal
            if refusal:
                self.notice(refusal, trouble=True)

    def pictures_failed(self, error: Exception) -> None:
        self.appearance.graphics = "off"
        self.call_later(self._look_changed)
        self.notice(
            tr("Pictures cannot be drawn, so the game uses characters: {error}", error=error), trouble=True
        )

    def next_theme(self, step: int = 1) -> None:
        names = self.appearance.library.names()
        current = self.settings.theme.lower() if self.appearance.problem else self.look.palette.name
        name = names[(names.index(current) + step) % len(names)] if current in names else names[0]
        self.change_settings(theme=name)

    def ask(
        self,
        heading: str,
        text: str,
        confirmed: Callable[[], object],
        detail: Callable[[], str] | None = None,
    ) -> "Question":
        # Textual's widgets are heavy, and a board is shown without them.
        from dragonbee.ui.dialogs import Question

        question = Question(heading, text, detail)
        self.open(question, lambda yes: yes and confirmed())
        return question

    def ask_to_quit(self, text: str = "") -> None:
        if not self.player.can_leave():
            text = tr("A game could NOT be saved. Quit all the same?")
        self.ask(tr("Quit?"), text or tr("Leave Dragonbee?"), self.exit)

    def quit_if_saved(self) -> None:
        """For a menu's Quit, which asks only if a game would be lost."""
        if self.player.can_leave():
            self.exit()
        else:
            self.ask_to_quit()

    def _search_answered(self) -> None:
        for page in self.pages[:1]:
            page.handled()

    def _look_changed(self) -> None:
        self.wear(self.appearance.look(self.settings, self.terminal))
        self._explain_graphics()
        while self._complaints:
            self.notices.withdraw(plain(self._complaints.pop()))
        if problem := self.appearance.problem:
            self._complaints.append(tr("That theme cannot be used: {error}", error=problem))
        if problem := self.appearance.tile_choice.problem:
            self._complaints.append(tr("That tile set cannot be used: {error}", error=problem))
        for words in self._complaints:
            self.notice(words, trouble=True)
        if self._theme_timer is not None:
            self._theme_timer.stop()
        if self.appearance.watch_files():
            self._theme_timer = self.set_interval(_THEME_POLL_SECONDS, self._reload_theme)

    def _reload_theme(self) -> None:
        if self.appearance.reload_if_saved():
            self._look_changed()

    def _exit_on_signals(self) -> None:
        # Left alone, these would end the process without saving. In a terminal the driver sees to them.
        for name in ("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT"):
            if hasattr(signal, name):
                with suppress(NotImplementedError, RuntimeError):
                    asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self.end_now)

    def end_now(self) -> None:
        # Saving comes first, because after a hang-up nothing can be written to the terminal.
        self.wind_up()
        self.exit()
