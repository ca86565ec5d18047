"""A cleared board: the time, under a fountain of tiles."""

from collections.abc import Iterable

from textual.widget import Widget

from dragonbee.core.clock import clock_text
from dragonbee.dragon.built_in_shapes import title_of
from dragonbee.dragon.drawing.characters.fountain import FOUNTAIN_SECONDS, draw_fountain
from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.screens.model import DragonModel
from dragonbee.drawing.lettering import draw_banner_above
from dragonbee.language import tr, with_commas
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.result import ResultPage
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.widgets.text import Words


class DragonResult(ResultPage):
    celebration_seconds, frame_seconds = FOUNTAIN_SECONDS, 1 / 20

    def __init__(self, page: GamePage[DragonModel]) -> None:
        self._game = page.model.game
        super().__init__(page, tr("The board is clear") if self._game.solver_played else tr("You win!"))

    def figures(self) -> Iterable[Widget]:
        game, seconds = self._game, self.session.seconds
        yield self.time()
        if game.penalty:
            yield Words(
                # Translators: the time played, and the time added for help.
                tr(
                    "{time} and {penalty} for help",
                    time=clock_text(seconds),
                    penalty=clock_text(game.penalty),
                )
            )
        about = (game.deal.label, title_of(game.board.layout.name), tr(game.deal.grade))
        yield Words(with_commas(*about), classes="muted")
        if game.solver_played:
            yield Words(tr("The solver's games do not enter the hiscores."), classes="apart")

    def time(self) -> Words:
        return Words(
            tr("Time {time}", time=clock_text(self.session.seconds + self._game.penalty)), classes="accent"
        )

    def celebrate(self, sheet: Sheet, seconds: float) -> None:
        look, table = sheet.look, sheet.look.palette.of(DragonColours).table
        sheet.fill(sheet.box, table)
        if self._game.solver_played:
            return
        if look.cell:
            # Only pictures need Pillow.
            from dragonbee.dragon.drawing.pictures.displays import show_fountain

            show_fountain(sheet, look, seconds)
        else:
            draw_fountain(sheet, look, seconds)
        ink = look.palette.readable(sheet.ui.accent, table, 2)
        # Translators: in large letters. At most 9 of them.
        draw_banner_above(sheet, self.frame.region.y, look, tr("YOU WIN"), ink)
