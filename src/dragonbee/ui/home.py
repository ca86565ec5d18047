"""The home screen."""

from datetime import date
from functools import partial
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Size

from dragonbee.drawing.canvas import width_of
from dragonbee.drawing.lettering import banner_size, draw_banner
from dragonbee.language import labelled, sentences, tr, tr_as, with_commas
from dragonbee.session.daily import daily_kinds, today
from dragonbee.session.streaks import streak
from dragonbee.storage.days import NOT_PLAYED, Diary
from dragonbee.ui.app import OnScreen
from dragonbee.ui.page import WIDE, MenuPage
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
_LEAST_MENU = 24
_ROOM_FOR_CREDITS = 60
_CORNERS = 6
_SECONDS_BETWEEN_LOOKS = 2
"""At the date. One timer for midnight would be late after the machine's sleep, or a journey."""
_HEIGHTS = [(0, "-short"), (31, "-tall"), (41, "-towering")]


class _Daily(NamedTuple):
    won: bool
    streak: int

    def __str__(self) -> str:
        # Translators: the state of a daily.
        state = tr_as("daily", "won") if self.won else tr_as("daily", "to play")
        # Translators: as in "won, streak 12". In "Daily {state}" it has at most 26 cells altogether.
        return tr("{state}, streak {days}", state=state, days=self.streak) if self.streak else state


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
        self._games = [game for game in self.app.kinds.values() if game.blurb]
        self._unfinished = self.app.player.saves.to_continue()
        self._covered = False
        self._read: tuple[date, Diary] | None = None
        self._dailies: dict[str, _Daily] = {}
        self.menu = Menu(self._items, spaced_from=34)
        self._frame = Frame("", self.menu, id="menu")
        self._fit_menu()

    def compose(self) -> ComposeResult:
        cards = [self._card(game) for game in self._games[:2]]
        with Vertical(classes="body"):
            yield Banner()
            yield Horizontal(*cards[:1], self._frame, *cards[1:])
            yield Note(self.menu)
        yield Footer(["fire", "theme", "rules", "quit"], ["theme", "rules"])

    def on_mount(self) -> None:
        # Years of days take a moment to read, so they wait for the first frame.
        self.call_after_refresh(self._read_days)
        self.set_interval(_SECONDS_BETWEEN_LOOKS, self._read_days)

    def on_resize(self) -> None:
        for card, game in zip(self.query(".card"), self._games, strict=False):
            card.border_subtitle = self._credit(game)

    def language_changed(self) -> None:
        self.on_resize()

    def redraw(self) -> None:
        super().redraw()
        self._fit_menu()

    def _fit_menu(self) -> None:
        self._frame.styles.min_width = self.menu.needed_width + 2

    def attention_changed(self) -> None:
        if self.on_top and self._covered:
            # The game on offer may have been deleted from the saved games.
            self._unfinished = self.app.player.saves.to_continue()
        self._covered = not self.on_top

    def action_rules(self) -> None:
        in_focus = (game for game in self._games if game.title == self.menu.current.label)
        self.app.show_rules(next(in_focus, self._games[0]).name)

    def _card(self, game: OnScreen) -> Frame:
        def draw(sheet: Sheet) -> None:
            sheet.paste(
                0, 0, self.app.previews_of(game.name).showpiece(sheet.width, sheet.height, sheet.look)
            )
            sheet.spot(sheet.box, partial(self._enter, game.name))

        def draw_daily(sheet: Sheet) -> None:
            sheet.fill(sheet.box, sheet.ui.panel)
            if daily := self._dailies.get(game.name):
                # Translators: under a game's picture. {state} is "won" or "to play", and perhaps a streak.
                words = tr("Daily {state}", state=daily)
                words = words if width_of(words) <= sheet.width else str(daily)
                sheet.centred(0, words, sheet.ui.good if daily.won else sheet.ui.text)
                sheet.spot(sheet.box, lambda: self.app.play(self.app.player.daily(game.name, today())))

        card = Frame(game.title, Drawing(draw), Drawing(draw_daily, rows=1)).add_class("card")
        # A listener would take its title for the row in focus.
        card.border_subtitle, card.spoken = self._credit(game), ""
        return card

    def _credit(self, game: OnScreen) -> str:
        """It is left out where the card's frame would cut it."""
        credit, width = tr(game.credit), self.app.size.width
        beside = max(_LEAST_MENU, self.menu.needed_width + 2) if width >= WIDE else 0
        fits = width_of(credit) + _CORNERS <= (width - beside) // 2
        return credit if fits and width >= _ROOM_FOR_CREDITS else ""

    def _read_days(self) -> None:
        day, diary = read = today(), self.app.player.scores.diary()
        if read != self._read:
            self._read = read
            self._dailies = {
                name: _Daily(diary.get((name, day), NOT_PLAYED).counts, streak(diary, name, day))
                for name in (kind.name for kind in daily_kinds(self.app.kinds))
            }
            self.app.follow_player()
            self.redraw()

    def _today(self) -> Item:
        dailies = self._dailies
        won = sum(daily.won for daily in dailies.values())
        states = (
            # Translators: the first field is a game's title.
            tr("{game} {state}.", game=self.app.kinds[kind].title, state=daily)
            for kind, daily in dailies.items()
        )
        return Item(
            tr("Today"),
            self._open_calendar,
            tr("{number} of {total}", number=won, total=len(dailies)) * bool(dailies),
            note=sentences(tr("The daily."), *states),
        )

    def _items(self) -> list[Item]:
        app, items = self.app, []
        if saved := self._unfinished:
            about = saved.summary
            progress = about.progress if app.settings.hide_clock else about.progress_after(saved.seconds)
            note = labelled(with_commas(about.title, about.label), progress)
            items.append(Item(tr("Continue"), partial(app.resume, saved), note=note))
        for game in self._games:
            items.append(Item(game.title, partial(self._enter, game.name), note=tr(game.blurb)))
        return [
            *items,
            self._today(),
            # Translators: the home screen's rows are best within 18 cells, and their notes have at most 76.
            Item(tr("Race a friend"), self._ask_for_code, note=tr("Paste a friend's code.")),
            Item(tr("Saved games"), self._open_saves, note=tr("Resume, replay, rename or delete.")),
            # Translators: statistics and best results.
            Item(tr("Records"), self._open_records, note=tr("Your statistics, recent games and hiscores.")),
            Item(tr("Settings"), self._open_settings, note=tr("Themes, tile size, sound and help.")),
            *app.home_items(),
            Item(tr("Quit"), app.quit_if_saved, note=tr("Every game is saved as you play.")),
        ]

    def _enter(self, kind: str) -> None:
        self.app.screens_of(kind).from_home(self.app, kind)

    # These pages bring in heavy widgets, so each is imported as it is opened.

    def _open_calendar(self) -> None:
        from dragonbee.ui.daily.page import DailyPage

        self.app.open(DailyPage())

    def _ask_for_code(self) -> None:
        from dragonbee.ui.friends.dialogs import CodeDialog

        self.app.open(CodeDialog())

    def _open_saves(self) -> None:
        from dragonbee.ui.records.saves import SavesPage

        self.app.open(SavesPage())

    def _open_records(self) -> None:
        from dragonbee.ui.records.page import RecordsPage

        self.app.open(RecordsPage())

    def _open_settings(self) -> None:
        from dragonbee.ui.settings import SettingsPage

        self.app.open(SettingsPage())
