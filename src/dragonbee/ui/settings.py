"""The settings page. Every change takes effect at once, and shows in the preview beside it."""

from typing import TYPE_CHECKING

from dragonbee.art.canvas import Box
from dragonbee.art.chrome import draw_paragraph, draw_title_bar
from dragonbee.art.preview import draw_preview
from dragonbee.audio.sound import MAX_VOLUME
from dragonbee.storage.settings import CHOICES, MAX_PLAYER_NAME
from dragonbee.ui.kit.dialog import TextDialog
from dragonbee.ui.kit.footer import draw_keys
from dragonbee.ui.kit.menu import Item, Menu, cycled
from dragonbee.ui.kit.page import SheetPage
from dragonbee.ui.kit.sheet import Sheet

if TYPE_CHECKING:
    from dragonbee.ui.app import DragonbeeApp

_MENU_WIDTH = 40
_MAX_PAGE = (150, 40)


def choice_item(app: "DragonbeeApp", name: str, label: str, note: str) -> Item:
    """A menu row that steps through the values of one setting."""
    value = getattr(app.settings, name)
    choices = (False, True) if isinstance(value, bool) else CHOICES.get(name) or range(MAX_VOLUME + 1)

    def change(step: int) -> None:
        app.change_settings(**{name: cycled(choices, value, step)})

    return Item(label, None, ("off", "on")[value] if isinstance(value, bool) else str(value), change, note)


class SettingsPage(SheetPage[None]):
    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu(self._items)

    def draw(self, sheet: Sheet) -> None:
        draw_title_bar(sheet, "Settings", sheet.look)
        width, height = min(sheet.width, _MAX_PAGE[0]), min(sheet.height - 2, _MAX_PAGE[1])
        left, top = (sheet.width - width) // 2 + 1, (sheet.height - height) // 2 + 1
        spacing = 2 if height >= 2 * len(self._items()) + 3 else 1
        self.menu.draw(sheet, Box(left, top, _MENU_WIDTH, height - 4), spacing)
        preview = Box(left + _MENU_WIDTH + 2, top, width - _MENU_WIDTH - 4, height - 4)
        draw_preview(sheet, preview, sheet.look, self.app.settings)
        draw_paragraph(sheet, left + 2, top + height - 3, width - 6, self.menu.current.note, sheet.ui.muted)
        draw_keys(sheet, [("right", "Change"), "theme", "back"], self.perform)

    def perform(self, action: str, pad: int | None = None) -> None:
        if not self.menu.perform(action):
            super().perform(action, pad)

    def wheeled(self, down: int) -> None:
        self.menu.move(down)

    def action_back(self) -> None:
        self.close(None)

    def _items(self) -> list[Item]:
        app, palette = self.app, self.app.look.palette
        rows = (
            (
                "glyphs",
                "Glyphs",
                "The marks on the tiles. Hanzi needs a font with Chinese; ASCII works anywhere.",
            ),
            (
                "tile_size",
                "Tile size",
                "Auto takes the largest that fits. A board that does not fit scrolls.",
            ),
            ("dim_blocked", "Dim blocked tiles", "Makes the free tiles stand out."),
            ("show_twins", "Light up twins", "Marks the tiles that match the one selected."),
            ("reduced_motion", "Reduced motion", "Stops all flashing and animation."),
            ("sound", "Sound", app.sound.problem or "Auto is on, except over SSH."),
            ("music_volume", "Moped's music", "The volume, from 0 (silent) to 4."),
            ("dragon_sound", "Dragon's beeps", "One-bit square waves, as from the Microbee's speaker."),
            ("difficulty", "Dragon's difficulty", "The grade of new deals. Every one can be won."),
            ("coach", "Coach", "Says after each move whether you can still win. Coached games are marked."),
            ("purist", "Unchecked shuffles", "Deals as the original may have, so that a few cannot be won."),
            (
                "moped_strict",
                "Moped's strict rule",
                "From the next game, no shape may return to the arm it left.",
            ),
        )
        return [
            Item("Theme", None, palette.name, app.next_theme, palette.description),
            *(choice_item(app, *row) for row in rows),
            Item(
                "Your name", self._ask_name, f"{app.settings.name or '-'}  ", note="For the hiscore tables."
            ),
            Item("Done", self.action_back, note="Keys and joystick buttons are remapped in settings.toml."),
        ]

    def _ask_name(self) -> None:
        dialog = TextDialog("Your name", "For the hiscore tables:", self.app.settings.name, MAX_PLAYER_NAME)
        self.app.open(dialog, lambda name: None if name is None else self.app.change_settings(name=name))
