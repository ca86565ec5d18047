"""Getting text out of a terminal, which each system does in its own way."""

import subprocess
from collections.abc import Mapping
from contextlib import suppress

_SSH = ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY")
_SECONDS_TO_COPY = 2

ANYWHERE = "hold Shift (on a Mac, Option), drag over it, and choose Copy"


def is_local_mac(environ: Mapping[str, str], platform: str) -> bool:
    return platform == "darwin" and not any(map(environ.get, _SSH))


def how_to_select(environ: Mapping[str, str], platform: str) -> str:
    """While the game has the mouse, a terminal selects only with a key held."""
    if environ.get("TERM_PROGRAM") == "Apple_Terminal":
        return "hold Fn, drag over it, and press Cmd+C"
    if is_local_mac(environ, platform) or environ.get("LC_TERMINAL") == "iTerm2":
        return "hold Option, drag over it, and press Cmd+C"
    if any(map(environ.get, _SSH)):
        return ANYWHERE
    if platform == "win32" or environ.get("WT_SESSION"):
        return "hold Shift, drag over it, and press Ctrl+C"
    return "hold Shift, drag over it, and press Ctrl+Shift+C"


def copy_on_a_mac(text: str) -> bool:
    """Its terminals ignore the escape code that copies. True if it worked."""
    with suppress(OSError, subprocess.SubprocessError):
        utf8 = {"LC_CTYPE": "UTF-8"}
        subprocess.run(
            ["/usr/bin/pbcopy"], input=text.encode(), env=utf8, timeout=_SECONDS_TO_COPY, check=True
        )
        return True
    return False
