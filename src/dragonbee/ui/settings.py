"""The settings page. Every change takes effect at once, and shows in the preview beside it."""

from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from dragonbee.art.previews import previews_of
from dragonbee.catalogue import KINDS
from dragonbee.storage.setting import (
    MAX_PLAYER_NAME,
    MUSIC_VOLUME,
    NAME,
    SOUND,
    THEME,
    TILES,
    Setting,
    all_settings,
)
from dragonbee.text import plain
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.dialogs import TextDialog
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.page import MenuPage
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.bars import Footer, TitleBar
from dragonbee.ui.widgets.drawing import Drawing
from dragonbee.ui.widgets.item import Item, cycled
from dragonbee.ui.widgets.menu import Menu, Note

_REMAPPING = "Keys and joystick buttons are remapped in settings.toml."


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
        self.menu = Menu(self._items, spaced_from=40)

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
        for kind in reversed(KINDS):
            sample = previews_of(kind).sample(sheet.width, room, sheet.look, self.app.settings, self.app.size)
            room = max(room - sample.height, 0)
            sheet.paste(0, room, sample)

    def _items(self) -> list[Item]:
        app, palette = self.app, self.app.look.palette
        listed = (setting for setting in all_settings() if setting.label and setting.choices)
        return [
            Item(THEME.label, None, palette.name, app.next_theme, palette.description),
            self._tiles_item(),
            *(choice_item(app, each, note=(each is SOUND and app.sound.problem) or "") for each in listed),
            Item(NAME.label, self._ask_name, f"{app.settings.name or '-'}  ", note=NAME.note),
            Item("Done", self.action_back, note="" if app.visitor else _REMAPPING),
        ]

    def _tiles_item(self) -> Item:
        choice = self.app.appearance.tile_choice
        name = choice.name(self.app.settings.tiles)

        def change(step: int) -> None:
            names = choice.names()
            self.app.change_settings(tiles=cycled(names, name, step) if name in names else names[0])

        return Item(TILES.label, None, plain(name, 16), change, TILES.note)

    def _ask_name(self) -> None:
        dialog = TextDialog("Your name", "For the hiscore tables:", self.app.settings.name, MAX_PLAYER_NAME)
        self.app.open(dialog, lambda name: None if name is None else self.app.change_settings(name=name))
