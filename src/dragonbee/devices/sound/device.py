"""Opens the sound card through miniaudio, without a word on the screen."""

import contextlib
import ctypes
import sys
from collections.abc import Callable, Generator, Sequence
from typing import Any

from dragonbee.devices.sound.synth import RATE

# JACK is left out because it prints when it has no server, and NULL because it only pretends to play.
BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "SNDIO", "AUDIO4", "PULSEAUDIO", "ALSA", "OSS")

# Long enough to ride out the waits for the interpreter while the screen is busy.
_PERIOD_MILLISECONDS = 30

_ALSA_HANDLER = ctypes.CFUNCTYPE(None)(lambda: None)


class NoDeviceError(Exception):
    pass


class Device:
    """Pulls samples from `source`, on a thread of its own, between `start` and `stop`."""

    def __init__(self, source: Callable[[int], object], backends: Sequence[str]) -> None:
        self._source = source
        _hush_alsa()
        try:
            import miniaudio
        except ImportError as error:
            raise NoDeviceError from error
        self._failure = miniaudio.MiniaudioError
        with self._failing_plainly():
            self._device = miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=_PERIOD_MILLISECONDS,
                backends=[miniaudio.Backend[name] for name in backends],
                app_name="Dragonbee",
            )

    def start(self) -> None:
        if not self._device.running:
            stream = self._stream()
            next(stream)
            with self._failing_plainly():
                self._device.start(stream)

    def stop(self) -> None:
        with self._failing_plainly():
            self._device.stop()

    def close(self) -> None:
        self._device.close()

    def _stream(self) -> Generator[Any, int, None]:
        count = yield b""
        while True:
            count = yield self._source(count)

    @contextlib.contextmanager
    def _failing_plainly(self) -> Generator[None, None, None]:
        try:
            yield
        except self._failure as error:
            raise NoDeviceError from error


def _hush_alsa() -> None:
    """ALSA complains on stderr, which cannot be redirected because the game is drawn there."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_ALSA_HANDLER)
