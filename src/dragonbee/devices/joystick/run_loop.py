"""Core Foundation's run loop, through which macOS tells of the pads that its own framework drives.

A window would keep it turning. Without one, SDL turns it only in a private mode, and finds no Xbox pad.
"""

import ctypes
import sys
from collections.abc import Callable

_CORE_FOUNDATION = "/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation"


def run_loop_turner() -> Callable[[float], object]:
    """Gives a function that turns it for some seconds, or once for 0. On other systems that does nothing."""
    if sys.platform == "darwin":
        library = ctypes.CDLL(_CORE_FOUNDATION)
        mode = ctypes.c_void_p.in_dll(library, "kCFRunLoopDefaultMode")
        return lambda seconds: library.CFRunLoopRunInMode(mode, ctypes.c_double(seconds), False)
    return lambda seconds: None
