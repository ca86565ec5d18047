"""A win: the celebration, the name for the hiscores, and what to do next."""

import time
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult

from dragonbee.art.canvas import Box
from dragonbee.art.chrome import draw_frame
from dragonbee.art.lettering import banner_size, draw_banner
from dragonbee.dragon.art.fountain import FOUNTAIN_SECONDS, draw_fountain
from dragonbee.dragon.screens.model import DragonModel
from dragonbee.dragon.screens.status import StatusBar
from dragonbee.play.clock import clock_text
from dragonbee.storage.settings import MAX_PLAYER_NAME
from dragonbee.text import plain
from dragonbee.ui import routes
from dragonbee.ui.kit.buttons import Buttons
from dragonbee.ui.kit.menu import Item
from dragonbee.ui.kit.page import SheetPage
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.kit.text_field import HOW_TO_ENTER, TextField
from dragonbee.ui.kit.timers import after

if TYPE_CHECKING:
    from dragonbee.dragon.screens.page import DragonPage

_BANNER = "YOU WIN"
_PANEL = (48, 11)
_FRAME_SECONDS = 1 / 20


def celebrate(page: "DragonPage") -> None:
    """The win is entered first, under the last name used, so that nothing that follows can lose it."""
    app, game = page.app, page.model.game
    entry = app.scores.enter(page.slot, app.settings.name)
    app.tell_storage_notices()

    def what_next(_: object = None) -> None:
        replay = Item("Watch the replay", partial(routes.replay, app, game))
        again = page.command("restart", "Play this deal again")
        items = [page.command("new", "New game"), again, replay, page.command("back", "Home screen")]
        page.offer("What next?", items, "The solver's games do not enter the hiscores." * game.solver_played)

    def named(name: str) -> None:
        from dragonbee.ui.records.hiscores import HiscoresPage

        if entry is not None:
            marked = app.scores.rename(entry, name)
            app.change_settings(name=name)
            app.tell_storage_notices()
            app.open(HiscoresPage(game, marked), what_next)

    if entry is not None:
        app.open(VictoryPage(page.model, app.scores.place(entry)), named)
    else:
        what_next()


class VictoryPage(SheetPage[str]):
    """Closes with the player's name."""

    def __init__(self, model: DragonModel, place: int | None) -> None:
        super().__init__()
        self._model, self._place = model, place
        self._began = time.monotonic()
        self.field = TextField(self.app.settings.name, MAX_PLAYER_NAME)
        self._buttons = Buttons([("OK", self.action_fire)])

    def compose(self) -> ComposeResult:
        yield from (self.view, StatusBar(self._model))

    def on_mount(self) -> None:
        self._next_frame()

    def _next_frame(self) -> None:
        self.redraw()
        if not self.app.look.reduced_motion and time.monotonic() - self._began < FOUNTAIN_SECONDS:
            after(_FRAME_SECONDS, self, self._next_frame)

    def draw(self, sheet: Sheet) -> None:
        look, table = sheet.look, sheet.look.palette.dragon.table
        sheet.fill(sheet.box, table)
        draw_fountain(
            sheet, look, FOUNTAIN_SECONDS if look.reduced_motion else time.monotonic() - self._began
        )
        scale = 2 if sheet.width >= 120 and sheet.height >= 36 else 1
        banner_height = banner_size(_BANNER, scale)[1] + 1
        top = max((sheet.height - banner_height - _PANEL[1] - 3 * scale) // 2, 1)
        draw_banner(sheet, top, look, _BANNER, look.palette.readable(sheet.ui.accent, table, 2), scale)
        self._draw_panel(sheet, Box((sheet.width - _PANEL[0]) // 2, top + banner_height, *_PANEL))

    def typed(self, key: str, character: str | None) -> bool:
        if key == "enter":
            self.action_fire()
        return key == "enter" or self.field.typed(key, character)

    def perform(self, action: str, pad: int | None = None) -> None:
        if not self.field.perform(action) and action in ("fire", "back"):
            self.action_fire()

    def action_fire(self) -> None:
        self.close(plain(self.field.text))

    def _draw_panel(self, sheet: Sheet, box: Box) -> None:
        ui, seconds, penalty = sheet.ui, self._model.seconds, self._model.game.penalty
        draw_frame(sheet, box, sheet.look, "You win!")
        time_taken = f"Time {clock_text(seconds + penalty)}"
        if penalty:
            time_taken += f" ({clock_text(seconds)} and {clock_text(penalty)} for help)"
        sheet.centred(box.y + 2, time_taken, ui.text, bold=True)
        if self._place is not None:
            rank = (
                "The best time on this layout!"
                if self._place == 1
                else f"Number {self._place} in the hiscores"
            )
            sheet.centred(box.y + 3, rank, ui.good)
        sheet.text(box.x + 4, box.y + 5, "Your name", ui.text)
        self.field.draw(sheet, Box(box.x + 15, box.y + 5, box.width - 19, 1))
        sheet.centred(box.y + 6, HOW_TO_ENTER, ui.muted)
        self._buttons.draw(sheet, box._replace(y=box.y + 8))
