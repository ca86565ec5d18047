"""A match: two fields under one scoreboard, side by side or, in a narrow window, stacked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widget import Widget

from dragonbee.language import tr
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.events import Aim, Happened, MopedAct, MopedWhy, Shoot, Steer
from dragonbee.moped.rules import Refusal
from dragonbee.moped.screens.field_page import TAP_AGAIN, FieldPage
from dragonbee.moped.screens.field_view import FieldView
from dragonbee.moped.screens.sounds import effect_of
from dragonbee.moped.screens.spoken import row_in_focus
from dragonbee.moped.screens.versus.model import MatchModel
from dragonbee.moped.screens.versus.result import MatchResult
from dragonbee.moped.screens.versus.scoreboard import Scoreboard
from dragonbee.moped.screens.versus.seats import MOVES, Seats
from dragonbee.moped.screens.versus.side import GAP, GAP_FROM, draw_gap, draw_side, stacks
from dragonbee.moped.versus.match import PLAYERS, Match, News
from dragonbee.moped.versus.session import Announced, MatchSession
from dragonbee.session.events import Act, Event, Refused, Restarted
from dragonbee.ui.shell.keymap import Press
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.timers import after
from dragonbee.ui.shell.view import InFocus
from dragonbee.ui.widgets.bars import Footer, Hint
from dragonbee.ui.widgets.drawing import Drawing
from dragonbee.ui.widgets.item import Item

_SECONDS_TO_RESULT = 1.2
"""Long enough to see the last shot land."""


class _Fields(Horizontal):
    """Its height is known only once the footer has taken its rows."""

    def __init__(self, resized: Callable[[], None], *children: Widget) -> None:
        super().__init__(*children)
        self._resized = resized

    def on_resize(self) -> None:
        self._resized()


class MatchPage(FieldPage[MatchModel]):
    DEFAULT_CLASSES = "notices-above"

    def __init__(self, session: MatchSession, seats: Seats | None = None) -> None:
        model = MatchModel(session)
        super().__init__(model)
        self.seats = seats or Seats()
        self.fields = [
            FieldView(partial(model.scene, player), partial(self._draw_side, player), playable=True)
            for player in PLAYERS
        ]
        self._gap = Drawing(draw_gap)
        self._both = _Fields(self.on_resize, self.fields[0], self._gap, self.fields[1])
        self._scoreboard, self._footer = Scoreboard(model), Footer(self._hints, self._buttons)
        self._mover = 0
        self._result_waits = False

    def compose(self) -> ComposeResult:
        self.on_resize()
        yield from (self._scoreboard, self._both, self._footer)

    def on_mount(self) -> None:
        for player, view in enumerate(self.fields):
            view.follow(self.model, "paused", "covered", "ready", "messages", "whole_seconds")
            self.watch(self.model, "game", partial(self._redraw_side, player), init=False)
        self._scoreboard.follow(self.model, "game")
        self._footer.follow(self.model, "paused")

    def on_resize(self) -> None:
        stacked = stacks(self.app.size, self.app.look)
        self._both.styles.layout = "vertical" if stacked else "horizontal"
        # The gap takes any odd column or row, which could give one player a larger field than the other.
        width = self.app.size.width
        gap = GAP + (width - GAP) % 2 if width >= GAP_FROM else width % 2
        self._gap.styles.width, self._gap.styles.height = ("1fr", 1) if stacked else (gap, "1fr")
        self._gap.display = bool(self._both.size.height % 2 if stacked else gap)
        # The computer does not have to hit its rows with a finger.
        favoured = stacked and self.model.computer and self.app.look.touch and self.app.look.cell
        self.fields[0].styles.height = "1.4fr" if favoured else "1fr"

    def in_focus(self) -> InFocus:
        if self.session.awaits_start:
            return InFocus(tr("The match begins when each player has pressed fire"))
        message = self.model.message(0)
        return row_in_focus(self.fields[0], self.model.scene(0), message.text if message else "")

    def commands(self) -> Sequence[Item]:
        return [Item(tr("Swap joysticks"), self._swap_pads)] * (
            len(self.model.people) > 1 and self.app.joystick
        )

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
            self._aim(player, message.row)
            if message.fires:
                self._move(player, "fire")
            else:
                self.app.notice(tr(TAP_AGAIN))

    def action_steer(self, direction: str) -> None:
        self._move(0, direction)

    def action_fire(self) -> None:
        self._move(0, "fire")

    def attention_changed(self) -> None:
        super().attention_changed()
        if self._result_waits and self.on_top:
            self.call_later(self._show_result)

    def show(self, event: Event) -> None:
        model, sound = self.model, self.app.sound
        match event:
            case Happened(what, before, after, player):
                self.fields[player].play(what, before)
                if player in model.people or after.finished:
                    sound.effect(effect_of(event))
            case Announced(player, news):
                model.tell(player, tr(news.value), good=news is not News.CONVERTED)
                if news is News.ATTACKED and 1 - player in model.people:
                    sound.effect("warning")
            case Refused(Refusal() as why):
                model.tell(self._mover, tr(why.value), good=False)
                sound.effect("blocked")
            case Refused(MopedWhy() as why):
                self.app.notice(tr(why.value))
            case Restarted():
                model.messages, model.ready, self._result_waits = (None, None), frozenset(), False
                for view in self.fields:
                    view.still()
            case _:
                super().show(event)

    def action_help(self) -> None:
        self.send(MopedAct.HELP)

    def deal_another(self, **changes: Any) -> None:
        """Nobody's joystick changes sides."""
        session = self.app.player.deal_another(**changes)
        assert isinstance(session, MatchSession)
        self.app.go(MatchPage(session, self.seats))

    def ended(self) -> None:
        self.app.sound.effect("finish")
        self.redraw()
        after(_SECONDS_TO_RESULT, self, self._show_result)

    def _aim(self, player: int, row: int) -> None:
        if not self.model.paused:
            self.send(Aim(row, player))

    def _move(self, player: int, move: str) -> None:
        self._mover = player
        if self.model.paused:
            if move == "fire":
                self._ready(player)
        elif self.model.game.can_play(player) and move == "fire":
            self.send(Shoot(player=player))
        elif self.model.game.can_play(player):
            self.send(Steer(move, player))
            self.app.sound.effect("step")

    def _ready(self, player: int) -> None:
        """Either player ends a pause, but it takes both to begin."""
        self.model.ready |= {player}
        if not self.session.awaits_start or self.model.ready >= set(self.model.people):
            self.send(Act.GO_ON)

    def _draw_side(self, player: int, sheet: Sheet, geometry: Geometry) -> None:
        draw_side(self.model, self.seats, player, sheet, geometry)
        if self.session.awaits_start:
            sheet.spot(sheet.box, partial(self._ready, player if player in self.model.people else 0))

    def _redraw_side(self, player: int, before: Match, after: Match) -> None:
        """A key that only steers one Moper leaves the other field alone."""
        old, new = before.games[player], after.games[player]
        moved = old.moper != new.moper or old.field != new.field
        if moved or before.threats != after.threats or before.deadline != after.deadline:
            self.fields[player].redraw()

    def _hints(self) -> Sequence[Hint]:
        pause = (
            "pause",
            tr("Start") if self.session.awaits_start else tr("Go on") if self.model.paused else tr("Pause"),
        )
        return (pause, "rules", "new", "restart", "save_as", "menu", "back", "quit")

    def _buttons(self) -> Sequence[Hint]:
        return (self._hints()[0], "rules", "menu")

    def _swap_pads(self) -> None:
        self.seats.swap_pads()
        self.redraw()

    def _show_result(self) -> None:
        self._result_waits = self.model.game.finished and not self.on_top
        if self.model.game.finished and self.on_top:
            self.app.open(MatchResult(self.model.game), self._answered, unasked=True)

    def _answered(self, action: str) -> None:
        self.session.result_seen()
        self.app.act(action)
