"""What layouts cost: a library of 1,000, the picker, and dealing. Also how hard each built-in one is.

Run with `python benchmarks/layouts.py [FOLDER]`. Every layout in FOLDER is dealt too.
Times are the process's CPU time.
"""

import asyncio
import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from dragonbee.dragon.dealing import deal
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.layouts.files import read_layout_file
from dragonbee.dragon.layouts.finding import named_layout
from dragonbee.dragon.layouts.formats import native
from dragonbee.dragon.layouts.formats.design import Design
from dragonbee.dragon.layouts.importing import files_under, import_files
from dragonbee.dragon.layouts.library import open_library
from dragonbee.dragon.screens.picker import LayoutPicker
from dragonbee.dragon.solver.random_play import random_share
from dragonbee.dragon.solver.structure import kinds_of, structure_of
from dragonbee.games import GAMES
from dragonbee.storage.home import Home
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.appearance import Appearance
from dragonbee.ui.shell.keymap import Press

IMPORTED = 1000
DEALS = 100


def milliseconds(work, *args):
    start = time.process_time()
    work(*args)
    return 1000 * (time.process_time() - start)


def write_variations(folder):
    """Dragons that each lack another pair of tiles."""
    folder.mkdir()
    rng = random.Random(1)
    for number in range(IMPORTED):
        layout = Layout.of(f"Variation {number}", rng.sample(DRAGON.slots, 142))
        (folder / f"{number}.toml").write_text(native.write(Design(layout)), encoding="utf-8")


def library(scratch):
    write_variations(scratch / "pack")
    home = Home.under(scratch / "full")
    for what in ("import", "import again"):
        cost = milliseconds(list, import_files(home, files_under(scratch / "pack"), sift=True))
        print(f"{what} {IMPORTED}: {cost:.0f} ms")
    print(
        f"find one by name: {min(milliseconds(named_layout, home, 'variation 999') for _ in range(5)):.0f} ms"
    )
    return home


async def picker(home):
    """Median times to open the picker, to move a page and to type a letter, each until it is drawn."""
    app = DragonbeeApp(home, GAMES, Appearance(home, GAMES, os.environ, "utf-8", "jade", False), routes.home)
    costs = []
    async with app.run_test(size=(80, 24)) as pilot:

        async def drawn(work, *args):
            start = time.process_time()
            work(*args)
            await app.inputs.drained()
            await app.pages_ready()
            await pilot.pause(0)
            assert app.page.list.size.area
            return 1000 * (time.process_time() - start)

        for _ in range(7):
            await pilot.pause(0.1)
            opening = await drawn(lambda: app.open(LayoutPicker("dragon")))
            paging = await drawn(app.inputs.add, Press("right"))
            costs.append((opening, paging, await drawn(app.inputs.add, Press(None, "a", "a"))))
            app.page.close(None)
    return [statistics.median(column) for column in zip(*costs, strict=True)]


def dealing(what, layouts):
    costs = {(layout.name, n): milliseconds(deal, layout, n) for layout in layouts for n in (1, 2, 3)}
    slowest = max(costs, key=costs.get)
    print(
        f"deal {len(layouts)} {what} layouts 3 times: median {statistics.median(costs.values()):.0f} ms, "
        f"slowest {costs[slowest]:.0f} ms ({slowest[0]})"
    )


def hardness(layouts):
    print(f"won by random play, over deals 1 to {DEALS}:")
    for layout in layouts:
        boards = [deal(layout, number).board for number in range(1, DEALS + 1)]
        shares = (
            random_share(structure_of(layout, board.present), kinds_of(board.faces)) for board in boards
        )
        print(f"  {layout.name:12}{len(layout.slots):4} tiles{statistics.mean(shares):6.0%}")


def main():
    with tempfile.TemporaryDirectory() as folder:
        empty = Home.under(Path(folder, "empty"))
        full = library(Path(folder))
        few, many = (asyncio.run(picker(home)) for home in (empty, full))
        for what, short, long in zip(("open", "page", "search"), few, many, strict=True):
            print(f"picker {what}: {long:.0f} ms, {long / short:.1f} times the {short:.0f} ms with none")
        built_in = [entry.playable() for entry in open_library(empty).entries]
    dealing("built-in", built_in)
    for source in sys.argv[1:]:
        found = (design for file in files_under(Path(source)) for design in read_layout_file(file))
        dealing("other", [design.layout for design in found if isinstance(design, Design)])
    hardness(built_in)


if __name__ == "__main__":
    main()
