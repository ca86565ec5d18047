"""The page where Dragon is played: it joins actions to the model, and the model to its widgets."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult

from dragonbee.core.actions import MOVEMENT, PLAY
from dragonbee.dragon.game import REWIND_SECONDS, SHUFFLE_SECONDS
from dragonbee.dragon.screens.adviser import Adviser
from dragonbee.dragon.screens.analysis import Analysis
from dragonbee.dragon.screens.autoplay import Autoplay
from dragonbee.dragon.screens.board_widget import BoardWidget
from dragonbee.dragon.screens.cursor import DIRECTIONS
from dragonbee.dragon.screens.key_labels import PREFIXES
from dragonbee.dragon.screens.live_board import LiveBoard
from dragonbee.dragon.screens.model import DragonModel, Message
from dragonbee.dragon.screens.starting import start_new
from dragonbee.dragon.screens.status import MessageLine, StatusBar
from dragonbee.dragon.settings import BEEPS, COACH, START_LABELLED, TIP_SEEN
from dragonbee.dragon.solver.structure import Line
from dragonbee.dragon.tiles import NAME_OF
from dragonbee.storage.autosave import Autosave
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.shell.keymap import Bindings, Press, bind
from dragonbee.ui.shell.timers import after
from dragonbee.ui.shell.view import InFocus
from dragonbee.ui.widgets.bars import Footer, Hint
from dragonbee.ui.widgets.item import Item

FAST_STEPS = 4

_SECONDS_TO_PAINT = 0.015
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

    way_out = "Home"
    """Where `go_back` leads."""

    def __init__(self, model: DragonModel, autosave: Autosave, difficulty: str | None = None) -> None:
        """`difficulty` is from the command line, and holds for the games that follow too."""
        super().__init__(model, autosave)
        self.difficulty = difficulty
        self.analysis = Analysis(model, self.app.searcher, self.app.fail)
        self.autoplay = Autoplay(self, model, self.analysis, self._moved_by_itself, self.app.look.touch)
        self.board_widget = LiveBoard(model)
        self.adviser = Adviser(model, self.analysis, self.handled)
        self._looked_at: object = None
        self._asked_about_coach = False
        self._begun_label = ""
        model.labelling = self.app.settings[START_LABELLED]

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

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        too_late = self.model.game.finished and action in _HELPS
        return not too_late and super().check_action(action, parameters)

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
        self.analysis.catch_up()
        if self.on_top and self._looked_at != self._situation:
            self._looked_at = self._situation
            self._look_at_new_situation()
        super().handled()

    def attention_changed(self) -> None:
        super().attention_changed()
        if not self.on_top or self.app.cramped or self.model.paused:
            self.autoplay.stop()
        elif self._looked_at not in (None, self._situation):
            self.call_later(self.handled)

    def leaving(self) -> None:
        self.analysis.cancel()
        self.autoplay.stop()
        super().leaving()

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
            Item("Another layout or deal", self._choose_another),
        ]

    def _offer_more_help(self) -> None:
        helps = [
            self.command("labels", "Labels on the free tiles"),
            self.command("counts", "Count the tiles left"),
            self.command("rewind", "Rewind to a winnable position", self.model.game.can_backup),
            self.command("show_me", "Show me how to win"),
        ]
        self.offer("More help", helps)

    def start_new(self) -> None:
        start_new(self.app, self.model.board.layout, difficulty=self.difficulty)

    def start_again(self) -> None:
        self.model.restart()

    def ended(self) -> None:
        # Textual's widgets are heavy, and a board is shown without them.
        from dragonbee.dragon.screens.victory import celebrate

        self.autoplay.stop()
        self._sound("win")
        celebrate(self)

    def action_fire(self) -> None:
        if self.model.game.finished:
            self.action_menu()
        elif self.model.game.stuck:
            self._offer_ways_out()
        else:
            self._sound(self.model.fire())

    def action_step(self, direction: str, times: int = 1) -> None:
        self.model.step(self.board_widget.on_the_layout(direction), times)

    def action_step_to_free(self, step: int) -> None:
        self.model.step_to_free(step)

    def action_back(self) -> None:
        if self.model.selected is None and not self.model.labels:
            self.go_back()
        self.model.selected, self.model.labelling = None, False

    def go_back(self) -> None:
        super().action_back()

    def action_counts(self) -> None:
        from dragonbee.dragon.screens.counts import CountsDialog

        self.app.open(CountsDialog(self.model.board))

    def action_labels(self) -> None:
        self.model.labelling = not self.model.labelling
        if self.model.labels:
            self.model.message = Message("Type a label to select its tile. Backspace takes a move back.")

    def action_backup(self) -> None:
        if self.model.game.can_backup:
            self.model.change_to(self.model.game.backed_up())
            self._sound("backup")
        else:
            self.model.selected, self.model.message = None, Message("There is no move to take back.")

    def action_redo(self) -> None:
        if self.model.game.can_redo:
            self.model.change_to(self.model.game.redone())
            self._sound("match")
        else:
            self.model.selected, self.model.message = None, Message("There is no move to redo.")

    def action_help(self) -> None:
        self.adviser.help()

    def action_rewind(self) -> None:
        words = f"Going back costs {REWIND_SECONDS} s. If you can still win, the game is marked as coached."
        self._ask_while_moves_remain(
            "Rewind?", words, partial(self.adviser.last_winnable, self.adviser.rewind_to)
        )

    def action_shuffle(self) -> None:
        self._ask_while_moves_remain(
            "Shuffle?", f"There are still moves. A shuffle costs {SHUFFLE_SECONDS} s.", self._shuffle
        )

    def _ask_while_moves_remain(self, heading: str, words: str, then: Callable[[], object]) -> None:
        if self.model.game.stuck:
            then()
        else:
            self.app.ask(heading, words, then)

    def _shuffle(self) -> None:
        self._sound("shuffle")
        self.adviser.shuffle()

    def action_finish(self) -> None:
        if self.model.board.can_finish:
            self.autoplay.finish()
        else:
            self.model.message = Message("The game can be finished for you once every tile is free.")

    def action_show_me(self) -> None:
        self._ask_to_show(partial(self.adviser.with_solution, self.autoplay.show_solution))

    def _ask_to_show(self, show: Callable[[], object]) -> None:
        words = f"A game that the solver plays does not enter the hiscores. {self.autoplay.how_to_stop}"
        self.app.ask("Show me?", words, show)

    def _choose_another(self) -> None:
        # The layout library is heavy, and few games need it.
        from dragonbee.dragon.screens.chooser import Chooser

        self.app.open(Chooser())

    def _hints(self) -> list[Hint]:
        game = self.model.game
        if game.finished:
            return ["new", "restart", ("back", self.way_out), "menu", "quit"]
        if game.stuck:
            return ["backup", "rewind", "shuffle", "restart", "new", "menu", "quit"]
        if self.model.labels:
            return [("back", "Leave labels")]
        first = "finish" if self.model.board.can_finish else "help"
        return [first, "backup", "new", "restart", "pause", "rules", "menu", "quit"]

    def _buttons(self) -> list[Hint]:
        model = self.model
        if model.game.finished:
            return ["new", "restart", ("back", self.way_out), "menu"]
        if model.paused:
            return ["rules", ("back", self.way_out), ("pause", "Go on"), "menu"]
        if model.game.stuck:
            return ["backup", "rewind", "shuffle", "menu"]
        return ["finish" if model.board.can_finish else "help", "backup", "pause", "menu"]

    @property
    def _situation(self) -> object:
        return self.model.board, self.app.settings[COACH]

    def _look_at_new_situation(self) -> None:
        game, settings = self.model.game, self.app.settings
        after(_SECONDS_TO_PAINT, self, self.model.prepare_steps)
        if game.stuck:
            self._offer_ways_out(unasked=True)
        elif not game.finished and (self._coach_comes() or game.hints):
            # Someone who has asked for help will ask again, and should not have to wait.
            self.analysis.solve(on_the_spot=False)
        if game.done > 2 and not settings[TIP_SEEN]:
            self.app.change_settings(dragon_tip_seen=True)

    def _coach_comes(self) -> bool:
        """The setting marks a new game by itself, but one that is under way only with the player's leave."""
        game, wanted = self.model.game, self.app.settings[COACH]
        if wanted and not game.coached:
            if not game.log:
                self._let_coach_in()
            elif not self._asked_about_coach:
                words = "The coach is on. If it joins this game, the game is marked as coached."
                self.app.ask("Coach this game?", words, self._let_coach_in)
        self._asked_about_coach = wanted
        return wanted and self.model.game.coached

    def _let_coach_in(self) -> None:
        self.model.game = replace(self.model.game, coached=True)
        self.analysis.solve(on_the_spot=False)

    def _offer_ways_out(self, unasked: bool = False) -> None:
        moved = self.model.game.can_backup
        explain = partial(self.adviser.last_winnable, self._show_losing_move)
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

    def _show_losing_move(self, done: int, line: Line) -> None:
        from dragonbee.dragon.screens.losing_move import LosingMovePage

        def show() -> None:
            self.adviser.rewind_to(done, line)
            self.autoplay.show_solution()

        def chosen(action: str) -> None:
            if action == "rewind":
                self.adviser.rewind_to(done, line)
            elif action == "show_me":
                self._ask_to_show(show)

        self.app.open(LosingMovePage(self.model.game, done, line[0]), chosen)

    def _moved_by_itself(self) -> None:
        self._sound("match")
        self.handled()

    def _sound(self, effect: str | None) -> None:
        if effect and self.app.settings[BEEPS]:
            self.app.sound.effect(effect)
