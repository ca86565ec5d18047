"""The tour in plain play."""

from collections.abc import Sequence
from typing import Any

from dragonbee.core.stars import MAX_STARS
from dragonbee.dragon.board import Board
from dragonbee.dragon.built_in_shapes import title_of
from dragonbee.dragon.plain import telling
from dragonbee.dragon.plain.game import PlainDragon
from dragonbee.dragon.tour.events import WentWrong
from dragonbee.dragon.tour.game import STAGES, STAGES_A_LAYOUT, TourGame
from dragonbee.dragon.tour.session import TourSession
from dragonbee.dragon.tour.stages import stage
from dragonbee.dragon.tour.wording import SOLVER_WON, STARS, lesson_of, standing, star_lines
from dragonbee.language import later, listed, sentences, tr, with_commas
from dragonbee.plain.commands import Command
from dragonbee.plain.words import TYPED, number_in, sentence
from dragonbee.session.events import Event


class PlainTour(PlainDragon):
    session: TourSession

    first_words = later("Type a name from the list of pairs to take it, or two slots, as in 3 7.")
    rules = (*PlainDragon.rules, STARS, later("Every stage is open, and can be played again for its stars."))

    @property
    def what_next(self) -> str:
        return listed(("next", "restart", "map", "quit"), "or")

    def opening_lesson(self) -> str:
        return sentences(super().opening_lesson(), tr(STARS))

    def commands(self) -> Sequence[Command]:
        return [
            *super().commands(),
            Command("next skip", self.leave_for, tr("the next stage; this one is kept as it stands")),
            # Translators: what the command "stage 7" opens.
            Command("stage", self._go_to, tr("that stage"), "7"),
            Command("map stages stars tour", self._map, tr("the layouts, and your stars")),
        ]

    def leave_for(self, **changes: Any) -> None:
        """There is nothing to ask, since a stage that is left is kept."""
        asked = changes.get("number")
        number = number_in(str(asked), tr("stage"), 1, STAGES) if asked else self.session.game.next_stage
        self.player.open(TourGame.kind, number=number)

    def introduce(self, *lessons: str) -> None:
        lesson = lesson_of(stage(self.session.game.stage))
        super().introduce(*lessons, sentence(lesson.title), lesson.words)

    def standing(self) -> str:
        stars = tr(
            "{stars} of {most} stars are in reach.", stars=self.session.game.stars_in_reach, most=MAX_STARS
        )
        return sentences(super().standing(), stars)

    def describe(self) -> None:
        if self.session.game.puzzle:
            self.say(*telling.whole_board_lines(self.board))
        super().describe()

    def tell(self, event: Event) -> None:
        if isinstance(event, WentWrong):
            pair = telling.pair_words(event.before, event.pair)
            self.say(
                tr("Move {number} went wrong: {move}.", number=event.move, move=pair), event.reason.words
            )
            self.say(tr("Type {cmd_restart} to try again, or {cmd_backup}, or {cmd_next}.", **TYPED))
        else:
            super().tell(event)

    def tell_result(self) -> None:
        game = self.session.game
        if not game.won:
            self.say(tr(SOLVER_WON))
            return
        if not game.puzzle:
            super().tell_result()
        words = later("Stage {number} won, with {stars} of {most} stars.")
        self.say(tr(words, number=game.stage, stars=game.stars, most=MAX_STARS))
        self.say(*(sentence(words) for earned, words in star_lines(game) if not earned))
        self.say(standing(game, self.player.scores.progress(game.kind)))

    def _tell_outlook(self, before: Board | None = None) -> None:
        if self.session.game.puzzle and self.session.game.stuck:
            self.say(tr("No moves left."))
        else:
            super()._tell_outlook(before)

    def _go_to(self, text: str) -> None:
        self.leave_for(number=number_in(text, tr("stage"), 1, STAGES))

    def _map(self) -> None:
        progress = self.player.scores.progress(TourGame.kind)
        self.say(sentence(progress.words))
        for first in range(1, STAGES, STAGES_A_LAYOUT):
            stars = with_commas(*(str(progress.stars_of(first + nth)) for nth in range(STAGES_A_LAYOUT)))
            last = first + STAGES_A_LAYOUT - 1
            words = later("Stages {first} to {last}, {layout}. Stars: {stars}.")
            self.say(
                tr(words, first=first, last=last, layout=title_of(stage(first).layout_name), stars=stars)
            )
