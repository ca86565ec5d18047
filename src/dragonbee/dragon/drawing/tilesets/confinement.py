"""Runs a module in a process of its own, which has little time, little memory and no files to find."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from tempfile import TemporaryDirectory

from dragonbee.dragon.drawing.tilesets.sources import UnusableError
from dragonbee.errors import DragonbeeError
from dragonbee.language import later
from dragonbee.storage.files import OutOfReachError

if sys.platform == "win32":
    from dragonbee.dragon.drawing.tilesets import windows_job

    _OUT_OF_TIME = windows_job.OUT_OF_TIME
else:
    import resource

    _OUT_OF_TIME = (-signal.SIGXCPU,)

MAX_SECONDS = 30
"""Of the processor's time."""
MAX_MEGABYTES = 512

_PATIENCE = 4
"""How many times longer it may take by the clock, on a busy machine."""
_GLANCE_SECONDS = 0.05
_WATCHED = sys.platform == "darwin"
"""macOS does not hold a process to a limit on memory."""


def run(module: str, request: bytes) -> bytes:
    """What the module prints when it reads the request. It must call `limit_self` first."""
    modules = os.pathsep.join(map(os.path.abspath, filter(None, sys.path)))
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW
    try:
        with (
            TemporaryDirectory(ignore_cleanup_errors=True) as empty,
            subprocess.Popen(
                [sys.executable, "-P", "-m", module, str(MAX_SECONDS), str(MAX_MEGABYTES)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=empty,
                env={
                    **os.environ,
                    "PYTHONPATH": modules,
                },
                creationflags=flags,
            ) as child,
        ):
            return _answer(child, request)
    except OSError as error:
        raise OutOfReachError(f"cannot be drawn just now: {error.strerror or error}") from error


def _answer(child: "subprocess.Popen[bytes]", request: bytes) -> bytes:
    too_slow = UnusableError(
        later("takes longer to draw than the limit of {limit} seconds"), limit=MAX_SECONDS
    )
    too_large = UnusableError(
        later("needs more memory to draw than the limit of {size} MB"), size=MAX_MEGABYTES
    )
    deadline = time.monotonic() + MAX_SECONDS * _PATIENCE
    with ThreadPoolExecutor(1) as thread:
        talk = thread.submit(child.communicate, request)
        try:
            while wait([talk], _GLANCE_SECONDS).not_done:
                if time.monotonic() > deadline:
                    raise OutOfReachError(too_slow.cause)
                if _WATCHED and _megabytes(child.pid) > MAX_MEGABYTES:
                    raise too_large
        finally:
            child.kill()
    answer, complaint = talk.result()
    if child.returncode == 0:
        return answer
    if b"memory allocation" in complaint or b"MemoryError" in complaint:
        raise too_large
    if child.returncode in _OUT_OF_TIME:
        raise too_slow
    if child.returncode == 1:
        # Python's own complaint, such as of a missing library, says nothing against the file.
        last_line = complaint.decode(errors="replace").strip().rpartition("\n")[2]
        raise OutOfReachError(f"cannot be drawn: {last_line[:200]}")
    raise DragonbeeError("crashes the program that draws it, perhaps by parts that refer to each other")


def _megabytes(process: int) -> int:
    listed = subprocess.run(["/bin/ps", "-o", "rss=", "-p", str(process)], capture_output=True, check=False)
    return int(listed.stdout.strip() or 0) // 1024


def limit_self() -> None:
    """In the child. The system ends it at these limits, even if the game has gone."""
    seconds, size = int(sys.argv[1]), int(sys.argv[2]) * 1024 * 1024
    if sys.platform == "win32":
        windows_job.limit(seconds, size)
    else:
        _lower(resource.RLIMIT_CORE, 0)
        _lower(resource.RLIMIT_CPU, seconds)
        if not _WATCHED:
            _lower(resource.RLIMIT_AS, size)


def forbid_files() -> None:
    """In the child, which can import nothing afterwards. Windows has only its empty folder."""
    if sys.platform != "win32":
        _lower(resource.RLIMIT_NOFILE, 0)


if sys.platform != "win32":

    def _lower(which: int, most: int) -> None:
        # It is refused only where the limit is lower already.
        with suppress(ValueError):
            resource.setrlimit(which, (most, resource.getrlimit(which)[1]))
