"""Wins both games with real keys in each real terminal, under Xvfb, and takes pictures.

    .venv/bin/python scripts/terminals.py FOLDER [NAME...]

It needs Xvfb, xdotool, setxkbmap, and the terminals. One that is not installed is passed over.
Ptyxis starts nothing where systemd-run is installed but systemd is not running.
"""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from gallery import DRAGON, DRAGON_MOVES, DRAGONBEE, MOPED, SETTINGS, moped_moves, sheet
from xvfb import box_of, grab, virtual_screen, xdotool

XTERM = "xterm -u8 -fa DejaVuSansMono -fs 11 -geometry 80x24 -tn xterm-256color"
KITTY = (
    "kitty --config NONE -o remember_window_size=no -o initial_window_width=80c -o initial_window_height=25c"
)
SIXEL = "-ti vt340 -xrm XTerm*numColorRegisters:256"
TMUX = "tmux -f /dev/null -S tmux.socket set -g focus-events on ; new"
TERMINALS = {
    "kitty": KITTY,
    "kitty-tmux": f"{KITTY} {TMUX}",
    "foot": "env WLR_RENDERER=pixman WLR_BACKENDS=x11 cage -- foot -f monospace:size=11",
    "alacritty": "alacritty -e",
    "ptyxis": "env GSK_RENDERER=cairo dbus-run-session ptyxis --standalone --",
    "zellij": f"{XTERM} {SIXEL} -geometry 90x30 -e zellij --config zellij.kdl",
    "xfce4-terminal": "xfce4-terminal --disable-server --hide-menubar --geometry 80x24 -x",
    "konsole": "konsole --separate --hide-menubar --hide-tabbar -e",
    "xterm": f"{XTERM} -e",
    "xterm-sixel": f"{XTERM} {SIXEL} -e",
    "xterm-wide": f"{XTERM} -cjk_width -e",
    "tmux": f"{XTERM} -e {TMUX}",
    "screen": f"{XTERM} -e env COLORTERM=truecolor screen -c /dev/null -U",
}
ZELLIJ = 'default_shell "{}"\nshow_startup_tips false\nshow_release_notes false\non_force_close "quit"\n'
KEYPAD = {"s": "KP_4", "d": "KP_6", "e": "KP_8", "x": "KP_2", " ": "KP_5"}
KEY_CODES = {"s": "39", "d": "40", "e": "26", "x": "53", " ": "65"}
"""X's numbers for the keys' places, whatever the layout."""


def wait_until(condition, what):
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"never saw {what}")
        time.sleep(0.2)


def windows():
    """The root comes first. xdotool finds no name on cage's."""
    return xdotool("search", "--onlyvisible", "--maxdepth", "1", "--name", "").split()


def is_the_game(picture):
    """Neither an empty window, nor the white one in which zellij loads."""
    return not picture.getcolors(8) and picture.convert("L").resize((1, 1)).getpixel((0, 0)) < 200


class Visit:
    """One game in one terminal. What it has done is read from its save."""

    def __init__(self, home):
        self.home, self.pictures = home, []

    def find_window(self):
        wait_until(lambda: list(self.home.glob("saves/*.toml")), "the game start")
        wait_until(lambda: len(windows()) > 1, "the window")
        self.window = windows()[-1]
        xdotool("windowmove", self.window, "0", "0", "mousemove", "1500", "900", "windowfocus", self.window)

    def ask(self, *words):
        environment = {**os.environ, "DRAGONBEE_HOME": str(self.home)}
        return json.loads(subprocess.check_output([DRAGONBEE, *words, "--json"], env=environment))

    def play(self, first, last, keys, what):
        xdotool("key", "--delay", "8", *(keys[key] for key in "".join(DRAGON_MOVES[first:last])))
        wait_until(lambda: self.ask("show")["moves"] == last, what)

    def picture(self, label):
        wait_until(lambda: is_the_game(grab(box_of(self.window))), "the game drawn")
        time.sleep(3)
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
        subprocess.run(["setxkbmap", "us"], check=True)
        wait_until(lambda: list(self.home.glob("saves/*moped*.toml")), "Moped start")
        keys = [KEY_CODES[key] for key in "".join(moped_moves())]
        time.sleep(2)
        xdotool("key", "--delay", "8", *keys[:40])
        self.picture("Moped")
        xdotool("key", "--delay", "8", *keys[40:])
        wait_until(lambda: list(self.home.rglob("finished-moped-*.toml")), "Moped won")
        self.picture("Moped's win")


def visit(name, folder):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home = Path(scratch)
        (home / "settings.toml").write_text(SETTINGS + "reduced_motion = true\n")
        game = shlex.quote(DRAGONBEE)
        script = home / "play"
        script.write_text(
            f"#!/bin/sh\ncd {scratch}\nexport DRAGONBEE_HOME={scratch}\n{game} doctor >doctor.txt\n"
            f"{game} {DRAGON} && touch status && {game} {MOPED}\n"
        )
        script.chmod(0o700)
        (home / "zellij.kdl").write_text(ZELLIJ.format(script))
        own = {"DRAGONBEE_HOME": scratch, "HOME": scratch, "SCREENDIR": scratch, "XDG_RUNTIME_DIR": scratch}
        subprocess.run(["setxkbmap", "us"], check=True)
        command, seen = TERMINALS[name].split() + ([] if name == "zellij" else [script]), Visit(home)
        with subprocess.Popen(
            command, cwd=home, env=os.environ | own, stderr=subprocess.DEVNULL, start_new_session=True
        ) as terminal:
            try:
                seen.run()
            finally:
                os.killpg(terminal.pid, signal.SIGTERM)
                if name.endswith("tmux"):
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
            if not shutil.which(name if name == "xfce4-terminal" else name.split("-")[0]):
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
