"""The home screen."""

from functools import partial

from dragonbee.art.canvas import Box, Canvas, fitted, width_of
from dragonbee.art.chrome import draw_frame
from dragonbee.art.lettering import banner_size, draw_banner
from dragonbee.art.preview import dragon_showpiece, moped_showpiece
from dragonbee.dragon.screens import routes as dragon
from dragonbee.play.clock import time_text
from dragonbee.storage.savefile import SavedGame
from dragonbee.ui import routes
from dragonbee.ui.kit.footer import draw_keys
from dragonbee.ui.kit.menu import Item, Menu
from dragonbee.ui.kit.page import SheetPage
from dragonbee.ui.kit.sheet import Response, Sheet

_NAME = "DRAGONBEE"
_MENU_WIDTH = 24
_MAX_CARD = (52, 26)


class HomePage(SheetPage[None]):
    def __init__(self, unfinished: SavedGame | None) -> None:
        super().__init__()
        self._unfinished = unfinished
        self._scenery: tuple[object, Canvas] | None = None
        self._has_been_covered = False
        self.menu = Menu(self._items)

    def draw(self, sheet: Sheet) -> None:
        scale = 2 if sheet.width >= 150 and sheet.height >= 38 else 1
        banner_height = banner_size(_NAME, scale)[1]
        gap = 1 if sheet.width < 100 else 3
        width = min((sheet.width - _MENU_WIDTH) // 2 - 2 * gap, _MAX_CARD[0])
        height = min(sheet.height - banner_height - 4 - (sheet.height > 30) * 4, _MAX_CARD[1], width * 2 // 3)
        top = (sheet.height - banner_height - height - 2) // 2
        menu = Box((sheet.width - _MENU_WIDTH) // 2, top + banner_height, _MENU_WIDTH, height)
        cards = [menu._replace(x=x, width=width) for x in (menu.x - gap - width, menu.x + menu.width + gap)]
        key = (sheet.width, sheet.height, sheet.look)
        if self._scenery is None or self._scenery[0] != key:
            draw_banner(sheet, top, sheet.look, _NAME, sheet.ui.accent, scale)
            _draw_cards(sheet, *cards)
            self._scenery = key, sheet.copy()
        sheet.paste(0, 0, self._scenery[1])
        for card, response in zip(cards, self._games(), strict=True):
            sheet.spot(card, response)
        count = len(self._items())
        spacing = 2 if height - 2 >= 2 * count - 1 else 1
        rows = min((count - 1) * spacing + 1, height - 2)
        draw_frame(sheet, menu, sheet.look)
        self.menu.draw(sheet, Box(menu.x + 2, menu.y + (height - rows) // 2, menu.width - 4, rows), spacing)
        sheet.centred(menu.y + height, fitted(self.menu.current.note, sheet.width), sheet.ui.text)
        draw_keys(sheet, [("fire", "Choose"), "theme", "rules", "quit"], self.perform)

    def perform(self, action: str, pad: int | None = None) -> None:
        if not self.menu.perform(action):
            super().perform(action, pad)

    def wheeled(self, down: int) -> None:
        self.menu.move(down)

    def attention_changed(self) -> None:
        if self.on_top and self._has_been_covered:
            # The game on offer may have been deleted from the saved games.
            self._unfinished = self.app.saves.unfinished()
        self._has_been_covered = not self.on_top

    def action_rules(self) -> None:
        from dragonbee.dragon.screens.rules import RulesPage

        self.app.open(RulesPage())

    def _quit(self) -> None:
        if self.app.saves.retry():
            self.app.exit()
        else:
            self.action_quit()

    def _games(self) -> tuple[Response, Response]:
        return partial(dragon.enter, self.app), partial(routes.moped, self.app)

    def _items(self) -> list[Item]:
        app, (play_dragon, play_moped) = self.app, self._games()
        first = []
        if saved := self._unfinished:
            about = saved.summary
            played = time_text(saved.seconds, about.penalty)
            note = f"{about.title}, {about.label}: {about.progress}, after {played}"
            first.append(Item("Continue", partial(routes.resume, app, saved), note=note))
        return [
            *first,
            Item("Dragon", play_dragon, note="Clear the pile of tiles, a matching pair at a time."),
            Item("Moped", play_moped, note="Sort the shapes until every row is one colour."),
            Item(
                "Layouts and deals",
                partial(dragon.choose, app),
                note="Dragon in other shapes, and a daily deal.",
            ),
            Item("Saved games", partial(routes.saved_games, app), note="Resume, replay, rename or delete."),
            Item("Hiscores", partial(routes.hiscores, app), note="The best games, and your statistics."),
            Item("Settings", partial(routes.settings, app), note="Themes, tile size, sound and help."),
            *app.home_items(),
            Item("Quit", self._quit, note="Every game is saved as you play."),
        ]


def _draw_cards(sheet: Sheet, left: Box, right: Box) -> None:
    cards = (
        (left, "Dragon", "after Keith Wood", dragon_showpiece),
        (right, "Moped", "after Marcus Johansson", moped_showpiece),
    )
    for box, title, credit, showpiece in cards:
        draw_frame(sheet, box, sheet.look, title)
        sheet.paste(box.x + 1, box.y + 1, showpiece(box.width - 2, box.height - 2, sheet.look))
        x = box.x + (box.width - width_of(credit) - 2) // 2
        sheet.text(x, box.y + box.height - 1, f" {credit} ", sheet.ui.muted)
