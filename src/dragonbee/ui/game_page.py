"""What every game's page does alike: the clock, saving, pausing, the menu and the three questions."""

from asyncio import TimerHandle
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from dragonbee.catalogue import spec_of
from dragonbee.core.actions import ACTIONS, PLAY
from dragonbee.core.clock import time_text
from dragonbee.core.records import summary
from dragonbee.errors import DragonbeeError
from dragonbee.storage.autosave import Autosave
from dragonbee.storage.savefile import MAX_SAVE_NAME
from dragonbee.storage.saves import NameTakenError
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.game_model import GameModel
from dragonbee.ui.page import AppPage
from dragonbee.ui.shell.keymap import Bindings, Press, bind
from dragonbee.ui.shell.timers import after
from dragonbee.ui.widgets.item import Item

Model = TypeVar("Model", bound=GameModel[Any])

_ALWAYS = ("pause", "back", "menu", "quit", "theme", "rules", "new", "restart", "save_as")
"""The actions that every game has, and the only ones that work while it is paused."""
_SECONDS_BETWEEN_SAVES = 10
_SECONDS_BETWEEN_WARNINGS = 45
_NOT_SAVING = "The game is not being saved"


def result_answered(app: DragonbeeApp) -> None:
    """Until a result screen calls this, it comes back after the program is closed."""
    for page in app.pages:
        if isinstance(page, GamePage):
            page.result_answered()


def race_result(app: DragonbeeApp) -> str:
    """For a result screen: two lines that compare the game with the one that it raced, or nothing."""
    return "".join(page.race.comparison for page in app.pages if isinstance(page, GamePage) and page.race)


def share_result(app: DragonbeeApp) -> None:
    for page in app.pages[:1]:
        if isinstance(page, GamePage):
            page.share()


class GamePage(AppPage[None], Generic[Model]):
    """`handled` runs after every input, and saves if the game changed. Call it after a change by a timer."""

    BINDINGS: ClassVar[Bindings] = [bind(action) for action in _ALWAYS]

    leave_question = "Leave this game and deal another?"
    restart_question = "Start this deal again, and forget the moves?"

    def __init__(self, model: Model, slot: Autosave) -> None:
        super().__init__()
        self.model, self.autosave = model, slot
        self._saved: object = self.progress()
        self._saved_at = self._warned_at = model.seconds
        self._was_finished = model.game.finished and not slot.saved.result_waits
        self._ticker: TimerHandle | None = None
        self._left = self._waits_for_focus = False
        self.race = None
        if slot.saved.rival:
            from dragonbee.ui.friends.bar import RaceBar

            self.race = RaceBar(model, slot.saved.rival)

    def progress(self) -> object:
        """The part of the model whose change is worth a save at once."""
        return self.model.game

    def commands(self) -> Sequence[Item]:
        """The game's own part of the menu. `command` makes each."""
        return ()

    def start_new(self) -> None:
        raise NotImplementedError

    def start_again(self) -> None:
        raise NotImplementedError

    def ended(self) -> None:
        """The game has just finished, and is saved."""

    def command(self, action: str, label: str, enabled: bool = True) -> Item:
        return Item(label, partial(self.app.act, action) if enabled else None, key=action)

    def share(self, then: Callable[[], object] = lambda: None) -> None:
        routes.friends("share", self.app, self.autosave.saved, then)

    def on_mount(self) -> None:
        if self.race:
            self.mount(self.race, before=0)
        self.call_after_refresh(self._shown)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self.model.paused or action in _ALWAYS

    def offers(self, action: str) -> bool:
        # A spare button must not take a player out of a game.
        return True

    def intercept(self, press: Press) -> bool:
        self.model.waiting = False
        goes_on = self.model.paused and press.action == "fire"
        if goes_on:
            self.action_pause()
        return goes_on

    def handled(self) -> None:
        if self._left:
            return
        self.attention_changed()
        finished, was_finished = self.model.game.finished, self._was_finished
        self._was_finished = finished
        if finished and not was_finished:
            self.autosave.keep_result(True)
        if self.progress() != self._saved or self.model.seconds > self._saved_at + _SECONDS_BETWEEN_SAVES:
            self.save()
        if finished and not was_finished:
            self.ended()
            self._tell_streak()

    def attention_changed(self) -> None:
        model = self.model
        model.covered = not self.on_top
        model.run_clock(model.counts_time and self.on_top and not self.app.cramped)
        if model.clock.running and self._ticker is None and self.is_running:
            self._ticker = after(1.005 - model.seconds % 1, self, self._tick)

    def save(self) -> None:
        model, failing = self.model, self.autosave.unsaved
        self._saved, self._saved_at = self.progress(), model.seconds
        try:
            self.autosave.write(model.game, model.seconds, model.saved_cursor)
        except DragonbeeError as error:
            if not failing or model.seconds > self._warned_at + _SECONDS_BETWEEN_WARNINGS:
                self._warned_at = model.seconds
                self.app.notice(f"{_NOT_SAVING}, but you can play on: {error}", trouble=True)
            return
        if failing:
            self.app.notices.withdraw(_NOT_SAVING)
            self.app.notice("The game is being saved again.")
        if summary(model.game).touched:
            self.app.scores.started(self.autosave)

    def result_answered(self) -> None:
        if self.autosave.saved.result_waits:
            self.autosave.keep_result(False)
            self.save()

    def leaving(self) -> None:
        if not self._left:
            self._left = True
            self.model.run_clock(False)
            self.save()
            self.app.saves.release(self.autosave)

    def pause(self) -> None:
        self._waits_for_focus = False
        if not self.model.game.finished:
            self.model.paused = True
            self.handled()
            if not self._left:
                self.save()

    def focus_changed(self, gained: bool) -> None:
        if gained and self._waits_for_focus:
            self.model.paused = self._waits_for_focus = False
            self.handled()
        elif not gained and not self.model.paused:
            self.pause()
            self._waits_for_focus = True

    def action_pause(self) -> None:
        self.model.paused = not self.model.paused and not self.model.game.finished

    def action_back(self) -> None:
        routes.home(self.app)

    def action_rules(self) -> None:
        routes.rules(self.app, self.model.game.kind)

    def confirm_leaving(self, start_another: Callable[[], object]) -> None:
        def leave() -> None:
            self.autosave.abandon()
            start_another()

        self._confirm("New game?", self.leave_question, leave)

    def action_new(self) -> None:
        self.confirm_leaving(self.start_new)

    def action_restart(self) -> None:
        self._confirm("Restart?", self.restart_question, self._restart)

    def action_quit(self) -> None:
        self.save()
        self.app.ask_to_quit("Your game is saved. Quit Dragonbee?", self.autosave.unsaved)

    def action_save_as(self) -> None:
        from dragonbee.ui.dialogs import TextDialog

        about = summary(self.model.game)
        dialog = TextDialog("Save as", "A name for this game:", f"{about.title} {about.label}", MAX_SAVE_NAME)
        self.app.open(dialog, lambda name: self._save_as(name) if name else None)

    def action_menu(self) -> None:
        game = self.model.game
        this_game = [
            self.command("pause", "Go on" if self.model.paused else "Pause", not game.finished),
            *[Item("Share", self.share)] * (game.finished and bool(spec_of(game.kind).racing)),
            self.command("save_as", "Save as"),
            self.command("new", "New game"),
            self.command("restart", "Restart"),
        ]
        elsewhere = [
            self.command("rules", "Rules and keys"),
            Item("Hiscores", partial(routes.hiscores, self.app, game)),
            Item("Settings", partial(routes.settings, self.app)),
            self.command("theme", "Next theme"),
            Item("Home screen", partial(routes.home, self.app)),
            self.command("quit", "Quit"),
        ]
        items = [Item("Back to the game", lambda: None, key="back"), *self.commands()]
        for first, *rest in (this_game, elsewhere):
            items += [first._replace(apart=True), *rest]
        self.offer("Menu", items)

    def offer(
        self, heading: str, items: Sequence[Item], text: str = "", unasked: bool = False, typing: bool = False
    ) -> None:
        """A menu over the game, through which the game's own keys still work.

        `typing` says that the player was playing with letters, which must not be taken for commands.
        """
        # Textual's widgets are heavy, and a board is shown without them.
        from dragonbee.ui.dialogs import MenuDialog

        passes = [action for action in ACTIONS if action not in PLAY and self.binding_for(Press(action))]
        dialog = MenuDialog(heading, items, text, passes)
        if typing:
            dialog.wary_of = frozenset({*ACTIONS, None}) - {"back"}
        self.app.open(dialog, unasked=unasked)

    def _tell_streak(self) -> None:
        scores = self.app.scores
        is_entered = scores.entered and scores.entered.id == self.autosave.id
        if is_entered and (verdict := scores.days.verdict(self.model.game)):
            self.app.notice(verdict)

    def _shown(self) -> None:
        if not self._left:
            self.save()
            self.handled()

    def _tick(self) -> None:
        self._ticker = None
        self.handled()

    def _confirm(self, heading: str, text: str, confirmed: Callable[[], object]) -> None:
        if self.model.game.finished:
            confirmed()
        else:
            question = self.app.ask(heading, text, confirmed, self._standing)
            question.follow(self.model, "game", "whole_seconds")

    def _standing(self) -> str:
        about = summary(self.model.game)
        if self.app.settings.hide_clock:
            return about.progress
        return f"{about.progress}, after {time_text(self.model.whole_seconds, about.penalty)}"

    def _restart(self) -> None:
        self.model.paused = False
        self.start_again()
        self.model.set_clock(0)
        self.save()
        self.handled()

    def _save_as(self, name: str, replace: bool = False) -> None:
        self.save()
        try:
            saved = self.app.saves.save_as(self.autosave, name, replace)
        except NameTakenError:
            self.app.ask("Replace?", f"There is a save called {name}.", partial(self._save_as, name, True))
        except DragonbeeError as error:
            self.app.notice(f"Not saved: {error}", trouble=True)
        else:
            self.app.notice(f"Saved as {saved.name}.")
