"""Windows will not replace, rename or remove a file that is open, as it briefly is to a virus scanner."""

import sys
import time
from collections.abc import Callable
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# The game stands still meanwhile, so these add up to only half a second.
PAUSES = (0.002, 0.008, 0.02, 0.04, 0.08, 0.15, 0.2) if sys.platform == "win32" else ()


def patiently(action: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Calls it, and on Windows again for as long as a refusal may be a passing one."""
    for pause in PAUSES:
        try:
            return action(*args, **kwargs)
        except PermissionError:
            time.sleep(pause)
    return action(*args, **kwargs)
