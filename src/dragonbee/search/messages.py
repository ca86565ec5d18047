"""What the game and its helper process say to each other."""

import pickle
from typing import IO, NamedTuple, TypeVar


class Request(NamedTuple):
    ticket: int
    call: bytes | None
    """The pickled job and arguments, or None to cancel the ticket."""
    seconds: float | None


class Answer(NamedTuple):
    ticket: int
    outcome: bytes
    """The pickled result, or the error if the job failed."""
    failed: bool


Message = TypeVar("Message", Request, Answer)


def send(pipe: IO[bytes], message: Request | Answer) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def receive(pipe: IO[bytes], kind: type[Message]) -> Message | None:
    """The next message, or None once the other end has gone."""
    try:
        return kind(*pickle.load(pipe))
    except (EOFError, OSError, ValueError, pickle.UnpicklingError):
        return None
