"""Small pictures of Dragon, for the shared screens."""

from functools import lru_cache
from typing import cast

from dragonbee.core.ranking import Table
from dragonbee.core.rng import Rng
from dragonbee.core.settings import Settings
from dragonbee.dragon.board import Board
from dragonbee.dragon.built_in_shapes import BUILT_IN_SHAPES
from dragonbee.dragon.drawing.characters.board import BoardPainter, BoardView
from dragonbee.dragon.drawing.characters.geometry import choose_size, place
from dragonbee.dragon.drawing.characters.outline import outline
from dragonbee.dragon.drawing.characters.thumbnail import thumbnail
from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.settings import DIM_BLOCKED, SHOW_TWINS
from dragonbee.dragon.tiles import faces_for
from dragonbee.drawing.canvas import Canvas
from dragonbee.drawing.previews import Previews
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look

_SHOWPIECE = Board.parse(
    Layout.of("", [*((x, y, 0) for y in (0, 2, 4) for x in (0, 2, 4)), (2, 2, 1)]),
    "d5 f1 b3 c7 d5 b3 dr c7 f2 dr",
)
_HEAP = Board.parse(
    Layout.of(
        "", [*((x, y, 0) for y in (0, 2, 4) for x in range(0, 10, 2)), (2, 2, 1), (4, 2, 1), (6, 2, 1)]
    ),
    "d5 c7 s1 b3 wn f1 c7 dg dg wn b3 d5 f2 s3 dr dr c2 c2",
)


class DragonPreviews(Previews[DragonGame]):
    def showpiece(self, width: int, height: int, look: Look) -> Canvas:
        return _on_the_table(BoardView(_SHOWPIECE), width, height, look)

    def picture(self, game: DragonGame, width: int, height: int, look: Look) -> Canvas:
        """A board that was cleared is shown as it was dealt."""
        return _on_the_table(BoardView(game.deal.board if game.finished else game.board), width, height, look)

    def emblem(self, table: Table, width: int, height: int, look: Look) -> Canvas:
        return layout_preview(cast("Layout", table.source), width, height, look)

    def draw_outline(self, canvas: Canvas, table: Table, look: Look, ink: Colour) -> bool:
        if canvas.height < 2 or (not look.cell and (look.ascii or look.console)):
            return False
        if look.cell:
            canvas.paste(0, 0, _small_preview(table.source, canvas.width, canvas.height, look))
        else:
            for y, line in enumerate(outline(table.source, canvas.width, canvas.height)):
                canvas.text(0, y, line, ink)
        return True

    def sample(
        self, width: int, height: int, look: Look, settings: Settings, window: tuple[int, int]
    ) -> Canvas:
        """A heap with the cursor, a selection and a hint, in the size that a game would have."""
        twins = (11,) if settings[SHOW_TWINS] else ()
        view = BoardView(_HEAP, 15, 0, (4, 9), twins, dim_blocked=settings[DIM_BLOCKED])
        if look.cell:
            # Only pictures need Pillow.
            from dragonbee.dragon.drawing.pictures.displays import height_in_play, preview

            most = height_in_play(window[0], window[1] - 3, look, settings.tile_size)
            return preview(view, width, height, look, most)
        size = choose_size(DRAGON, window[0], window[1] - 3, settings.tile_size)
        return _on_the_table(view, width, height, look, size.name)


def layout_preview(layout: Layout, width: int, height: int, look: Look) -> Canvas:
    """Its shape, without faces."""
    if look.cell:
        # Only pictures need Pillow.
        from dragonbee.dragon.drawing.pictures.displays import blank_preview

        return blank_preview(layout, width, height, look)
    return thumbnail(layout, width, height, look)


_small_preview = lru_cache(maxsize=2 * len(BUILT_IN_SHAPES))(layout_preview)


@lru_cache(maxsize=2)
def layout_with_faces(layout: Layout, width: int, height: int, look: Look) -> Canvas:
    """A sample deal. Real tiles are worth the loss of their outermost row or column."""
    board = Board(layout, tuple(Rng("sample").shuffled(faces_for(len(layout.slots)))))
    size = choose_size(layout, width, height)
    needed = place(layout, size)
    nearly_fits = needed.width <= width + size.width and needed.height <= height + size.height
    return _on_the_table(BoardView(board), width, height, look, size.name if nearly_fits else "auto")


@lru_cache(maxsize=8)
def _on_the_table(view: BoardView, width: int, height: int, look: Look, size: str = "auto") -> Canvas:
    """The tiles themselves where they fit or their size is given, and otherwise a relief map."""
    if look.cell:
        # Only pictures need Pillow.
        from dragonbee.dragon.drawing.pictures.displays import preview

        return preview(view, width, height, look)
    layout = view.board.layout
    painter = BoardPainter(layout, choose_size(layout, width, height, size), look)
    if size == "auto" and (painter.width > width or painter.height > height):
        return thumbnail(view.board, width, height, look)
    return Canvas(width, height, look.palette.of(DragonColours).table).paste_centred(painter.paint(view))


PREVIEWS = DragonPreviews()
