"""Where visitors' games are kept, apart from each other's and from the host's own.

A visitor is known by a secret: a cookie's token or a code. The folder is named by its hash, so
nothing that a visitor sends becomes a path, and a listing of the folders gives no secret away.
"""

import hashlib
import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import read_text, write_text, writing
from dragonbee.storage.home import Home
from dragonbee.storage.room import Ceiling

KEPT_SECONDS = 400 * 24 * 60 * 60
"""How long after the last visit. Browsers keep no cookie for longer."""

_DAY = 24 * 60 * 60
_LONGEST_STEP = 30 * _DAY
_ABSENCE = ".absence"


class Visitors:
    def __init__(self, host: Home) -> None:
        self.folder = host.saves.with_name("visitors")
        self.passing: str | None = None
        """The secret of a newcomer who found the server full."""

    def prepare(self) -> None:
        with writing(self.folder):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)

    def home(self, secret: str) -> Home:
        return Home.under(self._folder_of(secret))._replace(hiscores=self.folder / "hiscores.toml")

    def keeps(self, secret: str) -> bool:
        """False for a newcomer for whom there has been no room so far."""
        return secret != self.passing or _holds_a_file(self._folder_of(secret))

    def knows(self, secret: str) -> bool:
        return self._folder_of(secret).is_dir()

    def note_visit(self, secret: str) -> None:
        """It makes no folder: the first save does that."""
        with suppress(OSError):
            (self._folder_of(secret) / _ABSENCE).unlink(missing_ok=True)

    @contextmanager
    def visit(self, secret: str, max_megabytes: float) -> Iterator[None]:
        self.note_visit(secret)
        if not self.knows(secret) and Ceiling(self.folder, max_megabytes).is_reached():
            self.passing = secret
        try:
            yield
        finally:
            if not _holds_a_file(self._folder_of(secret)):
                self.forget(secret)

    def forget(self, secret: str) -> None:
        shutil.rmtree(self._folder_of(secret), ignore_errors=True)

    def forget_absent(self) -> None:
        with suppress(OSError):
            for folder in self.folder.iterdir():
                ours = re.fullmatch("[0-9a-f]{32}", folder.name)
                if ours and _count_absence(folder / _ABSENCE) > KEPT_SECONDS:
                    shutil.rmtree(folder, ignore_errors=True)

    def _folder_of(self, secret: str) -> Path:
        return self.folder / hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


def _holds_a_file(folder: Path) -> bool:
    return any(not name.endswith(".lock") for _, _, names in os.walk(folder) for name in names)


def _count_absence(path: Path) -> int:
    """Seconds since the last visit. They add up in short steps, so that no one wrong clock decides."""
    now = int(time.time())
    try:
        absence, read_at = map(int, read_text(path).split())
    except (DragonbeeError, ValueError):
        absence, read_at = 0, now + _DAY
    if abs(now - read_at) >= _DAY:
        absence += min(max(now - read_at, 0), _LONGEST_STEP)
        with suppress(DragonbeeError):
            write_text(path, f"{absence} {now}\n")
    return absence
