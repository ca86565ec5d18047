"""Getting text out of a terminal, which each system does in its own way."""

import subprocess
from collections.abc import Mapping
from contextlib import suppress

from dragonbee.language import later, tr

_SSH = ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY")
_SECONDS_TO_COPY = 2

ANYWHERE = later("If not, hold Shift (on a Mac, Option), drag over it, and choose Copy.")


def is_local_mac(environ: Mapping[str, str], platform: str) -> bool:
    return platform == "darwin" and not any(map(environ.get, _SSH))


def how_to_select(environ: Mapping[str, str], platform: str) -> str:
    """While the game has the mouse, a terminal selects only with a key held."""
    if environ.get("TERM_PROGRAM") == "Apple_Terminal":
        return _by_keys("Fn", "Cmd+C")
    if is_local_mac(environ, platform) or environ.get("LC_TERMINAL") == "iTerm2":
        return _by_keys("Option", "Cmd+C")
    if any(map(environ.get, _SSH)):
        return tr(ANYWHERE)
    if platform == "win32" or environ.get("WT_SESSION"):
        return _by_keys("Shift", "Ctrl+C")
    return _by_keys("Shift", "Ctrl+Shift+C")


def _by_keys(held: str, copy: str) -> str:
    # Translators: follows "Copied, if your terminal allows it." Both fields are keys.
    return tr("If not, hold {held}, drag over it, and press {copy}.", held=held, copy=copy)


def copy_on_a_mac(text: str) -> bool:
    """Its terminals ignore the escape code that copies. True if it worked."""
    with suppress(OSError, subprocess.SubprocessError):
        utf8 = {"LC_CTYPE": "UTF-8"}
        subprocess.run(
            ["/usr/bin/pbcopy"], input=text.encode(), env=utf8, timeout=_SECONDS_TO_COPY, check=True
        )
        return True
    return False
