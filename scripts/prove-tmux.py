"""Puts the pictures through all that tmux can do to them, in real kitty under Xvfb.

    .venv/bin/python scripts/prove-tmux.py FOLDER [dragon] [moped] [home]

After each event the pane is compared with one drawn afresh, and a sheet of screenshots goes to the folder.
It needs tmux 3.4, kitty 0.28, xterm, Xvfb and xdotool. It uses a tmux server of its own.
If one of Moped's colours changes between the two drawings, that step fails; the sheet shows the clock.
"""

import os
import pty
import shlex
import subprocess
import sys
import tempfile
import termios
import time
from fcntl import ioctl
from pathlib import Path

from gallery import DRAGON_MOVES, DRAGONBEE, SETTINGS, moped_moves, sheet
from PIL import ImageChops
from terminals import wait_until
from xvfb import box_of, grab, virtual_screen, xdotool

from dragonbee.devices.outlets.placeholders import PLACEHOLDER

KITTY = (
    "kitty --config NONE -o font_size=8 -o remember_window_size=no -o initial_window_width=170c "
    "-o initial_window_height=33c -o cursor_blink_interval=0"
)
XTERM = "xterm -u8 -fa DejaVuSansMono -fs 8 -geometry 170x33 -tn xterm-256color -e"
SLOW_BYTES_A_SECOND = 100_000
PAGES = {
    "dragon": ("dragon --deal 7", "r", DRAGON_MOVES),
    "moped": ("moped --deal 12 --level 2", "r", list(moped_moves())),
    "home": ("", "q", ["x", "e"] * 20),
}
"""The command, the key for a dialog, and some play."""


class Trial:
    def __init__(self, scratch, page):
        self.scratch, self.terminals, self.pictures, self.failures = scratch, [], [], 0
        self.carried = Path(scratch, "carried")
        """All that the slow line has carried."""
        self.slow = False
        self.words, self.dialog, moves = PAGES[page]
        self.moves, self.tmux = iter(moves), ["tmux", "-f", "/dev/null", "-S", f"{scratch}/socket"]

    def say(self, *words):
        return subprocess.check_output([*self.tmux, *words], text=True)

    def game(self, words):
        home = Path(tempfile.mkdtemp(dir=self.scratch))
        (home / "settings.toml").write_text(SETTINGS + "reduced_motion = true\n")
        return f"DRAGONBEE_HOME={home} COLORTERM=truecolor {shlex.quote(DRAGONBEE)} {words}"

    def attach(self, terminal, *through):
        command = [*terminal.split(), *through, *self.tmux, "attach"]
        self.terminals.append(subprocess.Popen(command, stderr=subprocess.DEVNULL))
        self.window = xdotool(
            "search", "--sync", "--onlyvisible", "--pid", str(self.terminals[-1].pid)
        ).split()[0]
        wait_until(lambda: self.say("list-clients"), "the attach")

    def detach(self):
        self.say("detach", "-s", "0")
        self.terminals[-1].wait()

    def play(self, moves=2):
        for _ in range(moves):
            self.say("send-keys", "-t", "%0", "-l", next(self.moves))

    def has_pictures(self, pane="%0"):
        return PLACEHOLDER in self.say("capture-pane", "-pt", pane)

    def at_rest(self):
        """The window, once it has caught up and has stopped changing."""
        before, still = None, 0
        for _ in range(100):
            time.sleep(0.6)
            image = grab(box_of(self.window))
            still = still + 1 if before and differing(before, image) < 0.0005 else 0
            if self.slow and self.behind() > SLOW_BYTES_A_SECOND / 10:
                still = 0
            if still == 4:
                return image
            before = image
        raise TimeoutError("the window never came to rest")

    def behind(self):
        written = int(self.say("list-clients", "-F", "#{e|-:#{client_written},#{client_discarded}}"))
        return written - self.carried.stat().st_size

    def check(self, what, pictured=True, panes=("%0",)):
        wait_until(lambda: all(self.has_pictures(pane) == pictured for pane in panes), what)
        if pictured:
            # An empty table would be equal to itself.
            wait_until(lambda: not grab(box_of(self.window)).getcolors(2000), f"pictures after {what}")
        found = self.at_rest()
        self.pictures.append((what, found))
        for pane in panes:
            self.say("send-keys", "-t", pane, "C-l")
        share = differing(found, self.at_rest())
        # The clock's digits may differ, and Moped's score, which falls with it.
        self.failures += share > (0.002 if "moped" in self.words else 0.0005)
        print(f"{what}: {share:.3%} of the pixels differ from a fresh drawing", flush=True)

    def run(self):
        self.say("new", "-d", "-x", "170", "-y", "32", "sh")
        options = self.options()
        self.attach(KITTY)
        self.say("send-keys", self.game(self.words), "Enter")
        self.check("The start")
        self.say("send-keys", self.dialog)
        self.check("A dialog")
        self.say("send-keys", "n")
        self.say("split-window", "-h", "sh")
        self.check("A split")
        self.say("resize-pane", "-Zt", "%0")
        self.check("A zoom")
        self.say("resize-pane", "-Zt", "%0")
        self.say("new-window", "sh")
        self.play()
        time.sleep(2)
        self.say("kill-window")
        self.check("Play behind another window")
        self.say("send-keys", "-t", "%1", self.game("dragon --deal 8"), "Enter")
        self.play()
        self.check("Two games", panes=("%0", "%1"))
        self.say("send-keys", "-t", "%1", "C-c")
        self.check("The other game has quit")
        self.detach()
        self.attach(XTERM)
        self.check("An attach from xterm", pictured=False)
        self.detach()
        self.attach(KITTY)
        self.check("An attach from a new kitty")
        self.say("send-keys", "-t", "%0", "C-z")
        wait_until(lambda: self.options() == options, "the options put back after Ctrl+Z")
        self.say("send-keys", "-t", "%0", "fg", "Enter")
        self.check("Ctrl+Z and fg")
        if "Paused" in self.say("capture-pane", "-pt", "%0"):
            self.say("send-keys", "-t", "%0", "p")
        self.detach()
        self.attach(KITTY, sys.executable, __file__, "--slowly", self.carried)
        self.slow = True
        for key in (self.dialog, "n"):
            time.sleep(1)
            self.say("send-keys", "-t", "%0", key)
        self.play(6)
        self.check("A slow terminal")
        print("tmux dropped", self.say("list-clients", "-F", "#{client_discarded}").strip(), "bytes for it")
        self.say("send-keys", "-t", "%0", "C-c")
        wait_until(lambda: self.options() == options, "the options put back")

    def options(self):
        return [self.say("show", scope, "-t", "%0") for scope in ("-p", "-w", "-g", "-gw", "-s")]

    def close(self):
        subprocess.run([*self.tmux, "kill-server"], capture_output=True)
        for terminal in self.terminals:
            terminal.terminate()


def differing(one, other):
    counts = ImageChops.difference(one, other).convert("L").histogram()
    return 1 - counts[0] / sum(counts)


def slowly(log, *command):
    """Runs a command as if at the far end of a slow line."""

    def read(descriptor):
        ioctl(descriptor, termios.TIOCSWINSZ, ioctl(0, termios.TIOCGWINSZ, bytes(8)))
        data = os.read(descriptor, 4096)
        with Path(log).open("ab") as file:
            file.write(data)
        time.sleep(len(data) / SLOW_BYTES_A_SECOND)
        return data

    pty.spawn(command, read)


def main(folder, *pages):
    Path(folder).mkdir(parents=True, exist_ok=True)
    os.environ.pop("TMUX", None)
    failures = 0
    with virtual_screen("1600x1000"):
        for page in pages or PAGES:
            with tempfile.TemporaryDirectory() as scratch:
                trial = Trial(scratch, page)
                try:
                    trial.run()
                finally:
                    trial.close()
                    if trial.pictures:
                        sheet(trial.pictures, 2).save(Path(folder, f"tmux-{page}.png"))
                failures += trial.failures
    return bool(failures)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--slowly"]:
        slowly(*sys.argv[2:])
    else:
        sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
