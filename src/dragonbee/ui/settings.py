"""The settings page. Every change takes effect at once, and shows in the preview beside it."""

from collections.abc import Iterable
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from dragonbee.core.settings import (
    MAX_PLAYER_NAME,
    MUSIC_VOLUME,
    NAME,
    PAUSE_UNFOCUSED,
    SHARED,
    SOUND,
    THEME,
    Setting,
)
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

_THE_FILE = "To remap the controls, edit settings.toml."


def choice_item(app: DragonbeeApp, setting: Setting[Any], label: str = "", note: str = "") -> Item:
    """A menu row that steps through the values of one setting."""
    value = app.settings[setting]

    def change(step: int) -> None:
        choices = list(setting.choices)
        # A volume must not leap from silence to the loudest.
        if setting is not MUSIC_VOLUME or value + step in choices:
            app.change_settings(**{setting.key: cycled(choices, value, step)})

    return Item(label or setting.label, None, setting.choices[value], change, note or setting.note)


class SettingsPage(MenuPage[None]):
    CSS_PATH = styles(__file__, "settings.tcss")

    def __init__(self) -> None:
        super().__init__()
        self._tiles = TileQuestion(self.app)
        self.menu = Menu(self._items, spaced_from=38)

    def compose(self) -> ComposeResult:
        yield TitleBar("Settings")
        with Vertical(classes="body"):
            yield Horizontal(self.menu, Drawing(self._draw_samples, id="samples"))
            yield Note(self.menu)
        yield Footer(["right", "theme", "back"])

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
            Item(THEME.label, None, palette.name, app.next_theme, palette.description),
            self._tiles.item(),
            *self._choices(shared),
            *self._choices(each for kind in app.kinds.values() for each in kind.settings),
            Item(NAME.label, self._ask_name, f"{app.settings.name or '-'}  ", note=NAME.note),
            Item("Done", self.action_back, note="" if app.visitor else _THE_FILE),
        ]

    def _choices(self, settings: Iterable[Setting[Any]]) -> list[Item]:
        return [
            choice_item(self.app, each, note=(each is SOUND and self.app.sound.problem) or "")
            for each in settings
            if each.label and each.choices
        ]

    def _ask_name(self) -> None:
        dialog = TextDialog("Your name", "For the hiscore tables:", self.app.settings.name, MAX_PLAYER_NAME)
        self.app.open(dialog, lambda name: None if name is None else self.app.change_settings(name=name))
