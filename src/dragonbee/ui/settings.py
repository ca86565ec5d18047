"""The settings page. Every change takes effect at once, and shows in the preview beside it."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from dragonbee.core.settings import (
    MAX_PLAYER_NAME,
    MUSIC_VOLUME,
    NAME,
    SHARED,
    SOUND,
    THEME,
    TILES,
    Setting,
)
from dragonbee.text import plain
from dragonbee.ui.app import DragonbeeApp, OnScreen
from dragonbee.ui.dialogs import TextDialog
from dragonbee.ui.page import MenuPage
from dragonbee.ui.shell.sheet import Sheet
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


def _listed(settings: Iterable[Setting[Any]]) -> list[Setting[Any]]:
    return [each for each in settings if each.label and each.choices]


class SettingsPage(MenuPage[None]):
    """One game's settings, or else the shared ones and a way to each game's."""

    CSS_PATH = styles(__file__, "settings.tcss")

    def __init__(self, game: OnScreen | None = None) -> None:
        super().__init__()
        self._game = game
        self.menu = Menu(self._items, spaced_from=34)

    def compose(self) -> ComposeResult:
        yield TitleBar(f"Settings for {self._game.title}" if self._game else "Settings")
        with Vertical(classes="body"):
            yield Horizontal(self.menu, Drawing(self._draw_samples, id="samples"))
            yield Note(self.menu)
        yield Footer(["right", "theme", "back"])

    def action_back(self) -> None:
        self.close(None)

    def _draw_samples(self, sheet: Sheet) -> None:
        """From the bottom up, so that the first game has whatever room is left."""
        room = sheet.height
        for kind in [self._game.name] if self._game else list(self.app.kinds)[::-1]:
            sample = self.app.previews_of(kind).sample(
                sheet.width, room, sheet.look, self.app.settings, self.app.size
            )
            room = max(room - sample.height, 0)
            sheet.paste(0, room, sample)

    def _items(self) -> list[Item]:
        app, palette = self.app, self.app.look.palette
        if self._game:
            return [*self._choices(self._game.settings), Item("Done", self.action_back)]
        return [
            Item(THEME.label, None, palette.name, app.next_theme, palette.description),
            self._tiles_item(),
            *self._choices(SHARED),
            Item(NAME.label, self._ask_name, f"{app.settings.name or '-'}  ", note=NAME.note),
            *(
                Item(kind.title, partial(self._open, kind), "more  ", note=f"What only {kind.title} has.")
                for kind in app.kinds.values()
                if _listed(kind.settings)
            ),
            Item("Done", self.action_back, note="" if app.visitor else _REMAPPING),
        ]

    def _choices(self, settings: Iterable[Setting[Any]]) -> list[Item]:
        return [
            choice_item(self.app, each, note=(each is SOUND and self.app.sound.problem) or "")
            for each in _listed(settings)
        ]

    def _open(self, game: OnScreen) -> None:
        self.app.open(SettingsPage(game))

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
