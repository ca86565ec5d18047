"""Plays a whole game with real keys in each real terminal, under Xvfb, and takes pictures.

    .venv/bin/python scripts/terminals.py FOLDER [NAME...]

It needs Xvfb, xdotool, setxkbmap, and the terminals. One that is not installed is passed over.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from gallery import DRAGON_MOVES, DRAGONBEE, SETTINGS, sheet
from xvfb import box_of, grab, virtual_screen, xdotool

XTERM = "xterm -u8 -fa DejaVuSansMono -fs 11 -geometry 80x24 -tn xterm-256color"
TERMINALS = {
    "kitty": "kitty --config NONE -o remember_window_size=no -o initial_window_width=80c "
    "-o initial_window_height=24c",
    "xfce4-terminal": "xfce4-terminal --disable-server --hide-menubar --geometry 80x24 -x",
    "konsole": "konsole --separate --hide-menubar --hide-tabbar -e",
    "xterm": f"{XTERM} -e",
    "xterm-sixel": f"{XTERM} -ti vt340 -xrm XTerm*numColorRegisters:256 -e",
    "xterm-wide": f"{XTERM} -cjk_width -e",
    "tmux": f"{XTERM} -e tmux -f /dev/null -S tmux.socket set -g focus-events on ; new",
    "screen": f"{XTERM} -e env COLORTERM=truecolor screen -c /dev/null -U",
}
KEYPAD = {"s": "KP_4", "d": "KP_6", "e": "KP_8", "x": "KP_2", " ": "KP_5"}
KEY_CODES = {"s": "39", "d": "40", "e": "26", "x": "53", " ": "65"}
"""X's numbers for the keys' places, whatever the layout."""


def wait_until(condition, what):
    deadline = time.monotonic() + 40
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"never saw {what}")
        time.sleep(0.2)


class Visit:
    """One game in one terminal. What it has done is read from its save."""

    def __init__(self, home):
        self.home, self.pictures = home, []

    def find_window(self):
        wait_until(lambda: list(self.home.glob("saves/*.toml")), "the game start")
        windows = xdotool("search", "--sync", "--onlyvisible", "--maxdepth", "1", "--class", ".").split()
        self.window = windows[-1]
        xdotool("windowmove", self.window, "0", "0", "mousemove", "1500", "900", "windowfocus", self.window)

    def ask(self, *words):
        environment = {**os.environ, "DRAGONBEE_HOME": str(self.home)}
        return json.loads(subprocess.check_output([DRAGONBEE, *words, "--json"], env=environment))

    def play(self, first, last, keys, what):
        xdotool("key", "--delay", "8", *(keys[key] for key in "".join(DRAGON_MOVES[first:last])))
        wait_until(lambda: self.ask("show")["moves"] == last, what)

    def picture(self, label):
        time.sleep(1)
        self.pictures.append((label, grab(box_of(self.window))))

    def run(self):
        wait_until((self.home / "doctor.txt").exists, "the terminal open")
        self.find_window()
        self.picture("The deal")
        self.play(0, 6, KEY_CODES, "moves by letters")
        self.play(6, 12, KEYPAD, "moves by the keypad")
        subprocess.run(["setxkbmap", "ru,us"], check=True)
        self.play(12, 18, KEY_CODES, "moves with a Russian layout")
        subprocess.run(["setxkbmap", "us"], check=True)
        with subprocess.Popen(
            ["xterm", "-class", "Other", "-geometry", "9x2+1400+800", "-e", "cat"]
        ) as other:
            xdotool("search", "--sync", "--onlyvisible", "--class", "Other", "windowfocus")
            self.picture("Another window has the focus")
            xdotool("windowfocus", self.window)
            other.terminate()
        self.play(18, 36, KEY_CODES, "moves after the focus came back")
        xdotool("key", "m")
        self.picture("The menu")
        xdotool("key", "Escape", "sleep", "0.5")
        self.play(36, 72, KEY_CODES, "the win")
        time.sleep(2)
        xdotool("key", "BackSpace")
        self.picture("The win")
        subprocess.run(["setxkbmap", "ru,us"], check=True)
        xdotool("key", "ctrl+54")
        wait_until((self.home / "status").exists, "Ctrl+C end the game")


def visit(name, folder):
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        (home / "settings.toml").write_text(SETTINGS + "reduced_motion = true\n")
        game = shlex.quote(DRAGONBEE)
        script = f"{game} doctor >doctor.txt; {game} dragon --deal 7 && touch status"
        own = {"DRAGONBEE_HOME": scratch, "HOME": scratch, "SCREENDIR": scratch, "XDG_RUNTIME_DIR": scratch}
        subprocess.run(["setxkbmap", "us"], check=True)
        command, seen = [*TERMINALS[name].split(), "sh", "-c", script], Visit(home)
        with subprocess.Popen(command, cwd=home, env=os.environ | own, stderr=subprocess.DEVNULL) as terminal:
            try:
                seen.run()
            finally:
                terminal.terminate()
                if name == "tmux":
                    subprocess.run(["tmux", "-S", home / "tmux.socket", "kill-server"], capture_output=True)
                if name == "screen":
                    subprocess.run(["screen", "-X", "quit"], env=os.environ | own, capture_output=True)
                if seen.pictures:
                    sheet(seen.pictures, 2).save(folder / f"{name}.png")
                    shutil.copy(home / "doctor.txt", folder / f"{name}.txt")


def main(folder, *names):
    Path(folder).mkdir(parents=True, exist_ok=True)
    failures = 0
    for inherited in ("TMUX", "STY", "COLORTERM", "NO_COLOR", "WAYLAND_DISPLAY"):
        os.environ.pop(inherited, None)
    with virtual_screen("1600x1000"):
        for name in names or TERMINALS:
            if not shutil.which("xterm" if name.startswith("xterm") else name):
                print(f"{name}: not installed")
                continue
            try:
                visit(name, Path(folder))
                print(f"{name}: won", flush=True)
            except TimeoutError as error:
                print(f"{name}: {error}", flush=True)
                failures += 1
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
