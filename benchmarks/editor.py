"""Key to paint in the layout editor, on a layout of 576 tiles, beside a bare Textual app in the same run.

python -m benchmarks.editor
"""

import tempfile

from benchmarks.responsiveness import BARE, SIZES, Running, dragon_steps, fresh_home, percentile_95, report
from dragonbee.dragon.layout import Layout
from tests.support.layouts import write_layout
from tests.support.pixels import REPLIES
from tests.support.terminal import DRAGONBEE, LEFT, RIGHT

FULL = Layout.of("full", [(x, y, z) for x in range(0, 24, 2) for y in range(0, 16, 2) for z in range(6)])
KEYS = {
    "cursor step": (RIGHT, RIGHT, LEFT, LEFT),
    "remove or place, and keep the draft": (" ", " "),
    "undo or redo": ("b", "o"),
    "change of layer": ("-", "+"),
}


def main(root):
    for size in SIZES:
        with Running(*BARE, size, root) as running:
            running.drain(0.4)
            bare = percentile_95([seconds for seconds, _ in dragon_steps(running)])
        report(f"key to paint, p95 {size}: bare", bare, bare)
        for outlet in ("text", "kitty"):
            home = fresh_home(root)
            command = [DRAGONBEE, "layouts", "edit", str(write_layout(home / "full.toml", FULL))]
            with Running(command, b"Menu", size, home, REPLIES.get(outlet, "\x1b[?62c")) as running:
                running.drain(1)
                for name, keys in KEYS.items():
                    seconds = [running.press(key, quiet=0.02)[0] for key in keys * (60 // len(keys))]
                    report(f"    {outlet}, {name}", percentile_95(seconds), bare)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
