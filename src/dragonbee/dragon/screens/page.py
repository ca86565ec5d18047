"""The page where Dragon is played: it turns input into the session's actions, and shows its events."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult

from dragonbee.core.actions import MOVEMENT, PLAY
from dragonbee.dragon.board import Board, Pair, Refusal
from dragonbee.dragon.events import Coach, DragonAct, Explained, Help, Hinted, Moved, Select, Solved, Take
from dragonbee.dragon.screens.autoplay import Autoplay
from dragonbee.dragon.screens.board_widget import BoardWidget
from dragonbee.dragon.screens.cursor import DIRECTIONS
from dragonbee.dragon.screens.key_labels import PREFIXES
from dragonbee.dragon.screens.live_board import LiveBoard
from dragonbee.dragon.screens.model import DragonModel, Message
from dragonbee.dragon.screens.status import MessageLine, StatusBar
from dragonbee.dragon.screens.wording import QUESTIONS, message_for
from dragonbee.dragon.session import DragonSession
from dragonbee.dragon.settings import BEEPS, COACH, START_LABELLED, TIP_SEEN
from dragonbee.dragon.tiles import NAME_OF
from dragonbee.session.events import Event, NeedsConsent, Refused, Restarted
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.shell.keymap import Bindings, Press, bind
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

    def __init__(
        self, session: DragonSession, show_options: "Callable[[DragonPage], object] | None" = None
    ) -> None:
        """`show_options` is handed in, because that screen leads to the editor, which opens this page too."""
        super().__init__(DragonModel(session))
        self.autoplay = Autoplay(self, self.model, self.send, self.app.look.touch)
        self.board_widget = LiveBoard(self.model)
        self.model.labelling = self.app.settings[START_LABELLED]
        self._show_options = partial(show_options, self) if show_options else None
        self._looked_at: Board | None = None
        self._wants_coach = session.coaching
        self._begun_label = ""

    def compose(self) -> ComposeResult:
        footer = Footer(self._hints, self._buttons)
        footer.follow(self.model, "game", "paused", "labelling")
        yield from (
            self.board_widget,
            MessageLine(self.model, lambda: self.board_widget.turned),
            StatusBar(self.model),
            footer,
        )

    def in_focus(self) -> InFocus:
        model, board = self.model, self.model.board
        if (tile := model.cursor) is None or model.paused:
            return InFocus()
        state = "selected" if tile == model.selected else "free" if tile in board.free else "blocked"
        words = f"{NAME_OF[board.faces[tile]].capitalize()}, {state}, layer {board.layout.slots[tile].z + 1}"
        return InFocus(words, self.board_widget.middle_of(tile), (f"{board.count} tiles",))

    def intercept(self, press: Press) -> bool:
        self.autoplay.stop()
        self.board_widget.cursor_shown |= press.action in PLAY
        if self._typed_label(press):
            return True
        # A stick takes many steps to reach a hinted tile, so those leave the hint lit.
        if press.action not in ("fire", "help") and (press.key or press.action not in MOVEMENT):
            self.model.clear_prompts()
        return super().intercept(press)

    def _typed_label(self, press: Press) -> bool:
        """While labels show, no letter or digit is a command."""
        model, begun, self._begun_label = self.model, self._begun_label, ""
        if press.key == "backspace" and model.labelling and not model.paused:
            model.message = None
            if not begun:
                self.app.act("backup")
            return True
        tiles = {label: tile for tile, label in model.labels.items()}
        typed = (begun + key for key in (press.text, press.text.lower(), press.key))
        if label := next((label for label in typed if label in tiles), None):
            model.message = None
            model.point_at(tiles[label])
            self.action_fire()
        elif press.text in PREFIXES and any(label[0] == press.text for label in tiles):
            self._begun_label, model.message = press.text, Message(f"{press.text} and then?")
        elif tiles and press.text.isalnum():
            model.message = Message(
                f"No tile has that label. {self.app.keymap.label('back')} leaves labels.", "bad"
            )
        else:
            return False
        return True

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
        model.message = message_for(event) or model.message
        match event:
            case Moved():
                self._show_move(event)
            case Hinted(pair) if pair != model.hint:
                model.selected, model.hint = None, pair
                model.point_at(pair[0])
            case Refused(Refusal()):
                self._sound("refuse")
            case Refused():
                self.autoplay.stop()
                model.selected = None
            case NeedsConsent(action) if action in QUESTIONS:
                heading, words = QUESTIONS[action]
                how_to_stop = f" {self.autoplay.how_to_stop}" if action is DragonAct.SOLVE else ""
                self.app.ask(heading, words + how_to_stop, partial(self.send, action, True))
            case Explained(done, better):
                self._show_losing_move(done, better)
            case Solved():
                self.autoplay.show_solution()
            case Restarted():
                model.start_afresh()
            case _:
                super().show(event)

    def commands(self) -> Sequence[Item]:
        model, game = self.model, self.model.game
        live = not game.finished and not model.paused
        return [
            *([self.command("finish", "Finish the game")] if live and model.board.can_finish else []),
            self.command("help", "Help with a move", live),
            self.command("backup", "Backup", live and game.can_backup),
            self.command("redo", "Redo", live and game.can_redo),
            self.command("shuffle", "Shuffle", live),
            Item("More help", self._offer_more_help if live else None),
            *[Item("Options", self._show_options)] * bool(self._show_options),
        ]

    def _offer_more_help(self) -> None:
        helps = [
            self.command("labels", "Labels on the free tiles"),
            self.command("counts", "Count the tiles left"),
            self.command("rewind", "Rewind to a winnable position", self.model.game.can_backup),
            self.command("show_me", "Show me how to win"),
        ]
        self.offer("More help", helps)

    def ended(self) -> None:
        # Textual's widgets are heavy, and a board is shown without them.
        from dragonbee.dragon.screens.result import DragonResult

        self.autoplay.stop()
        self._sound("win")
        self.app.open(DragonResult(self), unasked=True)

    def action_fire(self) -> None:
        """Selects, deselects or takes the tile under the cursor."""
        model = self.model
        tile, first, message, hint = model.cursor, model.selected, model.message, model.hint
        if model.game.stuck:
            self._offer_ways_out()
        else:
            model.clear_prompts()
            if tile is not None and not (message and message.tile == tile):
                self._choose(tile, first, hint)

    def _choose(self, tile: int, first: int | None, hint: Pair | None) -> None:
        model, board = self.model, self.model.board
        if first is not None and first != tile and tile in board.free and board.matches(first, tile):
            self.send(Take(first, tile))
            return
        self.send(Select(tile))
        if tile not in board.free:
            return
        model.selected = None if first == tile else tile
        if first in (None, tile):
            model.hint = hint if hint and model.selected in hint else None
            self._sound("select")
        elif first is not None:
            names = (NAME_OF[board.faces[chosen]] for chosen in (first, tile))
            model.message = Message(f"Those tiles do not match: {' and '.join(names)}.", "bad", tile)
            self._sound("refuse")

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
            self.model.message = Message("Type a label to select its tile. Backspace takes a move back.")

    def action_backup(self) -> None:
        self.send(DragonAct.BACKUP)

    def action_redo(self) -> None:
        self.send(DragonAct.REDO)

    def action_help(self) -> None:
        self.send(Help(another=self.model.hint is not None))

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
            return [("back", "Leave labels")]
        first = "finish" if self.model.board.can_finish else "help"
        return [first, "backup", "new", "restart", "pause", "rules", "menu", "quit"]

    def _buttons(self) -> list[Hint]:
        model = self.model
        if model.paused:
            return ["rules", ("back", self.way_out), ("pause", "Go on"), "menu"]
        if model.game.stuck:
            return ["backup", "rewind", "shuffle", "menu"]
        return ["finish" if model.board.can_finish else "help", "backup", "pause", "menu"]

    def _look_at_new_board(self) -> None:
        after(_SECONDS_TO_PAINT, self, self.model.prepare_steps)
        if self.model.game.stuck:
            self._offer_ways_out(unasked=True)
        if self.model.game.done > 2 and not self.app.settings[TIP_SEEN]:
            self.app.change_settings(dragon_tip_seen=True)

    def _show_move(self, move: Moved) -> None:
        if isinstance(move.action, Take) or move.action is DragonAct.FINISH:
            taken, faces = move.after.log[move.before.done], move.before.board.faces
            assert isinstance(taken, tuple)
            self.model.leaving = tuple((tile, faces[tile]) for tile in taken)
        self._sound(_SOUNDS.get(move.action, "match"))

    def _offer_ways_out(self, unasked: bool = False) -> None:
        moved = self.model.game.can_backup
        explain = partial(self.send, DragonAct.EXPLAIN)
        ways = [
            self.command("backup", "Backup one move", moved),
            self.command("rewind", "Rewind to a winnable position", moved),
            self.command("shuffle", "Shuffle the tiles"),
            Item("Show the move that lost", explain if moved else None),
            self.command("restart", "Restart this deal"),
            self.command("new", "New game"),
            Item("Look at the board", lambda: None, key="back"),
        ]
        self.offer("No moves left", ways, unasked=unasked, typing=self.model.labelling)

    def _show_losing_move(self, done: int, better: Pair) -> None:
        # A page of Textual's widgets, which a board is shown without.
        from dragonbee.dragon.screens.losing_move import LosingMovePage

        def show() -> None:
            self.send(DragonAct.REWIND)
            self.send(DragonAct.SOLVE, confirmed=True)

        def chosen(action: str) -> None:
            if action == "rewind":
                self.send(DragonAct.REWIND)
            elif action == "show_me":
                heading, words = QUESTIONS[DragonAct.SOLVE]
                self.app.ask(heading, f"{words} {self.autoplay.how_to_stop}", show)

        self.model.message = None
        self.app.open(LosingMovePage(self.model.game, done, better), chosen)

    def _sound(self, effect: str | None) -> None:
        if effect and self.app.settings[BEEPS]:
            self.app.sound.effect(effect)
