"""The server's log, on standard error. Nothing that visitors do can make it grow fast."""

import logging
import time

from aiohttp.http import HttpProcessingError

ENTRIES_AN_HOUR = 20
MAX_ENTRY = 2000


class BoundedLog(logging.StreamHandler):  # type: ignore[type-arg]
    def __init__(self) -> None:
        super().__init__()
        self._hour_ends, self._count = 0.0, 0

    def filter(self, record: logging.LogRecord) -> bool:
        # A garbled request or a page that has gone is no news to the host.
        if record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError):
            return False
        if time.monotonic() > self._hour_ends:
            self._hour_ends, self._count = time.monotonic() + 3600, 0
        self._count += 1
        return self._count <= ENTRIES_AN_HOUR

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)[-MAX_ENTRY:]
        return text if self._count < ENTRIES_AN_HOUR else f"{text}\nNo more is logged for up to an hour."


def start_log() -> None:
    logging.basicConfig(handlers=[BoundedLog()], level=logging.ERROR, format="%(message)s")
