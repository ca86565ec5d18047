"""Our own layouts, awkward ones and other programs' can all be dealt and won."""

import json
import re
from collections import Counter
from itertools import count

import pytest

from dragonbee.dragon.board import Board
from dragonbee.dragon.dealing import deal
from dragonbee.dragon.layouts.files import first_layout, read_layout_file
from dragonbee.dragon.layouts.finding import named_layout
from dragonbee.dragon.layouts.formats.design import Design
from dragonbee.dragon.layouts.library import BUILT_IN
from dragonbee.dragon.solver.solve import solve
from tests.support.layouts import AWKWARD
from tests.support.shared import REPOSITORY, shared

BUILT_IN_FILES = sorted(BUILT_IN.glob("*.toml"))

SHAPES = {
    "anchor": "00c8e488",
    "bee": "861f1056",
    "cassette": "f375c861",
    "crown": "c8824a0c",
    "duck": "7249dd14",
    "floppy": "4bc5f1a3",
    "joystick": "7d8a4303",
    "kangaroo": "10a527d1",
    "locomotive": "87ea40eb",
    "moped": "a01336de",
    "quavers": "95117ed4",
    "sailboat": "ebb8ea48",
    "skull": "67b3025f",
    "teapot": "24804aef",
    "umbrella": "bd8ea609",
    "whale": "55f9b1a3",
}

# A limit on hanging: how often the solver may ask whether to stop.
PATIENCE = 200_000


def win(layout, number=1):
    board = deal(layout, number).board
    asked = count()
    solution = solve(board, stop=lambda: next(asked) > PATIENCE)
    assert solution.verdict == "solvable", layout.name
    for pair in solution.moves:
        board = board.without(*pair)
        assert isinstance(board, Board), layout.name
    assert board.count == 0


def real_files():
    folder = shared("data/layouts")
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        yield folder / name, expected


@pytest.mark.parametrize("file", BUILT_IN_FILES, ids=lambda file: file.stem)
def test_a_built_in_layout_fits_the_smallest_window_and_can_be_won(home, file):
    (design,) = read_layout_file(file)
    layout = design.layout
    assert (layout.name, layout) == (file.stem, named_layout(home, file.stem.upper()))
    assert layout.width <= 30 and layout.height <= 20
    assert design.about
    assert len(layout.slots) % 4 == 0
    assert all(z == 0 or (x, y, z - 1) in layout.slots for x, y, z in layout.slots)
    win(layout)


def test_the_built_in_shapes_never_change():
    """Deal numbers and hiscores rest on them. A better drawing needs a new name."""
    assert {file.stem: first_layout(file).shape[:8] for file in BUILT_IN_FILES} == SHAPES


@pytest.mark.parametrize("layout", AWKWARD, ids=lambda layout: layout.name)
def test_an_awkward_layout_can_be_won(layout):
    win(layout)


def test_the_example_in_the_manual_plays(tmp_path):
    manual = (REPOSITORY / "docs" / "reference" / "layouts.md").read_text(encoding="utf-8")
    file = tmp_path / "example.toml"
    file.write_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1], encoding="utf-8")
    layout = first_layout(file)
    assert f"{layout.name}: {len(layout.slots)} tiles" in manual
    win(layout)


def test_real_files_read_as_expected():
    tally = Counter()
    for file, expected in real_files():
        found = list(read_layout_file(file))
        if isinstance(expected, dict):
            (refusal,) = found
            assert f"{file}: the layout has an odd number of tiles ({expected['tiles']})" in str(refusal)
            tally["refused"] += 1
            continue
        boards = [Board(design.layout, ("b1",) * len(design.layout.slots)) for design in found]
        assert [{"tiles": b.count, "free": len(b.free), "sha256": b.layout.shape} for b in boards] == expected
        tally["read"] += len(found)
    assert tally == {"read": 165, "refused": 6}


@pytest.mark.slow
def test_every_real_layout_is_dealt_and_won():
    found = [design for file, _ in real_files() for design in read_layout_file(file)]
    layouts = [design.layout for design in found if isinstance(design, Design)]
    assert len(layouts) == 165
    for layout in layouts:
        win(layout)
