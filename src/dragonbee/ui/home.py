"""The home screen."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Size

from dragonbee.catalogue import spec_of, specs
from dragonbee.core.clock import time_text
from dragonbee.core.records import keeper_of
from dragonbee.drawing.lettering import banner_size, draw_banner
from dragonbee.drawing.previews import previews_of
from dragonbee.spec import GameSpec
from dragonbee.storage.days import Day, Diary, daily_kinds, streak, today
from dragonbee.ui import routes
from dragonbee.ui.game_screens import screens_of
from dragonbee.ui.page import MenuPage
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import View
from dragonbee.ui.widgets import MENU_STYLES, styles
from dragonbee.ui.widgets.bars import Footer
from dragonbee.ui.widgets.drawing import Drawing
from dragonbee.ui.widgets.item import Item
from dragonbee.ui.widgets.menu import Menu, Note
from dragonbee.ui.widgets.text import Frame

_NAME = "DRAGONBEE"
_ROOM_FOR_CREDITS = 60
_HEIGHTS = [(0, "-short"), (31, "-tall"), (41, "-towering")]


class Banner(View):
    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return banner_size(_NAME, self._scale)[1]

    def draw(self, sheet: Sheet) -> None:
        draw_banner(sheet, 0, sheet.look, _NAME, sheet.ui.accent, self._scale)

    @property
    def _scale(self) -> int:
        return 2 if self.app.size.width >= 150 and self.app.size.height >= 38 else 1


class HomePage(MenuPage[None]):
    CSS_PATH = styles(__file__, "home.tcss", MENU_STYLES)
    BINDINGS: ClassVar[Bindings] = [bind("rules")]
    VERTICAL_BREAKPOINTS = _HEIGHTS

    def __init__(self) -> None:
        super().__init__()
        self._games = [spec for spec in specs() if spec.blurb]
        self._unfinished = self.app.saves.to_continue()
        self._covered = False
        self._diary: Diary | None = None
        self.menu = Menu(self._items, spaced_from=34)

    def compose(self) -> ComposeResult:
        cards = [self._card(spec) for spec in self._games[:2]]
        with Vertical(classes="body"):
            yield Banner()
            yield Horizontal(*cards[:1], Frame("", self.menu, id="menu"), *cards[1:])
            yield Note(self.menu)
        yield Footer(["fire", "theme", "rules", "quit"], ["theme", "rules"])

    def on_mount(self) -> None:
        # Years of days take a moment to read, so they wait for the first frame.
        self.call_after_refresh(self._read_days)

    def on_resize(self) -> None:
        for card, spec in zip(self.query(".card"), self._games, strict=False):
            card.border_subtitle = self._credit(spec)

    def attention_changed(self) -> None:
        if self.on_top and self._covered:
            # The game on offer may have been deleted from the saved games.
            self._unfinished = self.app.saves.to_continue()
        self._covered = not self.on_top

    def action_rules(self) -> None:
        in_focus = (spec for spec in self._games if spec.title == self.menu.current.label)
        routes.rules(self.app, next(in_focus, self._games[0]).kind)

    def _card(self, spec: GameSpec) -> Frame:
        def draw(sheet: Sheet) -> None:
            sheet.paste(0, 0, previews_of(spec.kind).showpiece(sheet.width, sheet.height, sheet.look))
            sheet.spot(sheet.box, partial(screens_of(spec.kind).enter, self.app))

        def draw_daily(sheet: Sheet) -> None:
            sheet.fill(sheet.box, sheet.ui.panel)
            if words := self._daily_words(spec.kind):
                ink = sheet.ui.good if words.startswith("won") else sheet.ui.text
                sheet.centred(0, f"Daily {words}", ink)
                sheet.spot(sheet.box, lambda: routes.daily(self.app, spec.kind, today()))

        card = Frame(spec.title, Drawing(draw), Drawing(draw_daily, rows=1)).add_class("card")
        card.border_subtitle = self._credit(spec)
        return card

    def _credit(self, spec: GameSpec) -> str:
        return spec.credit if self.app.size.width >= _ROOM_FOR_CREDITS else ""

    def _read_days(self) -> None:
        self._diary = self.app.scores.days.file.read()
        self.app.tell_storage_notices()
        self.redraw()

    def _daily_words(self, kind: str) -> str:
        if self._diary is None or not keeper_of(kind).has_daily:
            return ""
        state = "won" if self._diary.get((kind, today()), Day()).counts else "to play"
        days = streak(self._diary, kind, today())
        return f"{state}, streak {days}" if days else state

    def _today(self) -> Item:
        diary, kinds = self._diary or {}, daily_kinds() if self._diary is not None else []
        won = sum(diary.get((kind, today()), Day()).counts for kind in kinds)
        note = " ".join(f"{spec_of(kind).title} {self._daily_words(kind)}." for kind in kinds)
        return Item(
            "Today",
            partial(routes.calendar, self.app),
            f"{won} of {len(kinds)}" * bool(kinds),
            note=f"The daily. {note}",
        )

    def _items(self) -> list[Item]:
        app, items = self.app, []
        if saved := self._unfinished:
            about = saved.summary
            played = "" if app.settings.hide_clock else f", after {time_text(saved.seconds, about.penalty)}"
            note = f"{about.title}, {about.label}: {about.progress}{played}"
            items.append(Item("Continue", partial(routes.resume, app, saved), note=note))
        for spec in self._games:
            items.append(Item(spec.title, partial(screens_of(spec.kind).enter, app), note=spec.blurb))
        return [
            *items,
            self._today(),
            *(item for spec in self._games for item in screens_of(spec.kind).home_items(app)),
            Item(
                "Race a friend", partial(routes.friends, "ask_for_code", app), note="Paste a friend's code."
            ),
            Item("Saved games", partial(routes.saved_games, app), note="Resume, replay, rename or delete."),
            Item("Hiscores", partial(routes.hiscores, app), note="The best games, and your statistics."),
            Item("Settings", partial(routes.settings, app), note="Themes, tile size, sound and help."),
            *app.home_items(),
            Item("Quit", app.quit_if_saved, note="Every game is saved as you play."),
        ]
