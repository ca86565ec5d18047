"""Times the Dragon board's painter, and the loading of a theme, beside a plain copy of the same canvas.

Run it with `python benchmarks/board.py`. Times are CPU times; each size is measured with empty caches.
"""

import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

from dragonbee.dragon.board import Board
from dragonbee.dragon.drawing.characters.board import BoardPainter, BoardView
from dragonbee.dragon.drawing.characters.geometry import choose_size
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.tiles import FACES, FLOWERS, GONE, SEASONS
from dragonbee.drawing.themes.colour import Depth
from dragonbee.drawing.themes.library import ThemeLibrary
from dragonbee.drawing.themes.look import Look
from dragonbee.games import COLOUR_SECTIONS
from dragonbee.storage.home import Home

WINDOWS = ("80x24", "120x35", "160x48", "200x55", "240x65")


def timed(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return result, 1000 * (time.process_time() - start)


def measure(window: str) -> None:
    width, height = map(int, window.split("x"))
    chance = random.Random(1)
    faces = [face for face in FACES for _ in range(1 if face in FLOWERS + SEASONS else 4)]
    chance.shuffle(faces)
    board = Board(DRAGON, tuple(faces))
    palette, loading = timed(
        ThemeLibrary(Home.under(Path("nowhere")), COLOUR_SECTIONS).palette, "jade", Depth.TRUE
    )
    painter, building = timed(
        lambda: BoardPainter(DRAGON, choose_size(DRAGON, width, height - 3), Look(palette))
    )
    canvas, first = timed(painter.paint, BoardView(board, 0))
    copying = statistics.median(timed(canvas.copy)[1] for _ in range(50))
    steps = [timed(painter.paint, BoardView(board, tile))[1] for tile in painter.visible(board)]
    moves = []
    while len(board.free) > 1:
        for tile in chance.sample(board.free, 2):
            faces[tile] = GONE
        board = Board(DRAGON, tuple(faces))
        moves.append(timed(painter.paint, BoardView(board, next(iter(board.free), None)))[1])
    figures = [loading, building + first, *spread(steps), *spread(moves), copying]
    print(f"{window:8}" + "".join(f"{figure:10.2f}" for figure in figures), flush=True)


def spread(times: list[float]) -> tuple[float, float]:
    return statistics.median(times), statistics.quantiles(times, n=20)[-1]


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(sys.argv[1])
    else:
        titles = ("theme", "first", "step", "step p95", "move", "move p95", "copy")
        print("ms".ljust(8) + "".join(f"{title:>10}" for title in titles), flush=True)
        for window in WINDOWS:
            subprocess.run([sys.executable, __file__, window], check=True)
