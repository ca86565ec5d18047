"""Listens, and on a signal has every game saved before it stops."""

import asyncio
import errno
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import closing

from aiohttp import web

from dragonbee.errors import DragonbeeError
from dragonbee.web.door import Door
from dragonbee.web.lobby import Lobby
from dragonbee.web.log import start_log
from dragonbee.web.site import Site

# Windows numbers these apart from other errors, and os.strerror does not know them there.
_CAUSES = {
    errno.EADDRINUSE: "address already in use",
    errno.EADDRNOTAVAIL: "it is not an address of this machine",
    errno.EAFNOSUPPORT: "this machine has no addresses of that kind",
}


async def serve(site: Site, lobby: Lobby, host: str, port: int, announce: Callable[[str], None]) -> None:
    stop = asyncio.Event()
    _on_signal(stop.set)
    start_log()
    door = Door(lobby.seats)
    application = site.application()
    application.middlewares.append(door.attend)
    # Longer than a goodbye to a page that does not answer.
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=4)
    await runner.setup()
    try:
        assert runner.server is not None
        with closing(await _listen(door, runner.server, host, port)) as listener:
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


async def _listen(door: Door, server: web.Server, host: str, port: int) -> asyncio.Server:
    try:
        return await door.open(server, host, port)
    except (socket.gaierror, UnicodeError) as error:
        raise DragonbeeError("no such host", host) from error
    except OSError as error:
        number = error.errno or errno.EADDRNOTAVAIL
        cause = _CAUSES.get(number) or os.strerror(number).lower()
        raise DragonbeeError(f"cannot listen: {cause}", _address(host, port)) from error


def _address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
