"""Runs the server: it listens, keeps its log, and on a signal has every game saved before it stops."""

import asyncio
import errno
import logging
import os
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import closing

from aiohttp import web
from aiohttp.http import HttpProcessingError

from dragonbee.errors import DragonbeeError
from dragonbee.web.lobby import Lobby
from dragonbee.web.site import Site
from dragonbee.web.socket_limit import SocketLimit

ENTRIES_AN_HOUR = 20
MAX_ENTRY = 2000


class BoundedLog(logging.StreamHandler):  # type: ignore[type-arg]
    """On standard error. Nothing that visitors do can make it grow fast."""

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


def _start_log() -> None:
    logging.basicConfig(handlers=[BoundedLog()], level=logging.ERROR, format="%(message)s")


# Windows numbers these apart from other errors, and os.strerror does not know them there.
_CAUSES = {
    errno.EADDRINUSE: "address already in use",
    errno.EADDRNOTAVAIL: "it is not an address of this machine",
    errno.EAFNOSUPPORT: "this machine has no addresses of that kind",
}


async def serve(site: Site, lobby: Lobby, host: str, port: int, announce: Callable[[str], None]) -> None:
    stop = asyncio.Event()
    _on_signal(stop.set)
    _start_log()
    limit = SocketLimit(lobby.seats)
    application = site.application()
    application.middlewares.append(limit.attend)
    # Longer than a goodbye to a page that does not answer.
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=4)
    await runner.setup()
    try:
        assert runner.server is not None
        with closing(await _listen(limit, runner.server, host, port)) as listener:
            announce(f"http://{_address(host, listener.sockets[0].getsockname()[1])}/")
            await stop.wait()
    finally:
        await lobby.close()
        await runner.cleanup()


def _on_signal(stop: Callable[[], None]) -> None:
    loop = asyncio.get_running_loop()
    if sys.platform == "win32":
        for number in (signal.SIGINT, signal.SIGBREAK):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
    else:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
                loop.add_signal_handler(number, stop)


async def _listen(limit: SocketLimit, server: web.Server, host: str, port: int) -> asyncio.Server:
    try:
        return await limit.open(server, host, port)
    except (socket.gaierror, UnicodeError) as error:
        raise DragonbeeError("no such host", host) from error
    except OSError as error:
        number = error.errno or errno.EADDRNOTAVAIL
        cause = _CAUSES.get(number) or os.strerror(number).lower()
        raise DragonbeeError(f"cannot listen: {cause}", _address(host, port)) from error


def _address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
