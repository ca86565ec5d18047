"""Runs long searches in a helper process, so that the screen never waits for one."""

import asyncio
import time
from collections.abc import Callable
from typing import Any, TypeVar, cast

from dragonbee.language import tr
from dragonbee.session.search.helper import Helper, HelperGoneError
from dragonbee.session.search.questions import Cancel, Search, SearchError

T = TypeVar("T")


# Most answers take a few milliseconds, far less than starting the helper process.
_SECONDS_ON_THE_SPOT = 0.03


class ProcessSearcher:
    """Owns one helper process, which starts with the first job and dies with this process.

    For a search that a session starts, `answered` follows a late answer, and `crashed` a fault of ours.
    """

    def __init__(
        self,
        answered: Callable[[], object] = lambda: None,
        crashed: Callable[[Exception], object] = lambda error: None,
    ) -> None:
        self._answered, self._crashed = answered, crashed
        self._turn = asyncio.Lock()
        self._helper: Helper | None = None
        self._closed = False

    def start(self, search: Search, done: Callable[[Any], object]) -> Cancel | None:
        if search.likely_quick:
            deadline = time.monotonic() + _SECONDS_ON_THE_SPOT
            answer = search.job(*search.args, stop=lambda: time.monotonic() > deadline)
            if time.monotonic() <= deadline:
                done(answer)
                return None
        return asyncio.create_task(self._answer_later(search, done)).cancel

    async def run(self, job: Callable[..., T], *args: object, seconds: float | None = None) -> T:
        """Returns `job(*args, stop=...)` or raises its error. Jobs run one at a time, in order.

        The job is a module-level function that calls `stop` often and returns soon after it says True,
        which it does once the awaiting task is cancelled or the job has run for `seconds`.
        """
        async with self._turn:
            for _ in range(2):
                if self._closed:
                    break
                if self._helper is None or self._helper.gone:
                    self._helper = Helper()
                try:
                    return cast(T, await self._helper.ask(job, args, seconds))
                except HelperGoneError:
                    continue
        raise SearchError(tr("the search process has stopped"))

    def close(self) -> None:
        """Ends the helper without waiting for it. Jobs that are not done raise `SearchError`."""
        self._closed = True
        if self._helper is not None:
            self._helper.close()

    async def _answer_later(self, search: Search, done: Callable[[Any], object]) -> None:
        try:
            try:
                answer = await self.run(search.job, *search.args, seconds=search.seconds)
            except SearchError as error:
                answer = error
            done(answer)
            self._answered()
        except Exception as error:
            self._crashed(error)
