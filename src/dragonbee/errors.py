"""The one kind of error that bad input may raise."""

from collections.abc import Iterator
from contextlib import contextmanager

from dragonbee.language import labelled
from dragonbee.text import plain


class DragonbeeError(Exception):
    """Something that the player can put right. It reads `source: cause`, and is safe to print."""

    def __init__(self, cause: str, source: object = "", reason: str = "") -> None:
        super().__init__(cause)
        self.cause = plain(cause)
        self.source = plain(str(source))
        self.reason = plain(reason or cause)
        """The cause, for a sentence that has already said that a write failed."""

    def __str__(self) -> str:
        return labelled(self.source, self.cause) if self.source else self.cause


@contextmanager
def blaming(source: object) -> Iterator[None]:
    """Names the file behind any error raised inside by code that sees only its contents."""
    try:
        yield
    except DragonbeeError as error:
        error.source = error.source or plain(str(source))
        raise
