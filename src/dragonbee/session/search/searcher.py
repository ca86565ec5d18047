"""Runs long searches in a helper process, so that the screen never waits for one."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, cast

from dragonbee.errors import DragonbeeError

if TYPE_CHECKING:
    from dragonbee.session.search.helper import Helper

T = TypeVar("T")


class SearchError(DragonbeeError):
    """The helper process could not be started, died twice on one job, or has been closed."""


class Searcher:
    """Owns one helper process, which starts with the first job and dies with this process."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._helper: Helper | None = None
        self._closed = False

    async def run(self, job: Callable[..., T], *args: object, seconds: float | None = None) -> T:
        """Returns `job(*args, stop=...)` or raises its error. Jobs run one at a time, in order.

        The job is a module-level function that calls `stop` often and returns soon after it says True,
        which it does once the awaiting task is cancelled or the job has run for `seconds`.
        """
        from dragonbee.session.search.helper import Helper, HelperGoneError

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
        raise SearchError("the search process has stopped")

    def close(self) -> None:
        """Ends the helper without waiting for it. Jobs that are not done raise `SearchError`."""
        self._closed = True
        if self._helper is not None:
            self._helper.close()
