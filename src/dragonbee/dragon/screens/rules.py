"""The `?` page: Dragon's rules, its keys and every tile."""

from functools import partial

from dragonbee.art.canvas import Box
from dragonbee.art.chrome import draw_paragraph, draw_title_bar
from dragonbee.dragon import tiles
from dragonbee.dragon.art.board import BoardPainter, BoardView, TileSize, choose_size
from dragonbee.dragon.board import Board
from dragonbee.dragon.layout import DRAGON, Layout, Slot
from dragonbee.ui.kit.footer import draw_keys
from dragonbee.ui.kit.menu import cycled
from dragonbee.ui.kit.page import SheetPage
from dragonbee.ui.kit.sheet import Sheet

_TABS = ("Rules", "Keys", "Tiles")
_PAGE = (76, 20)

_RULES = (
    "Clear the board by taking off pairs of matching tiles. Any flower matches any flower, and any season "
    "any season.\n\n"
    "Only a free tile can be taken: nothing lies on it, and it can slide out to the left or to the right. "
    "So it ends its row, or stands above its neighbour and casts a shadow. A tile between two others is held."
)
_COSTS = (
    "Every numbered deal can be won, but a wrong move can lose it. The fastest times make the hiscores. "
    "Backup is free, Help adds 30 seconds, and a shuffle or a rewind adds a minute."
)
_KEYS = (
    ("left", "Move left"),
    ("right", "Move right"),
    ("up", "Move up"),
    ("down", "Move down"),
    ("fast_left", "Four steps left"),
    ("fast_right", "Four steps right"),
    ("next", "Next free tile"),
    ("previous", "Previous free tile"),
    ("fire", "Select, or deselect"),
    ("back", "Deselect, or go home"),
    ("pause", "Pause"),
    ("menu", "Every command"),
    ("help", "Help: light up a good move"),
    ("backup", "Backup one move"),
    ("redo", "Redo"),
    ("rewind", "Rewind to a winnable position"),
    ("shuffle", "Shuffle"),
    ("finish", "Finish, when all are free"),
    ("new", "New game"),
    ("restart", "Restart this deal"),
    ("save_as", "Save under a name"),
    ("theme", "Next theme"),
    ("rules", "These pages"),
    ("quit", "Quit; the game is saved"),
)
_FAMILIES = (
    (("Bamboo 1 to 9", tiles.BAMBOOS),),
    (("Dots 1 to 9", tiles.DOTS),),
    (("Characters 1 to 9", tiles.CHARACTERS),),
    (("Winds: N, S, E, W", tiles.WINDS), ("Dragons: red, green, white", tiles.DRAGONS)),
    (("Flowers: all match", tiles.FLOWERS), ("Seasons: all match", tiles.SEASONS)),
)
_EXAMPLE = Board(
    Layout.of("", [*((x, 0, 0) for x in range(0, 12, 2)), (4, 0, 1), (6, 0, 1)]),
    ("d5", "b3", "c1", "c1", "dr", "b3", "dr", "d5"),
)
_EXAMPLE_WORDS = ("free", "held", "free", "free", "held", "free")


class RulesPage(SheetPage[None]):
    def __init__(self) -> None:
        super().__init__()
        self.tab = _TABS[0]

    def draw(self, sheet: Sheet) -> None:
        draw_title_bar(sheet, "How to play Dragon", sheet.look)
        x = 24
        for tab in _TABS:
            ink, paper = (
                (sheet.ui.on_focus, sheet.ui.focus) if tab == self.tab else (sheet.ui.on_bar, sheet.ui.bar)
            )
            end = sheet.text(x, 0, f"[{tab}]" if tab == self.tab else f" {tab} ", ink, paper)
            sheet.spot(Box(x, 0, end - x, 1), partial(setattr, self, "tab", tab))
            x = end + 2
        page = Box((sheet.width - _PAGE[0]) // 2, max((sheet.height - _PAGE[1]) // 2, 1), *_PAGE)
        # The tiles are shown as the board shows them in this window, where there is room.
        size = choose_size(DRAGON, sheet.width, sheet.height - 3, self.app.settings.tile_size)
        if self.tab == "Rules":
            _draw_rules(sheet, page, size if size.height < 5 else choose_size(_EXAMPLE.layout, page.width, 6))
        elif self.tab == "Keys":
            _draw_keys(sheet, page)
        else:
            _draw_tiles(sheet, size)
        draw_keys(sheet, [("right", cycled(_TABS, self.tab, 1)), "back"], self.perform)

    def perform(self, action: str, pad: int | None = None) -> None:
        if action in ("back", "rules", "menu") or (action == "fire" and self.tab == _TABS[-1]):
            self.close(None)
        elif action in ("right", "down", "next", "fire", "left", "up", "previous"):
            self.wheeled(-1 if action in ("left", "up", "previous") else 1)
        else:
            super().perform(action, pad)

    def wheeled(self, down: int) -> None:
        self.tab = cycled(_TABS, self.tab, down)


def _draw_rules(sheet: Sheet, box: Box, size: TileSize) -> None:
    y = draw_paragraph(sheet, box.x, box.y, box.width, _RULES, sheet.ui.text) + 1
    painter = BoardPainter(_EXAMPLE.layout, size, sheet.look)
    table, left = sheet.look.palette.dragon.table, box.x + (box.width - painter.width) // 2
    sheet.fill(Box(box.x, y, box.width, painter.height + 2), table)
    sheet.paste(left, y, painter.paint(BoardView(_EXAMPLE)))
    for tile, word in enumerate(_EXAMPLE_WORDS):
        face = painter.box(tile)
        ink = sheet.look.palette.readable(sheet.ui.good if word == "free" else sheet.ui.bad, table)
        sheet.text(left + face.x + (face.width - len(word)) // 2, y + painter.height, word, ink, bold=True)
    draw_paragraph(sheet, box.x, y + painter.height + 3, box.width, _COSTS, sheet.ui.text)


def _draw_keys(sheet: Sheet, box: Box) -> None:
    half = len(_KEYS) // 2
    for index, (action, words) in enumerate(_KEYS):
        x, y, gap = (box.x, box.y + index, 14) if index < half else (box.x + 38, box.y + index - half, 7)
        keys = " ".join(sheet.keymap.labels(action))
        end = sheet.text(x, y, keys, sheet.ui.accent, bold=True)
        sheet.text(max(x + gap, end + 1), y, words, sheet.ui.text)
    others = (
        "Mouse: point at a tile to move the cursor, and click to select it.\n\n"
        "Joystick: the stick moves the cursor, and fire selects. Start opens the menu; on a stick with no "
        "menu button, hold fire."
    )
    draw_paragraph(sheet, box.x, box.y + half + 1, box.width, others, sheet.ui.muted)


def _draw_tiles(sheet: Sheet, size: TileSize) -> None:
    table = sheet.look.palette.dragon.table
    sheet.fill(Box(0, 1, sheet.width, sheet.height - 2), table)
    row_height = (sheet.height - 2) // len(_FAMILIES)
    top = 1 + (sheet.height - 2 - row_height * len(_FAMILIES)) // 2
    if size.height + size.rise_y >= row_height or 9 * size.width > sheet.width - 8:
        size = choose_size(_row_of(9), sheet.width - 8, row_height - 1)
    size = size._replace(tight=True)
    left = (sheet.width - max(9 * size.width, 5 * size.width + 26)) // 2
    for index, families in enumerate(_FAMILIES):
        y = top + index * row_height
        for column, (name, faces) in zip((0, 5), families, strict=False):
            board = Board(_row_of(len(faces)), faces)
            picture = BoardPainter(board.layout, size, sheet.look).paint(BoardView(board))
            x = left + column * size.width
            sheet.paste(x, y + 1, picture)
            sheet.text(x, y, name, sheet.look.palette.readable(sheet.ui.text, table))


def _row_of(count: int) -> Layout:
    return Layout("", tuple(Slot(2 * x, 0, 0) for x in range(count)))
