"""A one-shot timer that always fires. Textual's own skips its turn if the machine makes it late."""

from asyncio import TimerHandle, get_running_loop
from collections.abc import Callable

from textual.message_pump import MessagePump


def after(seconds: float, owner: MessagePump, callback: Callable[[], object]) -> TimerHandle:
    """The callback runs in the owner's queue, or not at all if the owner has gone."""
    return get_running_loop().call_later(seconds, owner.call_later, callback)
