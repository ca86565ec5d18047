"""The rules' pages of sweeps and strategy. Each piece of advice has a small board with the right move lit."""

from collections.abc import Sequence
from typing import NamedTuple

from dragonbee.dragon.board import Board
from dragonbee.dragon.drawing.characters.board import BoardPainter, BoardView
from dragonbee.dragon.drawing.characters.geometry import SMALL
from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.layout import Layout
from dragonbee.drawing.canvas import Canvas
from dragonbee.drawing.chrome import draw_paragraph
from dragonbee.drawing.themes.look import Look
from dragonbee.language import later, tr
from dragonbee.ui.rules import column_of
from dragonbee.ui.shell.sheet import Sheet

_PICTURE_WIDTH, _PICTURE_HEIGHT = 38, 4
_SIDE_BY_SIDE = 74
_TURNED = later("Your board is turned, so on it these rows run up and down.")


class Tip(NamedTuple):
    heading: str
    words: str
    board: Board
    lit: tuple[int, ...]


def _pile(*layers: dict[int, str]) -> Board:
    """From the table up, each layer set back so that it shows. Faces go by their place, in half tiles."""
    layout = Layout.of("", [(x, -z, z) for z, layer in enumerate(layers) for x in layer])
    return Board(layout, tuple(face for layer in layers for face in layer.values()))


SWEEPS = (
    Tip(
        # Translators: a heading. At most 36 cells.
        later("A sweep takes all of a kind"),
        later("None is left to get stuck, so it is safe, whatever lies hidden."),
        _pile({0: "d5", 2: "b3", 4: "d5", 8: "d5", 10: "b3", 12: "d5"}),
        (0, 2, 3, 5),
    ),
    Tip(
        # Translators: a heading. At most 36 cells.
        later("They need not all be free yet"),
        later("Take the two that are lit, and the other two come free."),
        _pile({0: "dr", 2: "dr", 4: "b3", 8: "dr", 10: "dr", 12: "b3"}),
        (0, 3),
    ),
    Tip(
        # Translators: a heading. At most 36 cells.
        later("Kinds can go together"),
        later(
            "These two free two winds, and so on inwards. A normal deal mixes two kinds, and "
            "a hard one three."
        ),
        _pile({0: "c1", 2: "wn", 4: "c1", 6: "wn", 8: "wn", 10: "c1", 12: "wn", 14: "c1"}),
        (0, 7),
    ),
)
_ABOUT_SWEEPS = later(
    "A fair deal needs no luck: sweeps of tiles that you can see will clear it. Help shows one."
)

TIPS = (
    Tip(
        # Translators: a heading. At most 36 cells.
        later("Let a loose tile wait"),
        later("Of three free twins, take one that holds others in. Pairing the loose two here jams the row."),
        _pile({0: "dr", 2: "b3", 4: "dr", 6: "b3", 9: "dr", 12: "dr"}),
        (0, 4),
    ),
    Tip(
        # Translators: a heading. At most 36 cells.
        later("Part twins that are stacked"),
        later("They can never go together, so take the upper one early. A missing twin may lie beneath."),
        _pile({0: "c1", 8: "c1", 12: "c1"}, {1: "c1"}),
        (1, 3),
    ),
    Tip(
        # Translators: a heading. At most 36 cells.
        later("Dig where the pile is deep"),
        later("Tall stacks and long rows hold the most tiles. Choose the move that frees the most."),
        _pile({0: "d2", 2: "wn", 4: "d2", 8: "wn", 12: "wn"}, {1: "b3", 3: "b3"}, {2: "wn"}),
        (3, 7),
    ),
)


def draw_sweeps(sheet: Sheet, turned: bool) -> int:
    box = column_of(sheet)
    return _draw_tips(
        sheet,
        draw_paragraph(sheet, box.x, 0, box.width, tr(_ABOUT_SWEEPS), sheet.ui.text) + 1,
        SWEEPS,
        turned,
    )


def draw_strategy(sheet: Sheet, turned: bool) -> int:
    return _draw_tips(sheet, 0, TIPS, turned)


def _draw_tips(sheet: Sheet, y: int, tips: Sequence[Tip], turned: bool) -> int:
    box = column_of(sheet)
    if turned:
        y = draw_paragraph(sheet, box.x, y, box.width, tr(_TURNED), sheet.ui.muted) + 1
    beside = box.width >= _SIDE_BY_SIDE
    left = box.x + (_PICTURE_WIDTH + 2) * beside
    for tip in tips:
        sheet.text(left, y, tr(tip.heading), sheet.ui.accent, bold=True)
        end = draw_paragraph(sheet, left, y + 1, box.x + box.width - left, tr(tip.words), sheet.ui.text)
        top = y if beside else end
        sheet.paste(box.x, top, _picture(tip, _PICTURE_WIDTH if beside else box.width, sheet.look))
        y = max(end, top + _PICTURE_HEIGHT) + 1
    return y - 1


def _picture(tip: Tip, width: int, look: Look) -> Canvas:
    view = BoardView(tip.board, hinted=tip.lit)
    if look.cell:
        from dragonbee.dragon.drawing.pictures.displays import preview

        return preview(view, width, _PICTURE_HEIGHT, look)
    table = Canvas(width, _PICTURE_HEIGHT, look.palette.of(DragonColours).table)
    return table.paste_centred(BoardPainter(tip.board.layout, SMALL._replace(tight=True), look).paint(view))
