"""A TCP proxy on loopback, in front of a test's own server, whose line can be broken."""

import asyncio
import contextlib
import threading
from urllib.parse import urlsplit


class Proxy:
    """It has a thread of its own, because Playwright's calls block."""

    def __init__(self, url):
        self.target = url
        self._writers = set()
        self._flowing = {"up": asyncio.Event(), "down": asyncio.Event()}
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._join, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}/"
        self.mend()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._run(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def stall(self, *ways):
        """Nothing passes, and neither end is told."""
        for way in ways or self._flowing:
            self._call(self._flowing[way].clear)

    def mend(self):
        for flowing in self._flowing.values():
            self._call(flowing.set)

    def cut(self):
        """Ends every connection, and whatever was held up in it."""
        self._call(lambda: [writer.transport.abort() for writer in self._writers])

    def _call(self, function):
        async def call():
            function()

        self._run(call())

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _close(self):
        self._listener.close()
        for flowing in self._flowing.values():
            flowing.set()
        for writer in self._writers:
            writer.transport.abort()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)

    async def _join(self, near_reader, near):
        try:
            far_reader, far = await asyncio.open_connection("127.0.0.1", urlsplit(self.target).port)
        except OSError:
            near.transport.abort()
            return
        self._writers |= {near, far}
        await asyncio.gather(self._pump(near_reader, far, "up"), self._pump(far_reader, near, "down"))
        self._writers -= {near, far}

    async def _pump(self, reader, writer, way):
        with contextlib.suppress(OSError):
            while (data := await reader.read(1 << 16)) and await self._flowing[way].wait():
                if not writer.is_closing():
                    writer.write(data)
        await self._flowing[way].wait()
        writer.close()
