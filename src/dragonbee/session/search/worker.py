"""The helper process. It runs jobs in order, and ends as soon as its input does.

The system closes that pipe however the game ends, so no helper outlives it.
"""

import math
import os
import pickle
import sys
import threading
import time
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, NamedTuple, TypeVar


class Request(NamedTuple):
    ticket: int
    call: bytes | None
    """The pickled job and arguments, or None to cancel the ticket."""
    seconds: float | None


class Answer(NamedTuple):
    ticket: int
    outcome: bytes
    """The pickled result, or the error if the job failed."""
    failed: bool


Message = TypeVar("Message", Request, Answer)


def send(pipe: IO[bytes], message: Request | Answer) -> None:
    # In the helper this module is `__main__`, so its classes cannot be pickled by name.
    pipe.write(pickle.dumps(tuple(message)))
    pipe.flush()


def receive(pipe: IO[bytes], kind: type[Message]) -> Message | None:
    """The next message, or None once the other end has gone."""
    try:
        return kind(*pickle.load(pipe))
    except (EOFError, OSError, ValueError, pickle.UnpicklingError):
        return None


_NICENESS = 10


class Worker:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[Request] = SimpleQueue()
        self._cancelled_up_to = 0

    def serve(self) -> None:
        answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
        # Whatever a job prints must not land among the answers.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        threading.Thread(target=self._listen, daemon=True).start()
        while True:
            request = self._jobs.get()
            if request.call is not None and request.ticket > self._cancelled_up_to:
                send(answers, self._answer(request.ticket, request.call, request.seconds))

    def _listen(self) -> None:
        while (request := receive(sys.stdin.buffer, Request)) is not None:
            if request.call is None:
                self._cancelled_up_to = request.ticket
            else:
                self._jobs.put(request)
        os._exit(0)

    def _answer(self, ticket: int, call: bytes, seconds: float | None) -> Answer:
        def stop() -> bool:
            return ticket <= self._cancelled_up_to or time.monotonic() >= deadline

        try:
            job, args = pickle.loads(call)
            deadline = math.inf if seconds is None else time.monotonic() + seconds
            return Answer(ticket, pickle.dumps(job(*args, stop=stop)), failed=False)
        except Exception as error:
            error.add_note(f"In the search process:\n{traceback.format_exc()}")
            return Answer(ticket, pickle.dumps(error), failed=True)


if __name__ == "__main__":
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(_NICENESS)
    Worker().serve()
