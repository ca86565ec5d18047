"""Music and effects together, as one stream of samples."""

from array import array
from collections.abc import Iterator, Mapping
from itertools import cycle

from dragonbee.devices.sound.notation import Part, read_melody
from dragonbee.devices.sound.sound import DEFAULT_VOLUME, GAINS
from dragonbee.devices.sound.synth import Tone, mix, play
from dragonbee.devices.sound.tunes import TUNES

MAX_EFFECTS = 3


class Mixer:
    """Not for two threads at once."""

    def __init__(self, effects: Mapping[str, Part]) -> None:
        self.volume = DEFAULT_VOLUME
        self._parts = effects
        self._tune: int | None = None
        self._voices: list[Iterator[Tone | None]] = []
        self._effects: dict[str, Iterator[Tone | None]] = {}
        self._ready = array("h")

    @property
    def silent(self) -> bool:
        return not (self._effects or (self._voices and self.volume))

    def music(self, tune: int | None) -> None:
        tune = None if tune is None else tune % len(TUNES)
        if tune != self._tune:
            self._tune = tune
            self._voices = [] if tune is None else [play(cycle(notes)) for notes in TUNES[tune].voices()]

    def effect(self, name: str) -> None:
        """An effect that is still sounding starts again, and one too many cuts off the oldest."""
        self._effects.pop(name, None)
        self._effects[name] = play(read_melody(self._parts[name]))
        if len(self._effects) > MAX_EFFECTS:
            del self._effects[next(iter(self._effects))]

    def read(self, count: int) -> "array[int]":
        while len(self._ready) < count:
            self._ready += self._tick()
        samples, self._ready = self._ready[:count], self._ready[count:]
        return samples

    def _tick(self) -> "array[int]":
        tones = [(next(voice), GAINS[self.volume]) for voice in self._voices if self.volume]
        for name, voice in list(self._effects.items()):
            try:
                tones.append((next(voice), 1.0))
            except StopIteration:
                del self._effects[name]
        return mix(tones)
