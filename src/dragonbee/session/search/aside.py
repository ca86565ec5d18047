"""Gets one answer from a second core during start-up, which is too soon for the helper process."""

import os
import pickle
import sys
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def begun_aside(job: Callable[[], T]) -> Callable[[], T | None]:
    """Begins the job in a fork, so call it before there are threads. Call the result once, for the answer.

    That is None if the job failed or could not be begun, and whoever wants it must then do it.
    """
    if sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2:
        return lambda: None
    reading, writing = os.pipe()
    try:
        child = os.fork()
    except OSError:
        child = None
    if child == 0:
        try:
            os.close(reading)
            with os.fdopen(writing, "wb") as pipe:
                pipe.write(pickle.dumps(job()))
            os._exit(0)
        finally:
            os._exit(1)
    os.close(writing)

    def answer() -> T | None:
        with os.fdopen(reading, "rb") as pipe:
            data = pipe.read()
        return pickle.loads(data) if child and os.waitpid(child, 0)[1] == 0 else None

    return answer
