"""What every game's page does alike: it sends actions to the session, and shows the events that come back."""

from asyncio import TimerHandle
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from dragonbee.core.actions import ACTIONS, PLAY
from dragonbee.language import later, tr, with_commas
from dragonbee.session.events import (
    Act,
    Event,
    Finished,
    Left,
    NeedsConsent,
    NotSavedAs,
    SaveAs,
    SavedAs,
    SaveFailed,
    SavingAgain,
)
from dragonbee.storage.savefile import MAX_SAVE_NAME
from dragonbee.ui import routes
from dragonbee.ui.app import SAVING_AGAIN
from dragonbee.ui.friends.bar import RaceBar
from dragonbee.ui.game_model import GameModel
from dragonbee.ui.page import AppPage
from dragonbee.ui.shell.guards import ALL_BUT_BACK
from dragonbee.ui.shell.keymap import Bindings, Press, bind
from dragonbee.ui.shell.timers import after
from dragonbee.ui.widgets.item import Item

Model = TypeVar("Model", bound=GameModel[Any])

_ALWAYS = ("pause", "back", "menu", "quit", "theme", "rules", "new", "restart", "save_as")
"""The actions that every game has, and the only ones that work while it is paused."""


class GamePage(AppPage[None], Generic[Model]):
    BINDINGS: ClassVar[Bindings] = [bind(action) for action in _ALWAYS]

    # Translators: the first screen. At most 10 cells.
    way_out = later("Home")
    """Where `go_back` leads. It and the questions are shown through `tr`."""
    another_game = later("New game")
    """What `action_new` is called. Shown through `tr`."""
    leave_question = later("Leave this game and deal another?")
    restart_question = later("Start this deal again, and forget the moves?")

    def __init__(self, model: Model) -> None:
        super().__init__()
        self.model, self.session = model, model.session
        self.race = RaceBar(model, self.session.rival) if self.session.rival else None
        self._wakeup: TimerHandle | None = None
        self._waits_for_focus = False
        self._after_leaving: Callable[[], object] = self.deal_another

    def commands(self) -> Sequence[Item]:
        """The game's own part of the menu. `command` makes each."""
        return ()

    def places(self) -> Sequence[Item]:
        """The game's own screens that its menu leads to."""
        return ()

    def ended(self) -> None:
        """The game has just finished, and the session has its result."""

    def send(self, action: object, confirmed: bool = False) -> None:
        self._show_all(self.session.do(action, confirmed))

    def show(self, event: Event) -> None:
        """A game shows its own events, and passes the rest on to this."""
        app = self.app
        match event:
            case NeedsConsent(SaveAs(name) as action):
                app.ask(
                    tr("Replace?"),
                    tr("There is a save called {name}.", name=name),
                    partial(self.send, action, True),
                )
            case NeedsConsent(Act.RESTART):
                self._confirm(tr("Restart?"), tr(self.restart_question), Act.RESTART)
            case NeedsConsent(Act.LEAVE):
                self._confirm(tr("New game?"), tr(self.leave_question), Act.LEAVE)
            case Left():
                self._after_leaving()
            case Finished():
                app.follow_player()
                self.ended()
            case SaveFailed():
                app.follow_saving()
            case SavingAgain():
                app.follow_saving()
                app.notice(tr(SAVING_AGAIN))
            case SavedAs(name):
                app.notice(tr("Saved as {name}.", name=name))
            case NotSavedAs(error):
                app.notice(tr("Not saved: {error}", error=error), trouble=True)

    def command(self, action: str, label: str, enabled: bool = True, price: str = "") -> Item:
        return Item(label, partial(self.app.act, action) if enabled else None, price, key=action)

    def share(self) -> None:
        routes.share(self.app, self.session.saved)

    def leave_for(self, start_another: Callable[[], object]) -> None:
        self._after_leaving = start_another
        self.send(Act.LEAVE)

    def deal_another(self, **changes: Any) -> None:
        self.app.play(self.app.player.deal_another(**changes))

    def on_mount(self) -> None:
        if self.race:
            self.mount(self.race, before=0)
        # The first save waits for the first frame.
        self.call_after_refresh(self.handled)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self.model.paused or action in _ALWAYS

    def offers(self, action: str) -> bool:
        # A spare button must not take a player out of a game.
        return True

    def intercept(self, press: Press) -> bool:
        goes_on = self.model.paused and press.action == "fire"
        if goes_on:
            self.action_pause()
        elif self.session.waiting and press.action not in _ALWAYS:
            self.send(Act.GO_ON)
        return goes_on

    def handled(self) -> None:
        self._show_all(self.session.tick())

    def attention_changed(self) -> None:
        self.session.attend(self.on_top and not self.app.cramped)
        self.model.covered = not self.on_top
        self.model.mirror()
        if self.race and self.session.awaits_start:
            self.call_later(self._announce_race)
        if self._wakeup:
            self._wakeup.cancel()
        seconds = self.session.next_wakeup if self.is_running else None
        self._wakeup = None if seconds is None else after(seconds, self, self.handled)

    def leaving(self) -> None:
        self.session.close()

    def pause(self) -> None:
        self._waits_for_focus = False
        self.send(Act.PAUSE)

    def focus_changed(self, gained: bool) -> None:
        if gained and self._waits_for_focus:
            self._waits_for_focus = False
            self.send(Act.GO_ON)
        elif not gained and not self.model.paused:
            self.pause()
            self._waits_for_focus = True

    def action_pause(self) -> None:
        self.send(Act.GO_ON if self.model.paused else Act.PAUSE)

    def action_back(self) -> None:
        self.go_back()

    def go_back(self) -> None:
        routes.home(self.app)

    def action_rules(self) -> None:
        self.app.show_rules(self.session.kind.name)

    def action_new(self) -> None:
        self.leave_for(self.deal_another)

    def action_restart(self) -> None:
        self.send(Act.RESTART)

    def action_quit(self) -> None:
        self.app.ask_to_quit(tr("Your game is saved. Quit Dragonbee?"))

    def action_save_as(self) -> None:
        # Textual's widgets are heavy, and a board is shown without them.
        from dragonbee.ui.dialogs import TextDialog

        dialog = TextDialog(
            tr("Save as"),
            tr("A name for this game:"),
            self.session.suggested_name,
            MAX_SAVE_NAME,
            needed=True,
        )
        self.app.open(dialog, lambda name: self.send(SaveAs(name)) if name else None)

    def action_menu(self) -> None:
        this_game = [
            self.command("new", tr(self.another_game)),
            self.command("restart", tr("Restart")),
            self.command("save_as", tr("Save as")),
        ]
        elsewhere = [
            self.command("rules", tr("Rules and keys")),
            *self.places(),
            Item(tr("Settings"), partial(routes.settings, self.app)),
            Item(tr("Home"), partial(routes.home, self.app)),
        ]
        items = [Item(tr("Back to the game"), lambda: None, key="back"), *self.commands()]
        for first, *rest in (this_game, elsewhere):
            items += [first._replace(apart=True), *rest]
        self.offer(tr("Menu"), items)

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
            dialog.wary_of = ALL_BUT_BACK
        self.app.open(dialog, unasked=unasked)

    def _announce_race(self) -> None:
        # Textual's widgets are heavy, and a board is shown without them.
        from dragonbee.ui.dialogs import MenuDialog

        session = self.session
        if session.rival and session.awaits_start and self.on_top:
            items = [
                # Translators: a verb.
                Item(tr("Start"), partial(self.send, Act.GO_ON)),
                Item(tr("Rules and keys"), self.action_rules, key="rules"),
                Item(tr("Not now"), partial(routes.home, self.app), key="back"),
            ]
            about = session.summary
            words = f"{with_commas(about.title, about.label)}\n{session.rival.challenge}"
            self.app.open(MenuDialog(tr("A race"), items, words))

    def _show_all(self, events: Iterable[Event]) -> None:
        if not self.session.closed:
            self.attention_changed()
        for event in events:
            if not self.session.closed:
                self.show(event)

    def _confirm(self, heading: str, text: str, action: Act) -> None:
        question = self.app.ask(heading, text, partial(self.send, action, True), self._standing)
        question.follow(self.model, "game", "whole_seconds")

    def _standing(self) -> str:
        about = self.session.summary
        if self.app.settings.hide_clock:
            return about.progress
        return about.progress_after(self.model.whole_seconds)
