"""The page where Dragon is played: it joins actions to the model, and the model to its widgets."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult

from dragonbee.dragon.cursor import DIRECTIONS
from dragonbee.dragon.screens import routes
from dragonbee.dragon.screens.analysis import Analysis
from dragonbee.dragon.screens.autoplay import Autoplay
from dragonbee.dragon.screens.live_board import LiveBoard
from dragonbee.dragon.screens.model import DragonModel, Message
from dragonbee.dragon.screens.status import MessageLine, StatusBar
from dragonbee.dragon.solver.solution import Line
from dragonbee.storage.autosave import Autosave
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.kit.footer import Footer, Hint
from dragonbee.ui.kit.menu import Item
from dragonbee.ui.kit.timers import after

if TYPE_CHECKING:
    from dragonbee.dragon.screens.adviser import Adviser

FAST_STEPS = 4

_SECONDS_TO_PAINT = 0.015
_STICK_MOVES = frozenset({*DIRECTIONS, "fast_left", "fast_right", "next", "previous"})
_ONLY_WHILE_UNFINISHED = frozenset({"help", "backup", "redo", "rewind", "shuffle", "finish", "show_me"})


class DragonPage(GamePage[DragonModel]):
    def __init__(self, model: DragonModel, slot: Autosave, difficulty: str | None = None) -> None:
        """`difficulty` is from the command line, and holds for the games that follow too."""
        super().__init__(model, slot)
        self.difficulty = difficulty
        self.analysis = Analysis(model, self.app.searcher, self.app.fail)
        self.autoplay = Autoplay(self, model, self.analysis, self._moved_by_itself)
        self.board_widget = LiveBoard(model, self._pointed, self._picked)
        self._looked_at: object = None

    @cached_property
    def adviser(self) -> "Adviser":
        from dragonbee.dragon.screens.adviser import Adviser

        return Adviser(self.model, self.analysis, self.handled)

    def compose(self) -> ComposeResult:
        footer = Footer(self._hints)
        footer.follow(self.model, "game")
        yield from (self.board_widget, MessageLine(self.model), StatusBar(self.model), footer)

    def typed(self, key: str, character: str | None) -> bool:
        self.autoplay.stop()
        if self.app.keymap.action(character or key) != "fire":
            self.model.clear_prompts()
        return False

    def perform(self, action: str, pad: int | None = None) -> None:
        self.autoplay.stop()
        if action != "fire" and action not in _STICK_MOVES:
            self.model.clear_prompts()
        if action in DIRECTIONS and not self.model.paused:
            self.model.step(action)
        elif not (self.model.game.finished and action in _ONLY_WHILE_UNFINISHED):
            super().perform(action, pad)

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
            *([self.command("finish", "Finish the game")] if live and model.can_finish else []),
            self.command("help", "Help with a move", live),
            self.command("backup", "Backup", live and game.can_backup),
            self.command("redo", "Redo", live and game.can_redo),
            self.command("rewind", "Rewind to a winnable position", live and game.can_backup),
            self.command("shuffle", "Shuffle", live),
            self.command("show_me", "Show me how to win", live),
            Item("Another layout or deal", partial(routes.choose, self.app)),
        ]

    def start_new(self) -> None:
        routes.start_new(self.app, self.model.board.layout, difficulty=self.difficulty)

    def start_again(self) -> None:
        self.model.restart()

    def ended(self) -> None:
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

    def action_fast_left(self) -> None:
        self.model.step("left", FAST_STEPS)

    def action_fast_right(self) -> None:
        self.model.step("right", FAST_STEPS)

    def action_next(self) -> None:
        self.model.step_to_free(1)

    def action_previous(self) -> None:
        self.model.step_to_free(-1)

    def action_back(self) -> None:
        if self.model.selected is None:
            super().action_back()
        self.model.selected = None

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
        self.adviser.last_winnable(self.adviser.rewind_to)

    def action_shuffle(self) -> None:
        self._sound("shuffle")
        self.adviser.shuffle()

    def action_finish(self) -> None:
        if self.model.can_finish:
            self.autoplay.finish()
        else:
            self.model.message = Message("The game can be finished for you once every tile is free.")

    def action_show_me(self) -> None:
        words = "A game that the solver plays does not enter the hiscores. Any key stops it."
        self.app.ask("Show me?", words, partial(self.adviser.with_solution, self.autoplay.show_solution))

    def action_rules(self) -> None:
        from dragonbee.dragon.screens.rules import RulesPage

        self.app.open(RulesPage())

    def _hints(self) -> list[Hint]:
        game = self.model.game
        if game.finished:
            return ["new", "restart", ("back", "Home"), "menu", "quit"]
        if game.stuck:
            return ["backup", "rewind", "shuffle", "restart", "new", "menu", "quit"]
        first = "finish" if self.model.can_finish else "help"
        return [first, "backup", "new", "restart", "pause", "rules", "menu", "quit"]

    def _pointed(self, tile: int) -> None:
        if not self.model.paused and not self.autoplay.running:
            self.model.point_at(tile)

    def _picked(self, tile: int | None) -> None:
        self.autoplay.stop()
        if tile is not None and not self.model.paused:
            self.model.point_at(tile)
        if tile is not None or self.model.paused:
            self.perform("fire")
        else:
            self.model.clear_prompts()

    @property
    def _situation(self) -> object:
        return self.model.board, self.app.settings.coach

    def _look_at_new_situation(self) -> None:
        game, settings = self.model.game, self.app.settings
        after(_SECONDS_TO_PAINT, self, self.model.prepare_steps)
        if settings.coach and not game.finished:
            self.model.game = replace(game, coached=True)
        if game.stuck:
            self._offer_ways_out()
        elif not game.finished and (settings.coach or game.hints):
            # Someone who has asked for help will ask again, and should not have to wait.
            self.analysis.solve(on_the_spot=False)
        if game.done > 2 and not settings.dragon_tip_seen:
            self.app.change_settings(dragon_tip_seen=True)

    def _offer_ways_out(self) -> None:
        moved = self.model.game.can_backup
        explain = partial(self.adviser.last_winnable, self._show_losing_move)
        ways = [
            self.command("backup", "Backup one move", moved),
            self.command("rewind", "Rewind to a winnable position", moved),
            self.command("shuffle", "Shuffle the tiles"),
            Item("Show the move that lost", explain if moved else None),
            self.command("restart", "Restart this deal"),
            self.command("new", "New game"),
        ]
        self.offer("No moves left", ways)

    def _show_losing_move(self, done: int, line: Line) -> None:
        from dragonbee.dragon.screens.losing_move import LosingMovePage

        def chosen(action: str) -> None:
            if action != "back":
                self.adviser.rewind_to(done, line)
            if action == "show_me":
                self.action_show_me()

        self.app.open(LosingMovePage(self.model.game, done, line[0]), chosen)

    def _moved_by_itself(self) -> None:
        self._sound("match")
        self.handled()

    def _sound(self, effect: str | None) -> None:
        if effect and self.app.settings.dragon_sound:
            self.app.sound.effect(effect)
