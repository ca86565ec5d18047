"""The settings page. Every change takes effect at once, and shows in the preview beside it."""

from collections.abc import Iterable
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from dragonbee.core.settings import (
    AUTO,
    LANGUAGE,
    MAX_PLAYER_NAME,
    MUSIC_VOLUME,
    NAME,
    PAUSE_UNFOCUSED,
    SHARED,
    SOUND,
    THEME,
    Setting,
)
from dragonbee.language import later, spoken, tr
from dragonbee.storage.catalogues import name_of
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.dialogs import TextDialog
from dragonbee.ui.page import MenuPage
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.tile_question import TileQuestion
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.bars import Footer, TitleBar
from dragonbee.ui.widgets.drawing import Drawing
from dragonbee.ui.widgets.item import Item, cycled
from dragonbee.ui.widgets.menu import Menu, Note

_THE_FILE = later("To remap the controls, edit settings.toml.")


def choice_item(app: DragonbeeApp, setting: Setting[Any], label: str = "", note: str = "") -> Item:
    """A menu row that steps through the values of one setting. `label` and `note` are already translated."""
    value = app.settings[setting]

    def change(step: int) -> None:
        choices = list(setting.choices)
        # A volume must not leap from silence to the loudest.
        if setting is not MUSIC_VOLUME or value + step in choices:
            app.change_settings(**{setting.key: cycled(choices, value, step)})

    return Item(
        label or tr(setting.label), None, tr(setting.choices[value]), change, note or tr(setting.note)
    )


class SettingsPage(MenuPage[None]):
    CSS_PATH = styles(__file__, "settings.tcss")

    def __init__(self) -> None:
        super().__init__()
        self._tiles = TileQuestion(self.app)
        self._title = TitleBar(tr("Settings"))
        self.menu = Menu(self._items, spaced_from=40)
        self._fit_menu()

    def compose(self) -> ComposeResult:
        yield self._title
        with Vertical(classes="body"):
            yield Horizontal(self.menu, Drawing(self._draw_samples, id="samples"))
            yield Note(self.menu)
        yield Footer(["right", "theme", "back"])

    def language_changed(self) -> None:
        self._title.title = tr("Settings")

    def redraw(self) -> None:
        super().redraw()
        self._fit_menu()

    def _fit_menu(self) -> None:
        self.menu.styles.min_width = self.menu.needed_width

    def action_back(self) -> None:
        self.close(None)

    def _draw_samples(self, sheet: Sheet) -> None:
        """From the bottom up, so that the first game has whatever room is left."""
        room = sheet.height
        for kind in list(self.app.kinds)[::-1]:
            sample = self.app.previews_of(kind).sample(
                sheet.width, room, sheet.look, self.app.settings, self.app.size
            )
            room = max(room - sample.height, 0)
            sheet.paste(0, room, sample)

    def _items(self) -> list[Item]:
        app, palette = self.app, self.app.look.palette
        # A browser pauses a game whenever its tab is hidden.
        shared = [each for each in SHARED if not (app.visitor and each is PAUSE_UNFOCUSED)]
        return [
            self._language(),
            Item(tr(THEME.label), None, palette.name, app.next_theme, tr(palette.description)),
            self._tiles.item(),
            *self._choices(shared),
            *self._choices(each for kind in app.kinds.values() for each in kind.settings),
            Item(tr(NAME.label), self._ask_name, f"{app.settings.name or '-'}  ", note=tr(NAME.note)),
            Item(tr("Done"), self.action_back, note="" if app.visitor else tr(_THE_FILE)),
        ]

    def _language(self) -> Item:
        """It keeps its English name too, for whoever cannot read the language that is spoken."""
        app = self.app
        current = AUTO if app.settings.language.strip().lower() == AUTO else spoken()

        def change(step: int) -> None:
            app.change_settings(
                language=cycled([AUTO, *app.appearance.languages(app.settings)], current, step)
            )

        label = " / ".join(dict.fromkeys((tr(LANGUAGE.label), LANGUAGE.label)))
        return Item(label, None, tr(AUTO) if current == AUTO else name_of(current), change, tr(LANGUAGE.note))

    def _choices(self, settings: Iterable[Setting[Any]]) -> list[Item]:
        problem = self.app.sound.problem
        return [
            choice_item(self.app, each, note=tr(problem) if each is SOUND and problem else "")
            for each in settings
            if each.label and each.choices
        ]

    def _ask_name(self) -> None:
        dialog = TextDialog(
            tr("Your name"), tr("For the hiscore tables:"), self.app.settings.name, MAX_PLAYER_NAME
        )
        self.app.open(dialog, lambda name: None if name is None else self.app.change_settings(name=name))
