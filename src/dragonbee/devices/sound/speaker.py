"""Sound on this machine. The screen only leaves orders: two other threads do the work.

One opens, starts and stops the device, any of which may take a while. The other is the device's
own, and renders a few hundredths of a second each time it is called.
"""

import os
import threading
import time
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import closing

from dragonbee.devices.sound.notation import Part
from dragonbee.devices.sound.sound import DEFAULT_VOLUME, MAX_VOLUME, Sound
from dragonbee.language import later

# Loading the tunes and miniaudio would compete with the first frame for the interpreter.
_START_UP_SECONDS = 0.6
# Starting a device can click, so it runs on through the gaps between effects.
_LINGER_SECONDS = 2.0
_STALE_SECONDS = 0.5


class Speaker(Sound):
    def __init__(self, effects: Mapping[str, Part], backends: Sequence[str] | None = None) -> None:
        self._parts = effects
        self._backends = backends
        self._not_before = time.monotonic() + _START_UP_SECONDS
        self._tune: int | None = None
        self._volume = DEFAULT_VOLUME
        self._effects: deque[tuple[str, float]] = deque(maxlen=8)
        self._changed = threading.Event()
        self._closed = threading.Event()
        self._thread: threading.Thread | None = None
        self.playing = False
        """Whether the device is running."""

    def effect(self, name: str) -> None:
        if self._volume:
            self._effects.append((name, time.monotonic()))
            self._wake()

    def music(self, tune: int | None) -> None:
        self._tune = tune
        self._wake()

    def set_volume(self, volume: int) -> None:
        self._volume = max(0, min(MAX_VOLUME, volume))
        self._wake()

    def close(self) -> None:
        self._closed.set()
        self._changed.set()
        if self._thread:
            self._thread.join(timeout=1)

    def _wanted(self) -> bool:
        return bool(self._effects or (self._tune is not None and self._volume))

    def _wake(self) -> None:
        if self._thread is None and self._wanted():
            self._thread = threading.Thread(target=self._run_device, name="sound", daemon=True)
            self._thread.start()
        self._changed.set()

    def _run_device(self) -> None:
        if self._closed.wait(self._not_before - time.monotonic()):
            return
        # These are heavy, and are loaded here so that the screen never waits for them.
        from dragonbee.devices.sound.device import BACKENDS, Device, NoDeviceError
        from dragonbee.devices.sound.mixer import Mixer

        self._mixer = Mixer(self._parts)
        try:
            with closing(Device(self._render, self._backends or BACKENDS)) as device:
                while not self._closed.is_set():
                    if self._wanted():
                        device.start()
                        self.playing = True
                    if self._changed.wait(_LINGER_SECONDS if self.playing else None):
                        self._changed.clear()
                    elif self._mixer.silent:
                        device.stop()
                        self.playing = False
        except NoDeviceError:
            self.problem = later("No sound device.")
        self.playing = False

    def _render(self, count: int) -> object:
        mixer = self._mixer
        mixer.volume = self._volume
        mixer.music(self._tune)
        while self._effects:
            name, asked = self._effects.popleft()
            if time.monotonic() - asked < _STALE_SECONDS:
                mixer.effect(name)
        return mixer.read(count)


def open_sound(setting: str, effects: Mapping[str, Part]) -> Sound:
    """The sound that the `sound` setting asks for. No device is opened until something is to be heard."""
    if setting == "off":
        return Sound()
    if setting != "on" and any(os.environ.get(name) for name in ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY")):
        # The speakers belong to whoever sits at the far machine.
        silence = Sound()
        silence.problem = later("Silent over SSH.")
        return silence
    return Speaker(effects)
