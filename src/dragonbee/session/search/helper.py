"""The game's end of one helper process.

Starting the process and using its pipes can block, so threads do that. They sleep while a search runs.
"""

import asyncio
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

from dragonbee.session.search.worker import Answer, Request, receive, send


class HelperGoneError(Exception):
    """The process ended before it answered."""


class Helper:
    def __init__(self) -> None:
        self.gone = False
        self._outbox: SimpleQueue[Request | None] = SimpleQueue()
        self._ticket = 0
        self._waiting: dict[int, asyncio.Future[Answer | None]] = {}
        threading.Thread(target=self._serve, name="search requests", daemon=True).start()

    async def ask(
        self, job: Callable[..., object], args: tuple[object, ...], seconds: float | None
    ) -> object:
        call = pickle.dumps((job, args))
        ticket = self._ticket = self._ticket + 1
        future = self._waiting[ticket] = asyncio.get_running_loop().create_future()
        self._outbox.put(Request(ticket, call, seconds))
        try:
            answer = None if self.gone else await future
        except asyncio.CancelledError:
            self._outbox.put(Request(ticket, None, None))
            raise
        finally:
            del self._waiting[ticket]
        if answer is None:
            raise HelperGoneError
        outcome = pickle.loads(answer.outcome)
        if answer.failed:
            raise outcome
        return outcome

    def close(self) -> None:
        self.gone = True
        self._outbox.put(None)
        for ticket in list(self._waiting):
            self._deliver(ticket, None)

    def _serve(self) -> None:
        try:
            with suppress(OSError), _start() as process:
                self._feed(process)
        finally:
            self.close()

    def _feed(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdin
        reader = threading.Thread(
            target=self._read, args=(process.stdout,), name="search answers", daemon=True
        )
        reader.start()
        with suppress(OSError):
            while (request := self._outbox.get()) is not None:
                send(process.stdin, request)
        process.kill()
        reader.join()

    def _read(self, answers: IO[bytes]) -> None:
        while (answer := receive(answers, Answer)) is not None:
            self._deliver(answer.ticket, answer)
        self.close()

    def _deliver(self, ticket: int, answer: Answer | None) -> None:
        if (future := self._waiting.get(ticket)) is None:
            return

        def settle() -> None:
            if not future.done():
                future.set_result(answer)

        # The loop may have closed, as the game quit.
        with suppress(RuntimeError):
            future.get_loop().call_soon_threadsafe(settle)


def _start() -> "subprocess.Popen[bytes]":
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
    # The helper finds modules where the game does, and -P keeps the player's current folder out of it.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "dragonbee.session.search.worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        start_new_session=True,
        creationflags=flags,
    )
