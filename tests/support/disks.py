"""Disks that cannot be written to."""

import errno
import os
import signal
from contextlib import contextmanager
from itertools import count

import pytest

from dragonbee.storage import files, locks


@contextmanager
def full_disk():
    """The system itself stops every write after a few bytes."""
    import resource  # Only Unix has it.

    before, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (40, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
        signal.signal(signal.SIGXFSZ, handler)


@contextmanager
def read_only():
    """Permissions mean nothing to root, so the refusals are imitated."""

    def refuse(*args, **kwargs):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "_write_new", refuse)
        patch.setattr(locks.Lock, "_try", refuse)
        for name in ("replace", "rename", "unlink"):
            patch.setattr(os, name, refuse)
        yield


def dies_at(step, action):
    """Acts in a process that dies just before its `step`th change to a folder. False if it got through."""
    if pid := os.fork():
        code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        assert code in (0, 1), "the action raised"
        return code == 1
    steps = count()

    def fatal(change):
        return lambda *args, **kwargs: os._exit(1) if next(steps) == step else change(*args, **kwargs)

    try:
        os.replace, os.unlink = fatal(os.replace), fatal(os.unlink)
        action()
        os._exit(0)
    finally:
        os._exit(2)
