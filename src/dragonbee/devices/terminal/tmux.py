"""The game's pane in tmux, and the terminals that look at it.

tmux answers a program's questions for itself, and tells it of no attach. So it is asked by its own command.
"""

import re
import subprocess
import threading
from collections.abc import Mapping
from typing import NamedTuple, Self

SLOTS = 19
"""All panes share a terminal's image numbers, so each game takes a slot of them."""

_OLDEST_TERMINALS = {"kitty": (0, 28), "ghostty": (1, 0)}
"""Those that have kitty's Unicode placeholders."""
_OLDEST_TMUX = (3, 4)
"""Earlier ones drop a picture, and leave no trace of it, if the pane is hidden or due to be redrawn."""
_PASSING, _SLOT = "allow-passthrough", "@dragonbee-images"
_SECONDS_TO_ANSWER = 3
_SECONDS_BETWEEN_LOOKS = 0.5

_SERVER = "#{pane_tty}|#{version}|#{focus-events}"
_CLIENT = (
    "#{W:#{P:#{pane_id} }}|#{client_pid}|#{client_flags}|#{client_termname},#{client_termfeatures}|"
    "#{client_cell_width}|#{client_cell_height}|#{client_discarded}|#{client_termtype}"
)
_CLIENT_LINE = re.compile(r"([^|]*)\|(\d+)\|([^|]*)\|(.*?)\|(\d*)\|(\d*)\|(\d*)\|(.*)")


class Viewer(NamedTuple):
    """A terminal that is attached. After any change in these, it may lack images that were sent."""

    name: str
    cell: tuple[int, int] = (0, 0)
    faithful: bool = True
    """tmux sends it Unicode and 256 colours, which is what placeholders are made of."""
    process: int = 0
    dropped: int = 0
    """The bytes that tmux has thrown away because it was behind."""

    @property
    def has_placeholders(self) -> bool:
        oldest = _OLDEST_TERMINALS.get(re.split(r"\W", self.name.lower())[0])
        return oldest is not None and _version(self.name) >= oldest


class Tmux(NamedTuple):
    version: str
    viewers: tuple[Viewer, ...] = ()
    focus_events: bool = False

    @property
    def too_old(self) -> bool:
        return _version(self.version) < _OLDEST_TMUX

    @property
    def cell(self) -> tuple[int, int] | None:
        """A cell's size in pixels, if every terminal that is attached can show the same pictures."""
        cells = {viewer.cell for viewer in self.viewers}
        able = all(viewer.has_placeholders and viewer.faithful for viewer in self.viewers)
        return cells.pop() if able and len(cells) == 1 and not self.too_old else None


class Pane:
    def __init__(self, environ: Mapping[str, str], terminal: str) -> None:
        self._environ, self._terminal, self._id = environ, terminal, environ["TMUX_PANE"]
        self.seen: Tmux | None = None
        """As of the latest look."""
        self.slot = int(self._id[1:]) % SLOTS
        self._passing_before: str | None = None
        self._closed = threading.Event()

    @classmethod
    def find(cls, environ: Mapping[str, str], terminal: str) -> Self | None:
        """The pane that is this terminal device. A window opened from tmux inherits the name of another."""
        if not environ.get("TMUX") or not re.fullmatch(r"%[0-9]+", environ.get("TMUX_PANE", "")):
            return None
        pane = cls(environ, terminal)
        pane.look()
        return pane if pane.seen else None

    def look(self) -> None:
        lines = self._run(["display", "-p", "-t", self._id, _SERVER], ["list-clients", "-F", _CLIENT])
        if lines and lines[0].startswith(f"{self._terminal}|"):
            _, version, focus_events = lines[0].split("|")
            self.seen = Tmux(version, tuple(filter(None, map(self._viewer, lines[1:]))), focus_events == "1")

    def watch(self) -> None:
        """Keeps `seen` up to date until the pane is closed."""
        if self.seen and not self.seen.too_old:
            threading.Thread(target=self._keep_looking, name="tmux", daemon=True).start()

    def let_pictures_through(self) -> None:
        if self._passing_before is not None:
            return
        self._passing_before = "".join(self._run(["show", "-pqv", "-t", self._id, _PASSING]))
        others = (line.split("|") for line in self._run(["list-panes", "-aF", f"#{{pane_id}}|#{{{_SLOT}}}"]))
        taken = {slot for pane, slot, *_ in others if pane != self._id}
        in_turn = ((self.slot + step) % SLOTS for step in range(SLOTS))
        self.slot = next((slot for slot in in_turn if str(slot) not in taken), self.slot)
        self._run(self._setting(_PASSING, "all"), self._setting(_SLOT, str(self.slot)))

    def put_back(self) -> None:
        """Leaves the pane's options as they were found."""
        before, self._passing_before = self._passing_before, None
        if before is not None:
            self._run(self._setting(_PASSING, before), self._setting(_SLOT, ""))

    def close(self) -> None:
        self._closed.set()
        self.put_back()

    def passed_on(self, codes: str) -> str:
        """Wrapped for the terminals outside. Nothing if one of them might print it."""
        if not (self.seen and self.seen.cell):
            return ""
        return "\x1bPtmux;" + codes.replace("\x1b", "\x1b\x1b") + "\x1b\\"

    def _keep_looking(self) -> None:
        while not self._closed.wait(_SECONDS_BETWEEN_LOOKS):
            self.look()

    def _viewer(self, line: str) -> Viewer | None:
        if not (found := _CLIENT_LINE.fullmatch(line)):
            return None
        panes, process, flags, kind, width, height, dropped, name = found.groups()
        if self._id not in panes.split() or "suspended" in flags:
            return None
        faithful = "UTF-8" in flags and bool(re.search("256|RGB|kitty|ghostty", kind))
        return Viewer(name, (int(width or 0), int(height or 0)), faithful, int(process), int(dropped or 0))

    def _setting(self, option: str, value: str) -> list[str]:
        return ["set", "-p", "-t", self._id, *([option, value] if value else ["-u", option])]

    def _run(self, *commands: list[str]) -> list[str]:
        """The lines that they print, or none if tmux cannot be reached."""
        try:
            return subprocess.run(
                ["tmux", *(word for command in commands for word in (*command, ";"))],
                env=self._environ,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=_SECONDS_TO_ANSWER,
                check=True,
            ).stdout.splitlines()
        except (OSError, subprocess.SubprocessError):
            return []


def _version(text: str) -> tuple[int, ...]:
    found = re.search(r"([0-9]{1,6})\.([0-9]{1,6})", text)
    return tuple(map(int, found.groups())) if found else ()
