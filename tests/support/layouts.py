"""Small layouts and their files, for the tests of layouts."""

from pathlib import Path

from dragonbee.dragon.layout import Layout
from dragonbee.dragon.layouts.formats import native
from dragonbee.dragon.layouts.formats.design import Design

SAMPLES = Path(__file__).resolve().parents[1] / "layouts" / "samples"
SAMPLE_FILES = sorted(SAMPLES.iterdir())
SAMPLE_SLOTS = ((0, 0, 0), (2, 0, 0), (4, 0, 0), (6, 1, 0), (0, 2, 0), (2, 2, 0), (4, 2, 0), (1, 1, 1))
"""What every sample file holds."""


def row_of(tiles, name="row"):
    return Layout.of(name, [(2 * x, 0, 0) for x in range(tiles)])


def write_layout(path, layout):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(native.write(Design(layout)), encoding="utf-8")
    return path


def _block(across, down, layers, shift=0):
    return [
        (2 * x + shift * z, 2 * y + shift * z, z)
        for z in range(layers)
        for y in range(down)
        for x in range(across)
    ]


AWKWARD = [
    row_of(2, "two"),
    row_of(6, "six"),
    Layout.of("most", _block(12, 8, 6)),
    Layout.of("deepest", _block(3, 2, 16)),
    Layout.of("widest", _block(64, 2, 1)),
    Layout.of("tallest", _block(2, 64, 1)),
    Layout.of("leaning", _block(6, 4, 5, shift=1)),
    Layout.of("floating", [*_block(4, 2, 1), (0, 0, 3), (5, 1, 2), (12, 0, 4), (12, 4, 1)]),
]
"""The corners of what may be played."""
