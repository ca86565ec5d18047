"""On Windows, skips each test at the point where it asks for something that only Unix has.

So no test needs a mark. The same request made by the product itself is a fault, and still fails.
"""

import os
import signal
import subprocess
import sys
import time
import traceback
from pathlib import Path

import pytest

WINDOWS = sys.platform == "win32"

_MODULES = {"fcntl", "grp", "pty", "pwd", "resource", "termios", "tty"}
_OURS = [Path(__file__).parents[2] / name for name in ("tests", "benchmarks", "scripts")]


def needs_unix(what):
    __tracebackhide__ = True
    if WINDOWS:
        pytest.skip(f"needs {what}, which Windows lacks")


def missing_part(error):
    """The part of Unix for want of which a test's own code raised this, or None."""
    if isinstance(error, ModuleNotFoundError) and error.name in _MODULES:
        part = f"the {error.name} module"
    elif isinstance(error, AttributeError) and any(error.obj is each for each in (os, signal, time)):
        part = f"{error.obj.__name__}.{error.name}"
    else:
        return None
    files = [Path(frame.filename) for frame in traceback.extract_tb(error.__traceback__)]
    # `pty` and `tty` are there, but import `termios`.
    asker = next(file for file in reversed(files) if file.stem not in _MODULES)
    return part if any(asker.is_relative_to(folder) for folder in _OURS) else None


class _Module(pytest.Module):
    def collect(self):
        try:
            return super().collect()
        except (AttributeError, self.CollectError) as error:
            if part := missing_part(error.__cause__ or error):
                needs_unix(part)
            raise


class SkipOnWindows:
    """A pytest plugin."""

    def pytest_pycollect_makemodule(self, module_path, parent):
        return _Module.from_parent(parent, path=module_path)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self):
        try:
            return (yield)
        except (AttributeError, ModuleNotFoundError) as error:
            if part := missing_part(error):
                needs_unix(part)
            raise

    pytest_runtest_setup = pytest_runtest_call

    @pytest.fixture(autouse=True)
    def _unlike_unix(self, monkeypatch, tmp_path):
        """These exist on Windows, but a link takes a privilege there, and a signal can only kill."""
        # `tmp_path` comes first, because it makes a link if it can.
        monkeypatch.setattr(os, "symlink", lambda *_, **__: needs_unix("symbolic links for everyone"))
        monkeypatch.setattr(subprocess.Popen, "send_signal", lambda *_: needs_unix("signals"))
        # Wine 8 aborts in this, and shutil can do without it.
        monkeypatch.delattr("_winapi.CopyFile2", raising=False)
