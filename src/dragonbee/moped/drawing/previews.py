"""Small pictures of Moped, for the shared screens."""

from dragonbee.core.ranking import Table
from dragonbee.core.settings import Settings
from dragonbee.drawing.canvas import Box, Canvas
from dragonbee.drawing.previews import Previews
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.characters.field import draw_field
from dragonbee.moped.drawing.characters.moper import draw_moper
from dragonbee.moped.drawing.characters.shapes import draw_shape
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.drawing.geometry import SIZES
from dragonbee.moped.drawing.scene import Scene
from dragonbee.moped.field import COLOURS
from dragonbee.moped.game import MopedGame
from dragonbee.moped.run.game import Run
from dragonbee.moped.versus.match import Match

_ROWS = ("YBR", "YBG", "YP ")
_PICTURED_ROWS = ("RRB", "YYYY", "BPP", "GGR", "BY")


class MopedPreviews(Previews[MopedGame]):
    def showpiece(self, width: int, height: int, look: Look) -> Canvas:
        """Three rows of an arm, with the Moper below them."""
        colours = look.palette.of(MopedColours)
        canvas = Canvas(width, height, colours.background)
        if look.cell:
            # Only pictures need Pillow.
            from dragonbee.moped.drawing.pictures.insets import show_arm

            rows = _PICTURED_ROWS if 2.3 * height > width else _PICTURED_ROWS[1:-1]
            show_arm(canvas, Box(0, 0, width, height), look, rows, "P", "awake")
            return canvas
        fitting = [size for size in SIZES if 3 * size.lane <= width and 5 * size.height <= height + 1]
        size = fitting[-1] if fitting else SIZES[0]
        left, top = (width - 3 * size.lane) // 2, max((height - 5 * size.height) // 2, 0)
        for lane, shapes in enumerate(zip(*_ROWS, strict=True)):
            x = left + lane * size.lane
            canvas.fill(Box(x, top, size.lane, 3 * size.height), (colours.lane, colours.aimed_lane)[lane % 2])
            for depth, letter in enumerate("".join(shapes).strip()):
                draw_shape(canvas, Box(x + size.margin, top + depth * size.height, *size[:2]), look, letter)
        y = top + 3 * size.height + (size.height + 1) // 2
        draw_moper(canvas, Box(left + size.lane, y, size.lane, size.height), look, "up", "P")
        return canvas

    def picture(self, game: MopedGame, width: int, height: int, look: Look) -> Canvas:
        canvas = Canvas(width, height, look.palette.of(MopedColours).background)
        draw_field(canvas, look, Scene.of(game))
        return canvas

    def emblem(self, table: Table, width: int, height: int, look: Look) -> Canvas:
        """A shape for each level."""
        canvas = Canvas(width, height, look.palette.of(MopedColours).lane)
        across, down = (7, 3) if width >= 27 and height >= 9 else (5, 2)
        shapes = COLOURS[: int(table.board)]
        lines = [shapes] if len(shapes) < 3 else [shapes[: len(shapes) // 2], shapes[len(shapes) // 2 :]]
        if look.cell:
            return _with_shapes(canvas, look, lines)
        top = (height - len(lines) * (down + 1) + 1) // 2
        for row, line in enumerate(lines):
            left = (width - len(line) * (across + 1) + 1) // 2
            for column, letter in enumerate(line):
                place = Box(left + column * (across + 1), top + row * (down + 1), across, down)
                draw_shape(canvas, place, look, letter)
        return canvas

    def sample(
        self, width: int, height: int, look: Look, settings: Settings, window: tuple[int, int]
    ) -> Canvas:
        """A strip of the five shapes."""
        fitting = [size for size in SIZES if 5 * size.lane <= width and 4 * size.height <= height]
        size = fitting[-1] if fitting else SIZES[0]
        canvas = Canvas(width, size.height + 2, look.palette.of(MopedColours).lane)
        if look.cell:
            return _with_shapes(canvas, look, [COLOURS])
        for index, letter in enumerate(COLOURS):
            x = (width - 5 * size.lane) // 2 + index * size.lane + size.margin
            draw_shape(canvas, Box(x, 1, *size[:2]), look, letter)
        return canvas


def _with_shapes(canvas: Canvas, look: Look, lines: list[str]) -> Canvas:
    # Only pictures need Pillow.
    from dragonbee.moped.drawing.pictures.insets import show_shapes

    show_shapes(canvas, Box(0, 0, canvas.width, canvas.height), look, lines)
    return canvas


class RunPreviews(Previews[Run]):
    def picture(self, game: Run, width: int, height: int, look: Look) -> Canvas:
        return PREVIEWS.picture(game.current, width, height, look)

    def emblem(self, table: Table, width: int, height: int, look: Look) -> Canvas:
        return PREVIEWS.emblem(table, width, height, look)


class MatchPreviews(Previews[Match]):
    def picture(self, game: Match, width: int, height: int, look: Look) -> Canvas:
        return PREVIEWS.picture(game.games[0], width, height, look)


PREVIEWS = MopedPreviews()
RUN_PREVIEWS = RunPreviews()
MATCH_PREVIEWS = MatchPreviews()
