"""The `?` page: Dragon's rules, its keys, some strategy and every tile."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from dragonbee.dragon import tiles
from dragonbee.dragon.board import Board
from dragonbee.dragon.drawing.characters.board import BoardPainter, BoardView
from dragonbee.dragon.drawing.characters.geometry import TileSize, choose_size
from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.layout import DRAGON, Layout, Slot
from dragonbee.dragon.screens.board_widget import BoardWidget
from dragonbee.dragon.screens.strategy import draw_strategy, draw_sweeps
from dragonbee.dragon.screens.turning import quarter_turned, turns
from dragonbee.drawing.canvas import Box, width_of
from dragonbee.drawing.chrome import draw_glossary, draw_paragraph
from dragonbee.language import later, tr, tr_as
from dragonbee.ui.rules import Leaf, RulesPage, column_of
from dragonbee.ui.shell.sheet import Sheet

if TYPE_CHECKING:
    from dragonbee.dragon.drawing.pictures.board import PicturePainter

_TWO_COLUMNS = 74
_TURNED_ROWS = 14

_AIM = later(
    "Clear the board by taking off pairs of matching tiles. Any flower matches any flower, and any season "
    "any season."
)
_FREE_TILES = later(
    "Only a free tile can be taken: nothing lies on it, and it can slide out to the left or to the right. "
    "So it ends its row, or stands above its neighbour and casts a shadow. A tile between two others is held."
)
_FREE_TILES_TURNED = later(
    "Only a free tile can be taken: nothing lies on it, and it can slide out upwards or downwards. "
    "So it ends its column, or stands above its neighbour and casts a shadow. "
    "A tile between two others is held."
)
_COSTS = later(
    "A fair or shuffled deal can be won, but a wrong move can lose it. The fastest times make the hiscores. "
    "Backup is free, Help adds 30 seconds, and a shuffle or a rewind adds a minute."
)
_KEYS = (
    ("left", later("Move left")),
    ("right", later("Move right")),
    ("up", later("Move up")),
    ("down", later("Move down")),
    ("fast_left", later("Four steps left")),
    ("fast_right", later("Four steps right")),
    ("next", later("Next free tile")),
    ("previous", later("Previous free tile")),
    ("fire", later("Select, or deselect")),
    ("back", later("Deselect, or go home")),
    ("labels", later("Label the free tiles")),
    ("pause", later("Pause")),
    ("menu", later("Every command")),
    ("help", later("Help: light up a good move")),
    # Translators: "Backup" is to take a move back (undo), not a copy of data.
    ("backup", later("Backup one move")),
    ("redo", later("Redo")),
    ("rewind", later("Rewind to a winnable position")),
    ("shuffle", later("Shuffle")),
    ("finish", later("Finish, when all are free")),
    ("counts", later("Count the tiles left")),
    ("new", later("New game")),
    ("restart", later("Restart this deal")),
    ("save_as", later("Save under a name")),
    ("theme", later("Next theme")),
    ("rules", later("These pages")),
    ("quit", later("Quit; the game is saved")),
)
_MOUSE = later("Mouse: point at a tile to move the cursor, and click to select it.")
_JOYSTICK = later(
    "Joystick: the stick moves the cursor, and fire selects. Start opens the menu; on a stick with no "
    "menu button, hold fire."
)
_TOUCH = later(
    "Tap a tile to select it, and its twin to take both. Pinch for bigger tiles, and drag to see the "
    "rest. Menu has every command.\n\nWith a keyboard:"
)
_FAMILIES = (
    ((later("Bamboo 1 to 9"), tiles.BAMBOOS),),
    ((later("Dots 1 to 9"), tiles.DOTS),),
    ((later("Characters 1 to 9"), tiles.CHARACTERS),),
    # Translators: at most 20 cells.
    # Translators: at most 28 cells.
    ((later("Winds: N, S, E, W"), tiles.WINDS), (later("Dragons: red, green, white"), tiles.DRAGONS)),
    # Translators: at most 20 cells.
    ((later("Flowers: all match"), tiles.FLOWERS), (later("Seasons: all match"), tiles.SEASONS)),
)
_EXAMPLE = Board(
    Layout.of("", [*((x, 0, 0) for x in range(0, 12, 2)), (4, 0, 1), (6, 0, 1)]),
    ("d5", "b3", "c1", "c1", "dr", "b3", "dr", "d5"),
)
_EXAMPLE_FREE = (True, False, True, True, False, True)


def rules_page() -> RulesPage:
    def tile_size() -> TileSize:
        """As the board has it in this window."""
        width, height = page.app.size
        return choose_size(DRAGON, width, height - 3, page.app.settings.tile_size)

    def turned() -> bool:
        """As the board beneath is, if there is one."""
        boards = [board for each in page.app.pages for board in each.query(BoardWidget) if board.may_turn]
        return boards[-1].turned if boards else turns(DRAGON, page.app, page.app.size)

    leaves: dict[str, Leaf] = {
        tr("Rules"): lambda sheet: _draw_rules(sheet, tile_size(), turned()),
        tr("Keys"): _draw_keys,
        # Translators: a sweep is a safe run of moves that takes all tiles of a kind. At most 14 cells.
        tr("Sweeps"): lambda sheet: draw_sweeps(sheet, turned()),
        tr("Strategy"): lambda sheet: draw_strategy(sheet, turned()),
        tr("Tiles"): lambda sheet: _draw_tiles(sheet, tile_size(), page.app.size.height - 3),
    }
    page = RulesPage(tr("How to play Dragon"), leaves)
    return page


def _draw_rules(sheet: Sheet, size: TileSize, turned: bool) -> int:
    box, layout = column_of(sheet), quarter_turned(_EXAMPLE.layout) if turned else _EXAMPLE.layout
    rules = f"{tr(_AIM)}\n\n{tr(_FREE_TILES_TURNED if turned else _FREE_TILES)}"
    y = draw_paragraph(sheet, box.x, 0, box.width, rules, sheet.ui.text) + 1
    painter: BoardPainter | PicturePainter
    if sheet.look.cell:
        from dragonbee.dragon.drawing.pictures.displays import fitted_painter

        painter = fitted_painter(
            layout, box.width, _TURNED_ROWS if turned else min(size.height + 3, 7), sheet.look
        )
    else:
        if turned or size.height >= 5:
            size = choose_size(layout, box.width, _TURNED_ROWS if turned else 6, snug=True)
        painter = BoardPainter(layout, size, sheet.look)
    table, left = sheet.look.palette.of(DragonColours).table, box.x + (box.width - painter.width) // 2
    tall = painter.height + (0 if turned else 2)
    sheet.fill(Box(box.x, y, box.width, tall), table)
    sheet.paste(left, y, painter.paint(BoardView(_EXAMPLE)))
    for tile, free in enumerate(_EXAMPLE_FREE):
        # Translators: whether the tile above the word can be taken. At most 4 cells.
        word = tr_as("under a tile", "free") if free else tr_as("under a tile", "held")
        face = painter.box(tile)
        ink = sheet.look.palette.readable(sheet.ui.good if free else sheet.ui.bad, table)
        beside = face.x + face.width + 3, face.y + (face.height - 1) // 2
        across, down = beside if turned else (face.x + (face.width - width_of(word)) // 2, painter.height)
        sheet.text(left + across, y + down, word, ink, bold=True)
    return draw_paragraph(sheet, box.x, y + tall + 1, box.width, tr(_COSTS), sheet.ui.text)


def _draw_keys(sheet: Sheet) -> int:
    box, half = column_of(sheet), len(_KEYS) // 2
    entries = [(" ".join(sheet.keymap.labels(action)), tr(words)) for action, words in _KEYS]
    if sheet.look.touch:
        box = box._replace(y=draw_paragraph(sheet, box.x, 0, box.width, tr(_TOUCH), sheet.ui.text))
    if box.width < _TWO_COLUMNS:
        y = draw_glossary(sheet, box, entries, 14, sheet.look)
    else:
        left, right = box._replace(width=37), box._replace(x=box.x + 38, width=box.width - 38)
        y = max(
            draw_glossary(sheet, left, entries[:half], 14, sheet.look),
            draw_glossary(sheet, right, entries[half:], 7, sheet.look),
        )
    others = f"{tr(_MOUSE)}\n\n{tr(_JOYSTICK)}" if sheet.joystick else tr(_MOUSE)
    return draw_paragraph(sheet, box.x, y + 1, box.width, others, sheet.ui.muted)


def _draw_tiles(sheet: Sheet, size: TileSize, room: int) -> int:
    table = sheet.look.palette.of(DragonColours).table
    sheet.fill(sheet.box, table)
    wide = sheet.width >= _TWO_COLUMNS
    rows = (
        _FAMILIES
        if wide
        else [
            (("" if start else name, faces[start : start + 5]),)
            for row in _FAMILIES
            for name, faces in row
            for start in range(0, len(faces), 5)
        ]
    )
    row_height = max(room // len(rows), 4)
    if sheet.look.cell:
        _show_tiles(sheet, rows, row_height)
        return max(row_height * len(rows), room)
    if size.height + size.rise_y >= row_height or 9 * size.width > sheet.width - 8:
        size = choose_size(_row_of(9), sheet.width - 8, row_height - 1, snug=True)
    size = size._replace(tight=True)
    left = max((sheet.width - (max(9 * size.width, 5 * size.width + 26) if wide else 26)) // 2, 0)
    ink = sheet.look.palette.readable(sheet.ui.text, table)
    for index, families in enumerate(rows):
        end = 0
        for column, (name, faces) in zip((0, 5), families, strict=False):
            board = Board(_row_of(len(faces)), faces)
            x, y = left + column * size.width, index * row_height
            sheet.paste(x, y + 1, BoardPainter(board.layout, size, sheet.look).paint(BoardView(board)))
            end = sheet.text(max(x, end), y, tr(name), ink) + 1
    return max(row_height * len(rows), room)


def _show_tiles(sheet: Sheet, rows: Sequence[Sequence[tuple[str, tuple[str, ...]]]], row_height: int) -> None:
    """As pictures. Every row is drawn on the same slots, so that the tiles line up."""
    from dragonbee.dragon.drawing.pictures.displays import fitted_painter

    layout = _row_of(9 if sheet.width >= _TWO_COLUMNS else 5, step=3)
    painter = fitted_painter(layout, sheet.width, row_height - 1, sheet.look)
    ink = sheet.look.palette.readable(sheet.ui.text, sheet.look.palette.of(DragonColours).table)
    for index, families in enumerate(rows):
        shown, x = [tiles.GONE] * len(layout.slots), 0
        for column, (name, faces) in zip((0, 5), families, strict=False):
            shown[column : column + len(faces)] = faces
            x = sheet.text(max(painter.box(column).x, x), index * row_height, tr(name), ink) + 2
        sheet.paste(0, index * row_height + 1, painter.paint(BoardView(Board(layout, tuple(shown)))))


def _row_of(count: int, step: int = 2) -> Layout:
    return Layout("", tuple(Slot(step * x, 0, 0) for x in range(count)))
