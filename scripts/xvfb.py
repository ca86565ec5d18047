"""A virtual screen, and the windows on it, for the scripts that use real terminals."""

import os
import subprocess
from contextlib import contextmanager

from PIL import ImageGrab


@contextmanager
def virtual_screen(size="2600x1500"):
    screen = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(["Xvfb", *screen], stdout=subprocess.PIPE, text=True) as server:
        display = f":{server.stdout.readline().strip()}"
        os.environ.update(DISPLAY=display, LANG="C.UTF-8", LIBGL_ALWAYS_SOFTWARE="1")
        try:
            yield
        finally:
            server.terminate()


def xdotool(*args):
    return subprocess.run(["xdotool", *args], capture_output=True, text=True, check=True, timeout=60).stdout


def window_of(name):
    return xdotool("search", "--sync", "--onlyvisible", "--class", name).split()[0]


def box_of(window):
    found = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", window).split())
    x, y, width, height = (int(found[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))
    return x, y, x + width, y + height


def grab(box):
    return ImageGrab.grab(box, xdisplay=os.environ["DISPLAY"])
