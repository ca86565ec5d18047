"""The end of a run: the five levels take their bow, and the total enters the hiscores."""

from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.widgets import Input

from dragonbee.core.clock import clock_text
from dragonbee.moped.drawing.characters.finale import draw_finale
from dragonbee.moped.field import LEVELS
from dragonbee.moped.run.game import Run
from dragonbee.moped.screens.signing import Signing
from dragonbee.moped.screens.sounds import TITLE_TUNE, settle_music
from dragonbee.moped.stars import MAX_STARS
from dragonbee.ui.friends.bar import race_result
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.page import MenuPage
from dragonbee.ui.shell.keymap import Bindings, Press, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.timers import after
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.buttons import FOCUS_BINDINGS, Buttons
from dragonbee.ui.widgets.drawing import Backdrop
from dragonbee.ui.widgets.text import Frame, Words

_BOW_SECONDS = 0.45


class FinalePage(MenuPage[None]):
    CSS_PATH = styles(__file__, "finale.tcss")
    BINDINGS: ClassVar[Bindings] = [*FOCUS_BINDINGS, bind("new"), bind("restart")]

    tune = TITLE_TUNE

    def __init__(self, page: GamePage[Any]) -> None:
        super().__init__()
        self._session = page.session
        run: Run = page.session.game
        self._run, self._results = run, run.results
        self._bowed = len(LEVELS) if self.app.look.reduced_motion else 0
        self._signing = Signing(page)
        self._buttons = Buttons(
            ("New run", "new"), ("Share", "share"), ("Hiscore", "hiscores"), ("Options", "back")
        )
        self._frame = Frame(f"Run {run.number} complete")

    def compose(self) -> ComposeResult:
        run = self._run
        yield Backdrop(self._draw)
        with self._frame:
            stars = f"{run.stars} of {MAX_STARS * len(LEVELS)} stars"
            yield Words(f"Total {run.score} in {clock_text(run.seconds)}, {stars}", classes="strong")
            if race := race_result(self._session):
                yield Words(race)
            yield from self._signing.widgets
            yield self._buttons

    def on_mount(self) -> None:
        settle_music(self.app)
        after(_BOW_SECONDS, self, self._bow)

    def intercept(self, press: Press) -> bool:
        self._bowed = len(LEVELS)
        return False

    def on_input_submitted(self, _: Input.Submitted) -> None:
        self._signing.submit()
        self._buttons.take_focus()

    def leaving(self) -> None:
        self._signing.sign()
        settle_music(self.app)

    def action_back(self) -> None:
        self._signing.to_options()

    def action_new(self) -> None:
        self._signing.deal_another()

    def action_restart(self) -> None:
        self.close(None)
        self.app.act("restart")

    def action_share(self) -> None:
        self._signing.share()

    def action_hiscores(self) -> None:
        self._signing.to_hiscores()

    def _bow(self) -> None:
        if self._bowed < len(LEVELS):
            self._bowed += 1
            self.app.sound.effect("finish" if self._bowed == len(LEVELS) else "full")
            after(_BOW_SECONDS, self, self._bow)
            self.redraw()

    def _draw(self, sheet: Sheet) -> None:
        draw_finale(sheet, sheet.look, self._frame.region.y, self._results[: self._bowed])
