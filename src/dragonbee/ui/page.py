"""The pages that know the app."""

from typing import ClassVar

from textual import getters

from dragonbee.language import tr
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.page import FOLDED_SIZE, Page, Result
from dragonbee.ui.widgets import MENU_STYLES

WIDE = 76

_WIDTHS = [(0, "-narrow"), (WIDE, "-wide"), (100, "-vast")]
_HEIGHTS = [(0, "-short"), (31, "-tall")]


class AppPage(Page[Result]):
    BINDINGS: ClassVar[Bindings] = [bind("theme"), bind("quit")]

    app = getters.app(DragonbeeApp)

    def action_theme(self) -> None:
        self.app.next_theme()
        self.app.notice(tr("Theme: {name}", name=self.app.settings.theme))

    def action_quit(self) -> None:
        self.app.ask_to_quit()


class MenuPage(AppPage[Result]):
    """A page of menus, lists and buttons. It folds in a narrow window, and catches up after each input."""

    CSS_PATH = MENU_STYLES
    BINDINGS: ClassVar[Bindings] = [bind("back")]
    HORIZONTAL_BREAKPOINTS = _WIDTHS
    VERTICAL_BREAKPOINTS = _HEIGHTS
    AUTO_FOCUS = "*"

    least_size = FOLDED_SIZE

    def handled(self) -> None:
        self.redraw()
