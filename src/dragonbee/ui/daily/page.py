"""The daily deals: a calendar, and the chosen day's results and tables."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from dragonbee.language import dated, later, tr
from dragonbee.ui.daily.model import DailyModel
from dragonbee.ui.daily.month import Month
from dragonbee.ui.daily.results import DayResults
from dragonbee.ui.daily.square import Squares
from dragonbee.ui.page import MenuPage
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.bars import Footer, TitleBar
from dragonbee.ui.widgets.buttons import TAB_BINDINGS, Buttons
from dragonbee.ui.widgets.text import Frame

_RELOAD_SECONDS = 2


class DailyPage(MenuPage[None]):
    """The focus starts on the first game that is still to win today, so that fire plays it."""

    CSS_PATH = styles(__file__, "daily.tcss")
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        *TAB_BINDINGS,
        *(bind(action, "to_month", later("Calendar")) for action in ("up", "down")),
        bind("fast_left", "turn(-1)", later("Earlier")),
        bind("fast_right", "turn(1)", later("Later")),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.model = DailyModel(self.app.player)
        self._month = Month(self.model, Squares(self.model, self.app.previews_of))
        self._day = Frame("", DayResults(self.model), id="day")
        plays = (
            (tr("Play {game}", game=title), f"play({kind!r})") for kind, title in self.model.kinds.items()
        )
        self._buttons = Buttons(*plays, (tr("Back"), "back"))

    def compose(self) -> ComposeResult:
        yield TitleBar(tr("The daily"))
        with Vertical(classes="body"):
            yield Horizontal(self._month, self._day, id="frames")
            yield self._buttons
        if not self.app.look.touch:
            yield Footer(self._hints)

    def on_mount(self) -> None:
        for name in ("day", "today"):
            self.watch(self.model, name, self.redraw)
        self.set_interval(_RELOAD_SECONDS, self.model.reload)
        self.on_month_left()

    def redraw(self) -> None:
        super().redraw()
        day, today = self.model.day, self.model.today
        if day == today:
            self._day.entitle(tr("Today, {date}", date=dated(day, "{day} %B", "MMMMd")))
        else:
            self._day.entitle(dated(day, "%a {day} %B %Y", "yMMMEd"))
        self.app.follow_player()

    def on_month_left(self) -> None:
        model = self.model
        to_win = (index for index, kind in enumerate(model.kinds) if not model.own(kind, model.day).won)
        self.set_focus(self._buttons.choices[next(to_win, 0)])

    def wheeled(self, down: int) -> None:
        self.model.turn(down)

    def action_to_month(self) -> None:
        self.set_focus(self._month)

    def action_turn(self, months: int) -> None:
        self.model.turn(months)

    def action_play(self, kind: str) -> None:
        self.app.play(self.app.player.daily(kind, self.model.day))

    def action_back(self) -> None:
        self.close(None)

    def _hints(self) -> list[str]:
        return ["fast_left", "fast_right", *["up"] * (self.focused is not self._month), "fire", "back"]
