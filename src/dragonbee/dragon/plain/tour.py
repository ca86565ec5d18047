"""The tour in plain play."""

from collections.abc import Sequence
from typing import Any

from dragonbee.core.stars import MAX_STARS
from dragonbee.dragon.board import Board
from dragonbee.dragon.plain import telling
from dragonbee.dragon.plain.game import PlainDragon
from dragonbee.dragon.tour.events import WentWrong
from dragonbee.dragon.tour.game import STAGES, STAGES_A_LAYOUT, TourGame
from dragonbee.dragon.tour.session import TourSession
from dragonbee.dragon.tour.stages import stage
from dragonbee.dragon.tour.wording import SOLVER_WON, STARS, lesson_of, standing, star_lines
from dragonbee.plain.commands import Command
from dragonbee.plain.words import number_in, sentence
from dragonbee.session.events import Event


class PlainTour(PlainDragon):
    session: TourSession

    first_words = f"Type a name from the list of pairs to take it, or two slots, as in 3 7. {STARS}"
    rules = (*PlainDragon.rules, STARS, "Every stage is open, and can be played again for its stars.")

    @property
    def what_next(self) -> str:
        return "next, restart, map or quit"

    def commands(self) -> Sequence[Command]:
        return [
            *super().commands(),
            Command("next skip", self.leave_for, "the next stage; this one is kept as it stands"),
            Command("stage", self._go_to, "that stage", "7"),
            Command("map stages stars tour", self._map, "the layouts, and your stars"),
        ]

    def leave_for(self, **changes: Any) -> None:
        """There is nothing to ask, since a stage that is left is kept."""
        asked = changes.get("number")
        number = number_in(str(asked), "stage", 1, STAGES) if asked else self.session.game.next_stage
        self.player.open(TourGame.kind, number=number)

    def introduce(self, *lessons: str) -> None:
        lesson = lesson_of(stage(self.session.game.stage))
        super().introduce(*lessons, sentence(lesson.title), lesson.words)

    def standing(self) -> str:
        return f"{super().standing()} {self.session.game.stars_in_reach} of {MAX_STARS} stars are in reach."

    def describe(self) -> None:
        if self.session.game.puzzle:
            self.say(*telling.whole_board_lines(self.board))
        super().describe()

    def tell(self, event: Event) -> None:
        if isinstance(event, WentWrong):
            self.say(f"Move {event.move} went wrong: {telling.pair_words(event.before, event.pair)}.")
            self.say(event.reason.words, "Type restart to try again, or backup, or next.")
        else:
            super().tell(event)

    def tell_result(self) -> None:
        game = self.session.game
        if not game.won:
            self.say(SOLVER_WON)
            return
        if not game.puzzle:
            super().tell_result()
        self.say(f"{game.label} won, with {game.stars} of {MAX_STARS} stars.")
        self.say(*(sentence(words) for earned, words in star_lines(game) if not earned))
        self.say(standing(game, self.player.scores.progress(game.kind)))

    def _tell_outlook(self, before: Board | None = None) -> None:
        if self.session.game.puzzle and self.session.game.stuck:
            self.say("No moves left.")
        else:
            super()._tell_outlook(before)

    def _go_to(self, text: str) -> None:
        self.leave_for(number=number_in(text, "stage", 1, STAGES))

    def _map(self) -> None:
        progress = self.player.scores.progress(TourGame.kind)
        self.say(sentence(progress.words))
        for first in range(1, STAGES, STAGES_A_LAYOUT):
            stars = ", ".join(str(progress.stars_of(first + nth)) for nth in range(STAGES_A_LAYOUT))
            last = first + STAGES_A_LAYOUT - 1
            self.say(f"Stages {first} to {last}, {stage(first).layout_name}. Stars: {stars}.")
