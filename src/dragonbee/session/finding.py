"""Finds the recorded game that a race is to be run against."""

import re
from pathlib import Path

from dragonbee.errors import blaming
from dragonbee.session.sharing import Played, holds_code, read_code
from dragonbee.storage.files import read_text
from dragonbee.storage.home import Home
from dragonbee.storage.paths import is_file
from dragonbee.storage.savefile import read_save
from dragonbee.storage.saves import SaveStore


def find_played(wanted: str, home: Home) -> Played:
    """From a code, a file that holds one, a save file, or the name of a save."""
    if is_file(wanted):
        with blaming(wanted):
            text = read_text(Path(wanted))
            if not re.search(r"(?im)^[ \t]*format[ \t]*=", text):
                return read_code(text)
        saved = read_save(Path(wanted))
    elif holds_code(wanted) or wanted.upper().endswith("-END"):
        return read_code(wanted)
    else:
        saved = SaveStore(home, repairs=False).find(wanted)
    with blaming(saved.path):
        return Played(saved.game, saved.seconds).checked()
