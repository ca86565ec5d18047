"""The game under textual-web, where a visitor is known only by a code that they write down."""

from functools import partial

from dragonbee.devices.sound.sound import Sound
from dragonbee.language import later, tr
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp, Start
from dragonbee.ui.appearance import Appearance
from dragonbee.ui.dialogs import MenuDialog, TextDialog
from dragonbee.ui.shell.keymap import Keymap
from dragonbee.ui.widgets.item import Item
from dragonbee.web.app import NOTHING_KEPT, VisitorApp
from dragonbee.web.identity import new_code, read_code
from dragonbee.web.visitors import Visitors

_ROOM_TO_TYPE = 24


class TextualWebApp(VisitorApp, inherit_bindings=False):
    """Everyone arrives as a newcomer with a fresh code, and may then give the one from an earlier visit."""

    def __init__(
        self, visitors: Visitors, appearance: Appearance, start: Start, idle_seconds: float, code: str = ""
    ) -> None:
        super().__init__(visitors, code or new_code(), appearance, self._welcome, idle_seconds)
        self._begin = start

    def open_sound(self) -> Sound:
        silence = Sound()
        silence.problem = later("No sound under textual-web.")
        return silence

    def home_items(self) -> list[Item]:
        note = tr("{code} brings your games back on another visit.", code=self.secret)
        note = note if self.keeps else tr(NOTHING_KEPT)
        return [Item(tr("Your code"), partial(self._show_code, just_arrived=False), note=note)]

    def _welcome(self, _: DragonbeeApp) -> None:
        self._begin(self)
        self._show_code(just_arrived=True)

    def _show_code(self, just_arrived: bool) -> None:
        text = tr(
            "Your code is\n\n{code}\n\nWrite it down, and keep it to yourself.\n"
            "It brings your games back on another visit.",
            code=self.secret,
        )
        if not self.keeps:
            text = tr(NOTHING_KEPT)
        items = [
            Item(tr("Play") if just_arrived else tr("Back"), lambda: None, key="back"),
            Item(tr("I have a code from before"), partial(self._ask_for_code, just_arrived)),
        ]
        self.open(MenuDialog(tr("Welcome") if just_arrived else tr("Your code"), items, text))

    def _ask_for_code(self, just_arrived: bool, typed: str = "", trouble: str = "") -> None:
        dialog = TextDialog(
            tr("Your code"), trouble or tr("The code from your earlier visit:"), typed, _ROOM_TO_TYPE
        )
        self.open(dialog, partial(self._try_code, just_arrived))

    def _try_code(self, just_arrived: bool, typed: str | None) -> None:
        if not typed:
            self._show_code(just_arrived)
        elif (code := read_code(typed)) is None:
            self._ask_for_code(just_arrived, typed, tr("A code has twelve letters and digits."))
        elif not self.visitors.knows(code):
            self._ask_for_code(just_arrived, typed, tr("No games are kept under that code."))
        else:
            self.close_all()
            if just_arrived and code != self.secret:
                self.visitors.forget(self.secret)
            self.notices.withdraw(tr(NOTHING_KEPT))
            self._become(code)
            (self._begin if just_arrived else routes.home)(self)
            self.notice(tr("Welcome back."))

    def _become(self, code: str) -> None:
        self.visitors.note_visit(code)
        self.player.close()
        self.secret, self.player = code, self.player_at(self.visitors.home(code))
        self.follow_player()
        self.follow_language()
        self.use_keymap(Keymap(self.settings.keys))
        self._settle_in()
        self.player.recover()
