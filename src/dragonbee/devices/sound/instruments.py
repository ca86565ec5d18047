"""The waves, and the instruments made of them."""

import math
from collections.abc import Callable
from functools import cache
from random import Random
from typing import NamedTuple

CYCLE = 512
"""Samples in one cycle of a wave. A table holds one cycle, or for noise a power of two of them."""

# Few enough that the highest note of a tune stays below half the sampling rate.
_HARMONICS = range(1, 13)

PEAK = 32767

Table = tuple[int, ...]


def _normalised(samples: list[float]) -> Table:
    peak = max(map(abs, samples))
    return tuple(round(sample * PEAK / peak) for sample in samples)


def _from_harmonics(strength: Callable[[int], float]) -> Table:
    samples = [0.0] * CYCLE
    for harmonic in _HARMONICS:
        level, turn = strength(harmonic), math.tau * harmonic / CYCLE
        samples = [sample + level * math.sin(turn * index) for index, sample in enumerate(samples)]
    return _normalised(samples)


def _noise() -> list[float]:
    random = Random(1998).random
    return [random() * 2 - 1 for _ in range(CYCLE * 16)]


@cache
def sine() -> Table:
    return _from_harmonics(lambda n: n == 1)


@cache
def saw() -> Table:
    return _from_harmonics(lambda n: 1 / n)


@cache
def reed() -> Table:
    """A pulse that is high for a quarter of its cycle."""
    return _from_harmonics(lambda n: math.sin(math.pi * n / 4) / n)


@cache
def hollow() -> Table:
    return _from_harmonics(lambda n: n % 2 / n**1.3)


@cache
def mellow() -> Table:
    return _from_harmonics(lambda n: 1 / n**1.7)


@cache
def chime() -> Table:
    return _from_harmonics(lambda n: {1: 1, 2: 0.3, 4: 0.35, 7: 0.08}.get(n, 0))


@cache
def one_bit() -> Table:
    """The Microbee's speaker was either in or out."""
    return (PEAK,) * (CYCLE // 2) + (-PEAK,) * (CYCLE // 2)


@cache
def rattle() -> Table:
    """A drum's skin with noise over it."""
    return _normalised([noise * PEAK + 0.6 * skin for noise, skin in zip(_noise(), sine() * 16, strict=True)])


@cache
def hiss() -> Table:
    """Noise with its low end taken away."""
    noise = _noise()
    return _normalised([sample - noise[index - 1] for index, sample in enumerate(noise)])


class Instrument(NamedTuple):
    wave: Callable[[], Table]
    level: float
    """The peak, as a share of full scale."""
    fade: float = 1.0
    """What is left, after each tick, of the level above `sustain`."""
    sustain: float = 0.0
    vibrato: float = 0.0
    """In semitones. It sets in once a note has been held for a moment."""
    slide: float = 0.0
    """Semitones a tick."""
    release: bool = True


# No voice of a tune is louder than these, so that four voices and the effects never clip.
LEAD_LEVEL, CHORD_LEVEL, BASS_LEVEL, DRUM_LEVEL, EFFECT_LEVEL = 0.18, 0.08, 0.16, 0.19, 0.13

BRASS = Instrument(saw, LEAD_LEVEL, fade=0.93, sustain=0.7, vibrato=0.2)
REED = Instrument(reed, LEAD_LEVEL, fade=0.92, sustain=0.6, vibrato=0.2)
FLUTE = Instrument(hollow, LEAD_LEVEL * 0.75, fade=0.95, sustain=0.65, vibrato=0.25)
BELL = Instrument(chime, LEAD_LEVEL, fade=0.975, sustain=0.2)

PLUCK = Instrument(reed, CHORD_LEVEL, fade=0.9, sustain=0.1)
PAD = Instrument(hollow, CHORD_LEVEL * 0.7, fade=0.97, sustain=0.4)

SLAP_BASS = Instrument(saw, BASS_LEVEL, fade=0.92, sustain=0.45)
ROUND_BASS = Instrument(mellow, BASS_LEVEL, fade=0.96, sustain=0.4)

DRUMS: dict[str, tuple[Instrument, int]] = {
    "kick": (Instrument(sine, DRUM_LEVEL, fade=0.86, slide=-2.2), 52),
    "snare": (Instrument(rattle, DRUM_LEVEL, fade=0.82, slide=-0.3), 55),
    "tom": (Instrument(mellow, DRUM_LEVEL * 0.8, fade=0.88, slide=-0.7), 55),
    "hat": (Instrument(hiss, DRUM_LEVEL * 0.35, fade=0.55), 35),
    "open": (Instrument(hiss, DRUM_LEVEL * 0.3, fade=0.88), 35),
}
"""Each with the pitch at which it is struck."""
