"""The one screen that ends a game: the result under a short celebration, and what to do next."""

import time
from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import Input

from dragonbee.core.attempt import CLEAN, HELPED, REPEATED, REPEATED_AND_HELPED
from dragonbee.core.ranking import Entry, name_text
from dragonbee.core.settings import MAX_PLAYER_NAME
from dragonbee.language import labelled, later, tr
from dragonbee.text import plain
from dragonbee.ui import routes
from dragonbee.ui.dialogs import TextDialog
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.page import MenuPage
from dragonbee.ui.shell.guards import ALL_BUT_BACK
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.sheet import Response, Sheet
from dragonbee.ui.shell.timers import after
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.buttons import FOCUS_BINDINGS
from dragonbee.ui.widgets.drawing import Backdrop
from dragonbee.ui.widgets.field import Field
from dragonbee.ui.widgets.item import Item
from dragonbee.ui.widgets.menu import Menu
from dragonbee.ui.widgets.text import Frame, Words

_WINS = {
    CLEAN: later("A clean win."),
    REPEATED: later("A repeated win."),
    HELPED: later("A helped win."),
    REPEATED_AND_HELPED: later("A repeated and helped win."),
}
_WIDEST_MENU = 40


class ResultPage(MenuPage[None]):
    """A game gives `figures` and `celebrate`, and may put steps of its own before the others with `onward`.

    A win is already entered under the last name used, so nothing that happens here can lose it.
    """

    CSS_PATH = styles(__file__, "result.tcss")
    BINDINGS: ClassVar[Bindings] = [*FOCUS_BINDINGS, bind("new"), bind("restart")]

    # Any letter may be a tile's label, and so the tail of the last move.
    wary_of = ALL_BUT_BACK

    celebration_seconds: ClassVar[float]
    frame_seconds: ClassVar[float]

    def __init__(self, page: GamePage[Any], heading: str) -> None:
        super().__init__()
        self.game_page, self.session = page, page.session
        self._began = time.monotonic()
        self._backdrop, self.frame = Backdrop(self._draw_backdrop), Frame(heading)
        # Translators: at most 23 cells.
        how = tr("Tap to type") if self.app.look.touch else tr("Type, and press Enter")
        self.field = Field("", MAX_PLAYER_NAME, placeholder=how)
        self._naming: Widget | None = None
        if self.entry and self.app.player.wants_name:
            self._naming = Vertical(Words(tr("Your name")), self.field, id="naming")
        self._dailies = self.app.player.other_dailies()
        self.menu = Menu(self._items)

    def figures(self) -> Iterable[Widget]:
        """The time or the score."""
        raise NotImplementedError

    def celebrate(self, sheet: Sheet, seconds: float) -> None:
        """Draws the celebration as it stands after so long. The room above `frame` stays in sight."""
        raise NotImplementedError

    def onward(self) -> list[Item]:
        """Where this game leads, such as the next level. The first has the focus."""
        return []

    @property
    def entry(self) -> Entry | None:
        return self.session.result.entry if self.session.result else None

    def compose(self) -> ComposeResult:
        yield from (self._backdrop, Widget(id="above"))
        with self.frame:
            yield Vertical(*self.figures(), *self._verdicts(), id="figures")
            steps = Vertical(*[self._naming] if self._naming else [], self.menu, id="next")
            steps.styles.min_width = min(self.menu.needed_width, _WIDEST_MENU)
            yield steps
        yield Widget(id="below")

    def on_mount(self) -> None:
        self.call_after_refresh(self._next_frame)

    def on_input_submitted(self, _: Input.Submitted) -> None:
        self._take_name()
        self.session.result_seen()

    def leaving(self) -> None:
        self._sign(self.field.value if self._naming else "")

    def action_back(self) -> None:
        self._answer(self.game_page.go_back)

    def action_new(self) -> None:
        self._answer(self.game_page.action_new)

    def action_restart(self) -> None:
        self.close(None)
        self.game_page.action_restart()

    def _verdicts(self) -> Iterable[Words]:
        result, rival = self.session.result, self.session.rival
        if result and result.entry:
            lines = [tr(_WINS[result.standing])]
            if result.place:
                lines.append(tr("Number {place} in the hiscores.", place=result.place))
            yield Words("\n".join(lines), classes="good apart")
        if result and result.daily:
            yield Words(result.daily)
        if rival:
            yield Words(
                f"{self.session.race_verdict}\n{labelled(rival.shown_name, rival.result)}", classes="strong"
            )

    def _items(self) -> list[Item]:
        app, page, game = self.app, self.game_page, self.session.game
        dailies = [
            Item(tr("{game}'s daily", game=kind.title), partial(self._play_daily, kind.name))
            for kind in self._dailies
        ]
        steps = [
            *(dailies or self.onward()),
            Item(tr(page.another_game), self.action_new, key="new"),
            Item(tr("Play it again"), self.action_restart, key="restart"),
            # Translators: a verb: gives a code for a friend to race.
            *[Item(tr("Share"), page.share)] * bool(self.session.kind.racing),
            Item(tr("Watch the replay"), partial(app.replay, game)),
        ]
        if self.entry:
            steps.append(Item(tr("Hiscores"), lambda: routes.hiscores(app, game, self.entry)))
            if not self._naming:
                steps.append(Item(tr("Name"), self._ask_name, name_text(self.entry.name)))
        steps.append(Item(tr(page.way_out), self.action_back, key="back"))
        return [step._replace(choose=step.choose and partial(self._answer, step.choose)) for step in steps]

    def _play_daily(self, kind: str) -> None:
        app, day = self.app, self.session.day
        assert day
        self.game_page.leave_for(lambda: app.play(app.player.daily(kind, day)))

    def _answer(self, response: Response) -> None:
        self._take_name()
        self.session.result_seen()
        response()

    def _take_name(self) -> None:
        if self._naming:
            self._sign(self.field.value)
            self._naming.display, self._naming = False, None
            self.set_focus(self.menu)

    def _ask_name(self) -> None:
        assert self.entry
        self.app.open(
            TextDialog(tr("Your name"), tr("For the hiscores:"), self.entry.name, MAX_PLAYER_NAME), self._sign
        )

    def _sign(self, typed: str | None) -> None:
        if name := plain(typed or ""):
            self.session.sign(name)
            self.app.follow_player()
            self.menu.redraw()

    @property
    def _seconds(self) -> float:
        whole = self.celebration_seconds
        return whole if self.app.look.reduced_motion else min(time.monotonic() - self._began, whole)

    def _next_frame(self) -> None:
        self._backdrop.redraw()
        if self._seconds < self.celebration_seconds:
            # The wait begins once the frame is out, or a slow machine would have no time for anything else.
            self.call_after_refresh(after, self.frame_seconds, self, self._await_showing)

    def _await_showing(self) -> None:
        self.app.when_shown(partial(self.call_later, self._next_frame))

    def _draw_backdrop(self, sheet: Sheet) -> None:
        self.celebrate(sheet, self._seconds)
