"""A stage that is won: its stars, and the way on."""

from collections.abc import Iterable

from textual.widget import Widget

from dragonbee.core.stars import stars_text
from dragonbee.dragon.screens.model import DragonModel
from dragonbee.dragon.screens.result import DragonResult
from dragonbee.dragon.tour.game import TourGame
from dragonbee.dragon.tour.wording import SOLVER_WON, standing, star_lines
from dragonbee.language import tr
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.widgets.text import Words


class StageResult(DragonResult):
    def __init__(self, page: GamePage[DragonModel], game: TourGame) -> None:
        self._stage = game
        super().__init__(page)
        if game.won:
            self.frame.entitle(
                tr("Stage {number} won! {stars}", number=game.stage, stars=stars_text(game.stars))
            )

    def figures(self) -> Iterable[Widget]:
        game = self._stage
        if not game.won:
            yield Words(tr(SOLVER_WON))
            return
        for earned, words in star_lines(game):
            yield Words(f"{'★' if earned else '☆'} {words}", classes="accent" if earned else "muted")
        if not game.puzzle:
            yield self.time()
        yield Words(standing(game, self.app.player.scores.progress(game.kind)), classes="apart")
