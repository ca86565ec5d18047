"""A win: the celebration, the name for the hiscores, and what to do next."""

import time
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.widgets import Input

from dragonbee.core.clock import clock_text
from dragonbee.dragon.drawing.characters.fountain import FOUNTAIN_SECONDS, draw_fountain
from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.screens.model import DragonModel
from dragonbee.dragon.screens.status import StatusBar
from dragonbee.drawing.lettering import banner_size, draw_banner
from dragonbee.ui import routes
from dragonbee.ui.friends.bar import race_result
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.page import MenuPage
from dragonbee.ui.records.name_entry import NameEntry
from dragonbee.ui.shell.keymap import Bindings
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.timers import after
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.buttons import FOCUS_BINDINGS, Buttons
from dragonbee.ui.widgets.drawing import Backdrop
from dragonbee.ui.widgets.field import how_to_enter
from dragonbee.ui.widgets.item import Item
from dragonbee.ui.widgets.text import Frame, Words

_BANNER = "YOU WIN"
_PANEL_ROWS = 11
_FRAME_SECONDS = 1 / 20


def celebrate(page: GamePage[DragonModel]) -> None:
    app, session, game = page.app, page.session, page.model.game

    def what_next(unasked: bool = False) -> None:
        session.result_seen()
        items = [
            page.command("new", "New game"),
            page.command("restart", "Play this deal again"),
            Item("Share", partial(page.share, what_next)),
            Item("Watch the replay", partial(app.replay, game)),
            Item("Home screen", partial(routes.home, app), key="back"),
        ]
        text = "The solver's games do not enter the hiscores." * game.solver_played
        page.offer("What next?", items, text or race_result(session), unasked)

    def named(_: None) -> None:
        session.result_seen()
        routes.hiscores(app, game, session.result and session.result.entry, then=what_next)

    if session.result and session.result.entry:
        app.open(VictoryPage(page.model), named, unasked=True)
    else:
        what_next(unasked=True)


class VictoryPage(MenuPage[None]):
    CSS_PATH = styles(__file__, "dragon.tcss")
    BINDINGS: ClassVar[Bindings] = FOCUS_BINDINGS

    def __init__(self, model: DragonModel) -> None:
        super().__init__()
        self._model, self._began = model, time.monotonic()
        self._backdrop, self._panel = Backdrop(self._draw_celebration), Frame("You win!")
        self.name_entry = NameEntry(model.session)

    def compose(self) -> ComposeResult:
        session = self._model.session
        seconds, penalty = session.seconds, session.game.penalty
        for_help = f" ({clock_text(seconds)} and {clock_text(penalty)} for help)" if penalty else ""
        place = session.result and session.result.place
        rank = "The best time on this layout!" if place == 1 else f"Number {place} in the hiscores"
        yield self._backdrop
        with self._panel:
            yield Words(f"Time {clock_text(seconds + penalty)}{for_help}", classes="strong")
            yield Words(rank if place else "", classes="good")
            if race := race_result(session):
                yield Words(race)
            yield self.name_entry
            if not self.app.look.touch:
                yield Words(how_to_enter(self.app.look), classes="muted")
            yield Buttons(("OK", "back"))
        yield StatusBar(self._model)

    def on_mount(self) -> None:
        self.on_resize()
        self._next_frame()

    def on_resize(self) -> None:
        scale, top = self._banner_place()
        # In a low window the panel covers the banner sooner than lose its button.
        lowest = self.app.size.height - 1 - self._panel_rows()
        self._panel.styles.margin = (max(min(top + banner_size(_BANNER, scale)[1] + 1, lowest), 0), 0, 0, 0)

    def on_input_submitted(self, _: Input.Submitted) -> None:
        self.action_back()

    def leaving(self) -> None:
        self.name_entry.sign()

    def action_back(self) -> None:
        self.close(None)

    def _next_frame(self) -> None:
        self._backdrop.redraw()
        if not self.app.look.reduced_motion and time.monotonic() - self._began < FOUNTAIN_SECONDS:
            after(_FRAME_SECONDS, self, self._next_frame)

    def _panel_rows(self) -> int:
        return _PANEL_ROWS + len(race_result(self._model.session).splitlines())

    def _banner_place(self) -> tuple[int, int]:
        """Its scale, and its top row."""
        width, height = self.app.size
        scale = 2 if width >= 120 and height >= 36 else 1
        rows = self._panel_rows()
        return scale, max((height - banner_size(_BANNER, scale)[1] - 1 - rows - 3 * scale) // 2, 1)

    def _draw_celebration(self, sheet: Sheet) -> None:
        look, table = sheet.look, sheet.look.palette.of(DragonColours).table
        sheet.fill(sheet.box, table)
        seconds = FOUNTAIN_SECONDS if look.reduced_motion else time.monotonic() - self._began
        if look.cell:
            from dragonbee.dragon.drawing.pictures.displays import show_fountain

            show_fountain(sheet, look, seconds)
        else:
            draw_fountain(sheet, look, seconds)
        scale, top = self._banner_place()
        draw_banner(sheet, top, look, _BANNER, look.palette.readable(sheet.ui.accent, table, 2), scale)
