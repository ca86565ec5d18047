"""A match: two fields under one scoreboard, side by side or, in a narrow window, stacked."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from dragonbee.core.deal_numbers import random_number
from dragonbee.moped.field import Field
from dragonbee.moped.game import Event
from dragonbee.moped.planner.plan import plan
from dragonbee.moped.screens.field_view import FieldView
from dragonbee.moped.screens.model import TAP_AGAIN
from dragonbee.moped.screens.sounds import effect_of
from dragonbee.moped.screens.spoken import row_in_focus
from dragonbee.moped.screens.timed import TimedPage
from dragonbee.moped.screens.versus.model import MatchModel
from dragonbee.moped.screens.versus.result import MatchResult
from dragonbee.moped.screens.versus.scoreboard import Scoreboard
from dragonbee.moped.screens.versus.seats import MOVES, Seats
from dragonbee.moped.screens.versus.side import draw_side, stacks
from dragonbee.moped.versus.match import PLAYERS, Match
from dragonbee.session.search.searcher import SearchError
from dragonbee.storage.autosave import Autosave
from dragonbee.ui import routes
from dragonbee.ui.shell.keymap import Press
from dragonbee.ui.shell.timers import after
from dragonbee.ui.shell.view import InFocus
from dragonbee.ui.widgets.bars import Footer, Hint
from dragonbee.ui.widgets.item import Item

_PLANNING_SECONDS = 0.5
_SECONDS_TO_RESULT = 1.2
"""Long enough to see the last shot land."""


class MatchPage(TimedPage[MatchModel]):
    DEFAULT_CLASSES = "notices-above"

    def __init__(self, model: MatchModel, autosave: Autosave, seats: Seats | None = None) -> None:
        super().__init__(model, autosave)
        self.seats = seats or Seats()
        self.fields = [
            FieldView(
                partial(model.scene, player), partial(draw_side, model, self.seats, player), playable=True
            )
            for player in PLAYERS
        ]
        self._both = Horizontal(*self.fields)
        self._scoreboard, self._footer = Scoreboard(model), Footer(self._hints, self._buttons)
        model.happened, model.warned = self._happened, self._warned
        self._planning = False
        self._result_waits = False

    def compose(self) -> ComposeResult:
        self.on_resize()
        yield from (self._scoreboard, self._both, self._footer)

    def on_mount(self) -> None:
        for player, view in enumerate(self.fields):
            view.follow(self.model, "paused", "covered", "messages", "whole_seconds")
            self.watch(self.model, "game", partial(self._redraw_side, player), init=False)
        self._scoreboard.follow(self.model, "game")
        self._footer.follow(self.model, "paused")

    def on_resize(self) -> None:
        stacked = stacks(self.app.size, self.app.look)
        self._both.styles.layout = "vertical" if stacked else "horizontal"
        # The computer does not have to hit its rows with a finger.
        favoured = stacked and self.model.computer and self.app.look.touch and self.app.look.cell
        self.fields[0].styles.height = "1.4fr" if favoured else "1fr"

    def in_focus(self) -> InFocus:
        message = self.model.message(0)
        return row_in_focus(self.fields[0], self.model.scene(0), message.text if message else "")

    def progress(self) -> object:
        match = self.model.game
        return [len(game.log) for game in match.games], match.finished

    def commands(self) -> Sequence[Item]:
        swap = [Item("Swap joysticks", self._swap_pads)] if len(self.model.people) > 1 else []
        return (*swap, self.options_item())

    def intercept(self, press: Press) -> bool:
        """Between two people, a move is made by whoever the key or joystick belongs to."""
        if self.model.computer:
            return super().intercept(press)
        seat = self.seats.key(press.key, self.app.keymap) if press.key else None
        if press.pad is not None and press.action in MOVES:
            seat = self.seats.pad(press.pad), press.action
            self.redraw()
        if seat:
            self._move(*seat)
        return seat is not None

    def on_field_view_row_clicked(self, message: FieldView.RowClicked) -> None:
        if (player := self.fields.index(message.view)) in self.model.people:
            self.model.send_to(player, message.row)
            if message.fires:
                self._move(player, "fire")
            else:
                self.app.notice(TAP_AGAIN)

    def action_steer(self, direction: str) -> None:
        self._move(0, direction)

    def action_fire(self) -> None:
        self._move(0, "fire")

    def attention_changed(self) -> None:
        super().attention_changed()
        if self._result_waits and self.on_top:
            self.call_later(self._show_result)
        running = self.model.clock.running and self.is_running
        if running and not self._planning and (field := self.model.field_to_plan):
            self._planning = True
            self.run_worker(self._plan(field))

    def action_help(self) -> None:
        self.app.notice("There are no hints in a match.")

    def start_new(self) -> None:
        routes.start(self.app, self.model.game.rematch(random_number()), seats=self.seats)

    def start_again(self) -> None:
        super().start_again()
        self.model.restart()
        self.workers.cancel_node(self)
        self._planning = self._result_waits = False
        for view in self.fields:
            view.still()

    def ended(self) -> None:
        self.app.scores.enter(self.autosave, self.app.settings.name)
        self.app.sound.effect("finish")
        self.redraw()
        after(_SECONDS_TO_RESULT, self, self._show_result)

    def _move(self, player: int, move: str) -> None:
        model = self.model
        if model.paused:
            model.paused = move != "fire"
        elif move != "fire" and model.game.can_play(player):
            model.steer(player, move)
            self.app.sound.effect("step")
        elif model.game.can_play(player) and model.fire(player):
            self.app.sound.effect("blocked")

    def _happened(self, player: int, event: Event, before: Field, after: Field) -> None:
        self.fields[player].play(event, before)
        if player in self.model.people or after.finished:
            self.app.sound.effect(effect_of(event, before, after))

    def _warned(self, player: int) -> None:
        if player in self.model.people:
            self.app.sound.effect("warning")

    def _redraw_side(self, player: int, before: Match, after: Match) -> None:
        """A key that only steers one Moper leaves the other field alone."""
        old, new = before.games[player], after.games[player]
        moved = old.moper != new.moper or old.field != new.field
        if moved or before.threats != after.threats or before.deadline != after.deadline:
            self.fields[player].redraw()

    def _hints(self) -> Sequence[Hint]:
        pause = ("pause", "Go on" if self.model.paused else "Pause")
        return (pause, "rules", "new", "restart", "save_as", "menu", "back", "quit")

    def _buttons(self) -> Sequence[Hint]:
        return (self._hints()[0], "rules", "menu")

    def _swap_pads(self) -> None:
        self.seats.swap_pads()
        self.redraw()

    async def _plan(self, field: Field) -> None:
        match, computer = self.model.game, self.model.computer
        assert computer
        try:
            width = computer.strength.width
            found = await self.app.searcher.run(plan, field, match.strict, width, seconds=_PLANNING_SECONDS)
        except SearchError:
            # Stopped at once, the planner takes only milliseconds, so the match can do without.
            found = plan(field, match.strict, stop=lambda: True)
        self.model.give_plan(field, found, match.seconds)
        self._planning = False
        self.handled()

    def _show_result(self) -> None:
        self._result_waits = self.model.game.finished and not self.on_top
        if self.model.game.finished and self.on_top:
            self.app.open(MatchResult(self.model.game), self.app.act, unasked=True)
