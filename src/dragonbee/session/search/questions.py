"""How a session asks for searches, without knowing where they run."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol, TypeVar

from dragonbee.errors import DragonbeeError

T = TypeVar("T")

Cancel = Callable[[], object]


class SearchError(DragonbeeError):
    """The helper process could not be started, died twice on one job, or has been closed."""


class Search(NamedTuple):
    job: Callable[..., Any]
    """A module-level function that calls its `stop` often, and returns soon after that says True."""
    args: tuple[object, ...]
    seconds: float
    likely_quick: bool


class Searcher(Protocol):
    def start(self, search: Search, done: Callable[[Any], object]) -> Cancel | None:
        """Gives `done` the answer or a `SearchError`. None if it has done so already."""


class InlineSearcher:
    """Answers before it returns. `waiting` is called all the while with the seconds taken, and may raise."""

    def __init__(self, waiting: Callable[[float], object] = lambda seconds: None) -> None:
        self._waiting = waiting

    def start(self, search: Search, done: Callable[[Any], object]) -> None:
        began = time.monotonic()

        def stop() -> bool:
            taken = time.monotonic() - began
            self._waiting(taken)
            return taken > search.seconds

        done(search.job(*search.args, stop=stop))


class Questions:
    """One session's searches that are under way. A job that is asked again drops its earlier question."""

    def __init__(self, searcher: Searcher, failed: Callable[[SearchError], object]) -> None:
        self._searcher, self._failed = searcher, failed
        self._open: dict[Callable[..., object], Cancel] = {}

    def __bool__(self) -> bool:
        return bool(self._open)

    def ask(
        self,
        job: Callable[..., T],
        args: tuple[object, ...],
        then: Callable[[T], object],
        seconds: float,
        likely_quick: bool = True,
    ) -> bool:
        """Hands the job's answer to `then`. True if that was at once."""

        def done(answer: T | SearchError) -> None:
            self._open.pop(job, None)
            if isinstance(answer, SearchError):
                self._failed(answer)
            else:
                then(answer)

        if earlier := self._open.pop(job, None):
            earlier()
        if cancel := self._searcher.start(Search(job, args, seconds, likely_quick), done):
            self._open[job] = cancel
        return cancel is None

    def cancel(self) -> None:
        while self._open:
            self._open.popitem()[1]()
