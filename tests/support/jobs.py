"""Jobs for the search process, which must be able to import them."""

import os
import sys
import time
from pathlib import Path


def echo(value, *, stop):
    return value


def describe(*, stop):
    return {"pid": os.getpid(), "niceness": os.name == "posix" and os.nice(0), "modules": set(sys.modules)}


def until_stopped(started, *, stop):
    Path(started).touch()
    while not stop():
        time.sleep(0.005)
    return "stopped"


def deaf(started, *, stop):
    Path(started).touch()
    time.sleep(600)


def fail(error, *, stop):
    raise error


def crash_unless(marker, *, stop):
    if marker and Path(marker).exists():
        return "second try"
    if marker:
        Path(marker).touch()
    os._exit(3)


def chatter(*, stop):
    print("out", flush=True)
    print("err", file=sys.stderr, flush=True)
    return "quiet"
