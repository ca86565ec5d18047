"""The page where Dragon is played: it turns input into the session's actions, and shows its events."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult

from dragonbee.core.actions import MOVEMENT, PLAY
from dragonbee.dragon.board import Board, Refusal
from dragonbee.dragon.events import Coach, DragonAct, Explained, Help, Hinted, Moved, Solved, Take
from dragonbee.dragon.screens.autoplay import Autoplay
from dragonbee.dragon.screens.board_widget import BoardWidget
from dragonbee.dragon.screens.choosing import Choosing
from dragonbee.dragon.screens.cursor import DIRECTIONS
from dragonbee.dragon.screens.help_menus import HelpMenus
from dragonbee.dragon.screens.live_board import LiveBoard
from dragonbee.dragon.screens.model import DragonModel, Message
from dragonbee.dragon.screens.status import MessageLine, StatusBar
from dragonbee.dragon.screens.wording import QUESTIONS, message_for
from dragonbee.dragon.session import DragonSession
from dragonbee.dragon.settings import BEEPS, COACH, START_LABELLED, TIP_SEEN
from dragonbee.dragon.tiles import NAME_OF
from dragonbee.language import tr, tr_as, tr_count
from dragonbee.session.events import Event, NeedsConsent, Refused, Restarted
from dragonbee.text import capitalised
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.shell.keymap import Bindings, Press, bind
from dragonbee.ui.shell.page import Page
from dragonbee.ui.shell.timers import after
from dragonbee.ui.shell.view import InFocus
from dragonbee.ui.widgets.bars import Footer, Hint
from dragonbee.ui.widgets.item import Item

FAST_STEPS = 4

_SECONDS_TO_PAINT = 0.015
_SOUNDS: dict[object, str] = {DragonAct.BACKUP: "backup", DragonAct.SHUFFLE: "shuffle", DragonAct.REWIND: ""}
_HELPS = ("labels", "counts", "help", "backup", "redo", "rewind", "shuffle", "finish", "show_me")


class DragonPage(GamePage[DragonModel]):
    DEFAULT_CLASSES = "notices-below"
    BINDINGS: ClassVar[Bindings] = [
        *(bind(direction, f"step('{direction}')") for direction in DIRECTIONS),
        *(bind(f"fast_{side}", f"step('{side}', {FAST_STEPS})") for side in ("left", "right")),
        bind("next", "step_to_free(1)"),
        bind("previous", "step_to_free(-1)"),
        *map(bind, ("fire", *_HELPS)),
    ]

    status_bar = StatusBar

    def __init__(
        self, session: DragonSession, show_options: "Callable[[DragonPage], object] | None" = None
    ) -> None:
        """`show_options` is handed in, because that screen leads to the editor, which opens this page too."""
        super().__init__(DragonModel(session))
        self.autoplay = Autoplay(self, self.model, self.send, self.app.look.touch)
        self.board_widget = LiveBoard(self.model)
        self.model.labelling = self.app.settings[START_LABELLED]
        self._last_hint: list[tuple[Board, int]] = []
        """A key puts the hint's light out, but a listener has yet to find the second tile."""
        self._show_options = partial(show_options, self) if show_options else None
        self._looked_at: Board | None = None
        self._wants_coach = session.coaching
        self._choosing = Choosing(self, self._sound)
        self._help = HelpMenus(self, self.autoplay.how_to_stop)

    def compose(self) -> ComposeResult:
        footer = Footer(self._hints, self._buttons)
        footer.follow(self.model, "game", "paused", "labelling")
        yield from (
            self.board_widget,
            MessageLine(self.model, lambda: self.board_widget.turned),
            self.status_bar(self.model),
            footer,
        )

    def in_focus(self) -> InFocus:
        model, board = self.model, self.model.board
        if (tile := model.cursor) is None or model.paused:
            return InFocus()
        free = tr_as("tile", "free") if tile in board.free else tr_as("tile", "blocked")
        state = tr_as("tile", "selected") if tile == model.selected else free
        words = tr(
            "{tile}, {state}, layer {layer}",
            tile=capitalised(tr(NAME_OF[board.faces[tile]])),
            state=tr("{state}, hinted", state=state) if (board, tile) in self._last_hint else state,
            layer=board.layout.slots[tile].z + 1,
        )
        left = tr_count("{count} tile", "{count} tiles", board.count)
        return InFocus(words, self.board_widget.middle_of(tile), (left,))

    def intercept(self, press: Press) -> bool:
        self.autoplay.stop()
        self.board_widget.cursor_shown |= press.action in PLAY
        if self._choosing.typed_label(press):
            return True
        # A stick takes many steps to reach a hinted tile, so those leave the hint lit.
        if press.action not in ("fire", "help") and (press.key or press.action not in MOVEMENT):
            self.model.clear_prompts()
        return super().intercept(press)

    def on_board_widget_pointed(self, message: BoardWidget.Pointed) -> None:
        if not self.model.paused and not self.autoplay.running:
            self.model.point_at(message.tile)

    def on_board_widget_picked(self, message: BoardWidget.Picked) -> None:
        self.board_widget.cursor_shown = not self.app.look.touch
        self.autoplay.stop()
        if self.model.paused:
            self.action_pause()
        elif message.tile is not None:
            self.model.point_at(message.tile)
            self.action_fire()
        else:
            self.model.clear_prompts()

    def handled(self) -> None:
        super().handled()
        if self.on_top and self._wants_coach != self.app.settings[COACH]:
            self._wants_coach = not self._wants_coach
            if not self.model.game.finished:
                self.send(Coach(self._wants_coach))
        if self.on_top and self._looked_at is not self.model.board:
            self._looked_at = self.model.board
            self._look_at_new_board()

    def attention_changed(self) -> None:
        was_covered = self.model.covered
        super().attention_changed()
        if not self.on_top or self.app.cramped or self.model.paused:
            self.autoplay.stop()
        if was_covered and self.on_top:
            self.call_later(self.handled)

    def leaving(self) -> None:
        self.autoplay.stop()
        super().leaving()

    def show(self, event: Event) -> None:
        model = self.model
        if isinstance(event, Hinted) and event.late and model.hint is None:
            return
        model.message = message_for(event, model.board) or model.message
        match event:
            case Moved():
                self._show_move(event)
            case Hinted():
                self._show_hint(event)
            case Refused(Refusal()):
                self._sound("refuse")
            case Refused():
                self.autoplay.stop()
                model.selected = None
            case NeedsConsent(action) if action in QUESTIONS:
                self._help.ask_consent(action, partial(self.send, action, True))
            case Explained():
                self._help.show_losing_move(event)
            case Solved():
                self.autoplay.show_solution()
            case Restarted():
                model.start_afresh()
            case _:
                super().show(event)

    def commands(self) -> Sequence[Item]:
        live = not self.model.paused
        return [
            *[self.command("finish", tr("Finish the game"))] * (live and self.model.board.can_finish),
            Item(tr("Get help"), self._help.offer_all if live else None),
        ]

    def places(self) -> Sequence[Item]:
        return [Item(tr("Options"), self._show_options)]

    def ended(self) -> None:
        # Textual's widgets are heavy, and a board is shown without them.
        from dragonbee.dragon.screens.result import DragonResult

        self.celebrate(DragonResult(self))

    def celebrate(self, result: Page[None]) -> None:
        self.autoplay.stop()
        self._sound("win")
        self.app.open(result, unasked=True)

    def action_fire(self) -> None:
        if self.model.game.stuck:
            self._help.offer_ways_out()
        else:
            self._choosing.fire()

    def action_step(self, direction: str, times: int = 1) -> None:
        self.model.step(self.board_widget.on_the_layout(direction), times)

    def action_step_to_free(self, step: int) -> None:
        self.model.step_to_free(step)

    def action_back(self) -> None:
        if self.model.selected is None and not self.model.labels:
            self.go_back()
        self.model.selected, self.model.labelling = None, False

    def action_counts(self) -> None:
        # A page of Textual's widgets, which a board is shown without.
        from dragonbee.dragon.screens.counts import CountsDialog

        self.app.open(CountsDialog(self.model.board))

    def action_labels(self) -> None:
        self.model.labelling = not self.model.labelling
        if self.model.labels:
            self.model.message = Message(tr("Type a label to select its tile. Backspace takes a move back."))

    def action_backup(self) -> None:
        self.send(DragonAct.BACKUP)

    def action_redo(self) -> None:
        self.send(DragonAct.REDO)

    def action_help(self) -> None:
        self.send(Help(another=self.model.hint is not None and not self.model.session.known_lost))

    def action_rewind(self) -> None:
        self.send(DragonAct.REWIND)

    def action_shuffle(self) -> None:
        self.send(DragonAct.SHUFFLE)

    def action_finish(self) -> None:
        self.autoplay.finish()

    def action_show_me(self) -> None:
        self.send(DragonAct.SOLVE)

    def _hints(self) -> list[Hint]:
        game = self.model.game
        if game.stuck:
            return ["backup", "rewind", "shuffle", "restart", "new", "menu", "quit"]
        if self.model.labels:
            return [("back", tr("Leave labels"))]
        first = "finish" if self.model.board.can_finish else "help"
        return [first, "backup", "labels", "new", "restart", "pause", "rules", "menu", "quit"]

    def _buttons(self) -> list[Hint]:
        model = self.model
        if model.paused:
            return ["rules", ("back", tr(self.way_out)), ("pause", tr("Go on")), "menu"]
        if model.game.stuck:
            return ["backup", "rewind", "shuffle", "menu"]
        return ["finish" if model.board.can_finish else "help", "backup", "pause", "menu"]

    def _look_at_new_board(self) -> None:
        after(_SECONDS_TO_PAINT, self, self.model.prepare_steps)
        if self.model.game.stuck:
            self._help.offer_ways_out(unasked=True)
        if self.model.game.done > 2 and not self.app.settings[TIP_SEEN]:
            self.app.change_settings(dragon_tip_seen=True)

    def _show_hint(self, hint: Hinted) -> None:
        model = self.model
        pair = hint.sweep.moves[hint.step] if hint.sweep else hint.pair
        model.swept = hint.sweep.tiles if hint.sweep else ()
        self._last_hint = [(model.board, tile) for tile in pair]
        if pair != model.hint:
            model.selected, model.hint = None, pair
            model.point_at(hint.pair[0])
        if hint.verdict == "unsolvable" and self.on_top:
            self._help.offer_ways_out(unasked=hint.late)

    def _show_move(self, move: Moved) -> None:
        if isinstance(move.action, Take) or move.action is DragonAct.FINISH:
            taken, faces = move.after.log[move.before.done], move.before.board.faces
            assert isinstance(taken, tuple)
            self.model.leaving = tuple((tile, faces[tile]) for tile in taken)
        self._sound(_SOUNDS.get(move.action, "match"))

    def _sound(self, effect: str | None) -> None:
        if effect and self.app.settings[BEEPS]:
            self.app.sound.effect(effect)
