"""Wins both games in xterm.js with its image add-on, as VS Code has it, at a whole and a fractional cell.

    npm install --prefix MODULES @xterm/xterm @xterm/addon-image
    .venv/bin/python scripts/prove-xterm-js.py MODULES FOLDER

A whole cell must get Sixel, and a fractional one characters. Screenshots go to the folder. It needs Chromium.
"""

import os
import select
import shutil
import sys
import tempfile
import time
from pathlib import Path

from gallery import DRAGON, DRAGON_MOVES, MOPED, SETTINGS, moped_moves
from playwright.sync_api import sync_playwright

from tests.support.chromium import ARGUMENTS
from tests.support.terminal import Terminal

GAMES = {"dragon": (DRAGON, "".join(DRAGON_MOVES)), "moped": (MOPED, "".join(moped_moves()))}
OPEN = """width => {
  window.typed = "";
  window.terminal = new Terminal({cols: 80, rows: 24, fontSize: 13, fontFamily: "DejaVu Sans Mono"});
  terminal.loadAddon(new ImageAddon.ImageAddon());
  terminal.open(document.body);
  const cell = () => terminal._core._renderService.dimensions.css.cell.width;
  terminal.options.fontSize *= width / cell();
  terminal.onData(data => typed += data);
  terminal.focus();
  return cell();
}"""
EXCHANGE = """bytes => new Promise(done =>
  terminal.write(Uint8Array.from(bytes, byte => byte.charCodeAt(0)), () => { done(typed); typed = ""; }))"""


def relay(page, game, until):
    deadline = time.monotonic() + 90
    while not until():
        assert time.monotonic() < deadline, "the game never got there"
        data = b""
        # A frame goes whole, or a screenshot would catch half of one.
        while select.select([game.fd], [], [], 0.1)[0]:
            data += os.read(game.fd, 1 << 16)
        game.output += data
        game.send(page.evaluate(EXCHANGE, data.decode("latin-1")))


def for_a_while(page, game):
    end = time.monotonic() + 3
    relay(page, game, lambda: time.monotonic() > end)


def win(page, home, name, picture):
    """Whether it was shown by Sixel."""
    words, keys = GAMES[name]
    with Terminal(*words.split(), env={"DRAGONBEE_HOME": str(home), "COLORTERM": "truecolor"}) as game:
        relay(page, game, lambda: list(home.glob(f"saves/*{name}*.toml")))
        for_a_while(page, game)
        page.keyboard.type(keys[:40])
        for_a_while(page, game)
        page.screenshot(path=picture)
        page.keyboard.type(keys[40:])
        relay(page, game, lambda: list(home.rglob(f"finished-{name}-*.toml")))
        return b"\x1bP0;1q" in game.output


def main(modules, folder):
    packages = Path(modules, "node_modules", "@xterm")
    os.environ.update(TERM="xterm-256color", LANG="C.UTF-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=ARGUMENTS)
        for width, name in ((width, name) for width in (7.5, 8) for name in GAMES):
            page = browser.new_page(viewport={"width": 680, "height": 420})
            page.add_style_tag(path=packages / "xterm/css/xterm.css")
            for script in ("xterm/lib/xterm.js", "addon-image/lib/addon-image.js"):
                page.add_script_tag(path=packages / script)
            cell = page.evaluate(OPEN, width)
            with tempfile.TemporaryDirectory() as home:
                Path(home, "settings.toml").write_text(SETTINGS + "reduced_motion = true\n")
                by_sixel = win(page, Path(home), name, Path(folder, f"xterm-js-{name}-{width}.png"))
            print(f"{name}, cell {cell} wide: won, in {'Sixel' if by_sixel else 'characters'}", flush=True)
            assert by_sixel == (cell == int(cell))
            page.close()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 3 else __doc__)
