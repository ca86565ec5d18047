"""Listens, and on a signal has every game saved before it stops."""

import asyncio
import logging
import os
import signal
import socket
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from dragonbee.errors import DragonbeeError
from dragonbee.web.lobby import Lobby
from dragonbee.web.site import Site


async def serve(site: Site, lobby: Lobby, host: str, port: int, announce: Callable[[str], None]) -> None:
    stop = asyncio.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        # Windows has no such handlers. There Ctrl+C cancels this task, which comes to the same.
        with suppress(AttributeError, NotImplementedError):
            if name != "SIGHUP" or signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), stop.set)
    # Writing to a game that has just ended is no news to the host.
    logging.getLogger("asyncio").setLevel(logging.ERROR)
    runner = web.AppRunner(site.application(), access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        await _listen(runner, host, port)
        announce(f"http://{_address(host, runner.addresses[0][1])}/")
        await stop.wait()
    finally:
        await lobby.close()
        await runner.cleanup()


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except (socket.gaierror, UnicodeError) as error:
        raise DragonbeeError("no such host", host) from error
    except OSError as error:
        cause = os.strerror(error.errno).lower() if error.errno else "it is not an address of this machine"
        raise DragonbeeError(f"cannot listen: {cause}", _address(host, port)) from error


def _address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
