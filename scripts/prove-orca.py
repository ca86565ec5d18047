"""Plays under the Orca screen reader with real keys, and checks what its log says that it spoke.

    .venv/bin/python scripts/prove-orca.py FOLDER [plain] [chromium] [firefox]

`plain` is plain play in xfce4-terminal, and the others are the page. All that was spoken goes to the folder.
It needs Orca 48 with speech-dispatcher and eSpeak NG, dbus-run-session, Openbox, Xvfb and xdotool. No other
Orca may be running, and nothing is heard.
"""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from gallery import DRAGONBEE, MOPED
from terminals import wait_until
from xvfb import virtual_screen, xdotool

from dragonbee.moped.game import MopedGame
from dragonbee.moped.planner.plan import plan
from dragonbee.session.sharing import code_of
from dragonbee.storage.home import Home
from dragonbee.web.visitors import Visitors
from tests.support.chromium import ARGUMENTS
from tests.support.friends import moped_win
from tests.support.layouts import row_of, write_layout
from tests.support.web import Server

SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:[{\[]|None|$)", re.DOTALL)
UNBUFFERED = "from orca import debug\ndebug.debugFile.reconfigure(line_buffering=True)\n"
SILENT = 'AudioOutputMethod "libao"\n'
# No name can be looked up, and no welcome covers the page.
PREFERENCES = """user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("browser.preonboarding.enabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("browser.aboutwelcome.enabled", false);
"""


class Listener:
    def __init__(self, log, transcript):
        self.log, self.transcript, self.read, self.failures = log, transcript, 0, 0

    def spoken(self):
        # An entry begins with the time, and may go on over several lines.
        entries = re.split(r"\n(?=\d\d:\d\d:\d\d\.)", self.log.read_text(errors="replace"))
        found = (SPOKEN.search(entry.strip()) for entry in entries if "SPEECH OUTPUT" in entry)
        return [" ".join(each[1].split()) for each in found if each][self.read :]

    def hear(self, after, *expected, patience=30):
        deadline, heard, since = time.monotonic() + patience, [], time.monotonic()
        while time.monotonic() < deadline:
            if (now := self.spoken()) != heard:
                heard, since = now, time.monotonic()
            missing = [words for words in expected if words not in " ".join(heard)]
            if heard and not missing and time.monotonic() > since + 1.5:
                break
            time.sleep(0.4)
        self.read += len(heard)
        self.failures += bool(missing)
        # Single letters are the echo of the keys.
        lines = [f"    {words}" for words in heard if len(words) > 1]
        lines += [f"NOT HEARD: {words}" for words in missing]
        print(f"> {after}", *lines, sep="\n", file=self.transcript, flush=True)
        return " ".join(heard)

    def press(self, keys, *expected):
        xdotool("key", "--delay", "60", *keys.split())
        return self.hear(keys, *expected)

    def go_to(self, words, key="Down"):
        """By ear alone."""
        if not any(words in self.press(key) for _ in range(8)):
            raise TimeoutError(f"never heard {words!r}")

    def type(self, line, *expected):
        xdotool("type", "--delay", "60", line)
        xdotool("key", "Return")
        self.hear(line, *expected)


@contextmanager
def running(*command):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def plain(orca, home):
    os.environ["PATH"] += f":{Path(DRAGONBEE).parent}"
    with running("xfce4-terminal", "--disable-server", "--geometry", "80x24", "-x", "sh"):
        orca.hear("the terminal opens", "erminal")
        orca.type("dragonbee dragon --deal 7 --plain", "Dragon, dragon layout, deal 7.", "Pairs: 2 bamboo")
        orca.type("2 bamboo", "3 of those are free.", "Which two?")
        orca.type("0 143", "Took 2 bamboo", "Now free")
        orca.type("look 12", "8 character at 12: free")
        orca.type("counts", "1 bamboo: 4 left", "Press Enter for more.")
        orca.type("", "Seasons: 4 left")
        orca.type("commands", "take 5 bamboo")
        orca.type("wibble", "is not a command")
        orca.type("quit", "Goodbye.")
        orca.type(f"dragonbee {MOPED} --plain", "deal 12", "Row 0, full", "Row 15")
        rows = plan(MopedGame.begin(2, 12).field).fires
        orca.type(str(rows[0]), "Took")
        for pair in zip(rows[1:-1:2], rows[2:-1:2], strict=False):
            xdotool("type", "--delay", "10", "{} {}\r".format(*pair))
        orca.hear("the other shots")
        orca.type(str(rows[-1]), "sorted", "name")


def page(orca, *browser):
    with Server() as server, running(*browser, server.url):
        orca.hear("the page opens", "Dragon.", patience=120)
        # A setting gives the visitor a folder, for a layout that is quickly won.
        orca.press("t", "heme")
        (visitor,) = Visitors(Home.find()).folder.glob("*/settings.toml")
        write_layout(visitor.parent / "layouts" / "zigzag.toml", row_of(4, "zigzag"))
        orca.press("Down", "Moped. Sort the shapes")
        orca.press("Up", "Dragon.")
        orca.press("Return", "Play")
        orca.go_to("Layout")
        orca.press("Return", "dragon, 144 tiles.")
        orca.press("z i g", "zigzag, 4 tiles.")
        orca.press("Return", "Play.")
        orca.press("Return", "4 tiles.", "layer 1.")
        orca.press("F1", "How to play Dragon.", "Only a free tile")
        orca.press("Escape", "4 tiles.")
        orca.press("h", "hinted")
        orca.press("space", "selected")
        orca.go_to("free, hinted", "Tab")
        orca.press("space", "2 tiles.")
        orca.press("g", "You win!")
        orca.go_to("Share")
        orca.press("Return", "Share", "button")
        orca.press("space", "Copied.")
        orca.press("Escape", "You win!")
        with running(*browser, f"{server.url}?race={code_of(moped_win())}"):
            orca.hear("a friend's link opens in a new tab", "You are racing Ann.", "Start", patience=120)
        orca.press("Return", "Holding nothing.", "Top 1:")
        orca.press("Right", "Right 1:")
        orca.press("h", "Hint:")


def chromium(orca, home):
    page(
        orca,
        "chromium",
        *ARGUMENTS,
        "--force-renderer-accessibility",
        f"--user-data-dir={home}/chromium",
    )


def firefox(orca, home):
    (profile := home / "firefox").mkdir()
    (profile / "user.js").write_text(PREFERENCES)
    page(orca, "firefox-esr", "--profile", profile)


PARTS = {part.__name__: part for part in (plain, chromium, firefox)}


def listen(folder, name):
    """Runs inside a session bus of its own."""
    home = Path(os.environ["HOME"])
    for path, text in {
        ".local/share/orca/orca-customizations.py": UNBUFFERED,
        ".config/speech-dispatcher/speechd.conf": SILENT,
        ".libao": "default_driver=null\n",
    }.items():
        (home / path).parent.mkdir(parents=True, exist_ok=True)
        (home / path).write_text(text)
    log = Path(folder, f"orca-{name}.log")
    log.write_text("")
    with (
        running("openbox"),
        running("speech-dispatcher", "--run-single", "--timeout", "0"),
        running("orca", "--debug-file", log),
        Path(folder, f"orca-{name}.txt").open("w") as transcript,
    ):
        orca = Listener(log, transcript)
        wait_until(orca.spoken, "Orca start")
        PARTS[name](orca, home)
    print(f"{name}: {orca.failures} answers were not heard", flush=True)
    return bool(orca.failures)


def main(folder, *names):
    Path(folder).mkdir(parents=True, exist_ok=True)
    failures = 0
    for name in names or PARTS:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, virtual_screen("1000x700"):
            own = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "DRAGONBEE_HOME"), home)
            own |= {"DISPLAY": os.environ["DISPLAY"], "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
            own |= {"ACCESSIBILITY_ENABLED": "1", "GNOME_ACCESSIBILITY": "1"}
            inside = ["dbus-run-session", sys.executable, __file__, "--inside", folder, name]
            failures += subprocess.run(inside, env=own).returncode
    return bool(failures)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--inside"]:
        sys.exit(listen(*sys.argv[2:]))
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
