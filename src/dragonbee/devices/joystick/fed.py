"""Pads that somebody else reads, such as a browser, and whose events are simply handed over."""

from collections.abc import Hashable, Iterable

from dragonbee.devices.joystick.description import plain_stick, standard_pad
from dragonbee.devices.joystick.hub import Hub, Pad

MAX_PADS = 8


class FedPads:
    """The caller knows each pad by a key of its own. Unknown keys and codes are ignored."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._pads: dict[Hashable, Pad] = {}

    def connect(self, key: Hashable, name: str, numbered_buttons: int | None = None) -> None:
        """A standard pad, or with `numbered_buttons` a stick whose buttons count from BTN_TRIGGER."""
        if key not in self._pads and len(self._pads) < MAX_PADS:
            device = standard_pad(name) if numbered_buttons is None else plain_stick(name, numbered_buttons)
            self._pads[key] = self._hub.connect(device)

    def feed(self, key: Hashable, events: Iterable[tuple[int, int, int]]) -> None:
        if pad := self._pads.get(key):
            pad.feed(events)

    def release(self, key: Hashable) -> None:
        """For when the caller can no longer see the pad, so that nothing stays held."""
        if pad := self._pads.get(key):
            pad.release()

    def disconnect(self, key: Hashable) -> None:
        if pad := self._pads.pop(key, None):
            pad.disconnect()
