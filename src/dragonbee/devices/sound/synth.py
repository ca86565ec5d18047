"""Turns notes into samples, a tick at a time, as a tracker does.

A loop over samples is too slow in Python, so a tick is held as one huge integer with a sample in
each 32 bits. One multiplication then sets a voice's level, and one addition mixes it in.
"""

import math
import sys
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from dragonbee.devices.sound.instruments import CYCLE, Instrument, Table

RATE = 32000
TICKS_A_SECOND = 100
TICK = RATE // TICKS_A_SECOND
"""Samples in a tick. Pitch and level hold still for that long."""

_ONE_IN_EACH_SAMPLE = int.from_bytes(array("I", [1] * TICK), sys.byteorder)
_SIGN_BITS = _ONE_IN_EACH_SAMPLE << 31
_HALF = 1 << 15
_UPPER_HALVES = slice(sys.byteorder == "little", None, 2)
_FRACTION_BITS = 16
_ARPEGGIO_TICKS = 3
_VIBRATO_DELAY = 18
_VIBRATO_HERTZ = 6
_RELEASE_TICKS = 3


class Note(NamedTuple):
    instrument: Instrument
    pitches: tuple[int, ...]
    """MIDI numbers. None is a rest, and several take quick turns, which is how one voice plays a chord."""
    ticks: int


class Tone(NamedTuple):
    """What one voice does for one tick."""

    wave: Callable[[], Table]
    phases: range
    level: float


def hertz(pitch: float) -> float:
    return 440 * math.pow(2, (pitch - 69) / 12)


def play(notes: Iterable[Note]) -> Iterator[Tone | None]:
    for note in notes:
        yield from _tones(note) if note.pitches else [None] * note.ticks


def _tones(note: Note) -> Iterator[Tone]:
    instrument = note.instrument
    span = len(instrument.wave()) << _FRACTION_BITS
    phase = 0
    for tick in range(note.ticks):
        pitch = note.pitches[tick // _ARPEGGIO_TICKS % len(note.pitches)] + instrument.slide * tick
        held = max(0, tick - _VIBRATO_DELAY) / TICKS_A_SECOND
        pitch += instrument.vibrato * math.sin(math.tau * _VIBRATO_HERTZ * held)
        level = instrument.sustain + (1 - instrument.sustain) * instrument.fade**tick
        if instrument.release:
            level *= min(1, (note.ticks - tick) / _RELEASE_TICKS)
        step = max(1, round(hertz(pitch) * (CYCLE << _FRACTION_BITS) / RATE))
        yield Tone(instrument.wave, range(phase, phase + step * TICK, step), level * instrument.level)
        # Wrapping keeps the phase among Python's small, quick integers.
        phase = (phase + step * TICK) % span


# Every note starts at the same phase, so most ticks have been heard before. This holds 6 MB at most.
@lru_cache(maxsize=4096)
def _sampled(wave: Callable[[], Table], phases: range) -> int:
    table = wave()
    mask = len(table) - 1
    raised = array("I", [table[phase >> _FRACTION_BITS & mask] + _HALF for phase in phases])
    return int.from_bytes(raised, sys.byteorder) - _HALF * _ONE_IN_EACH_SAMPLE


def mix(tones: Sequence[tuple[Tone | None, float]]) -> "array[int]":
    """One tick of 16-bit samples, from tones and the gain of each. The levels must add up to 1 or less."""
    # Raising every sample by half its range keeps a negative one from borrowing from its neighbour.
    total = _SIGN_BITS + _HALF * _ONE_IN_EACH_SAMPLE
    for tone, gain in tones:
        if tone and (scale := int(tone.level * gain * 0x10000)):
            total += _sampled(tone.wave, tone.phases) * scale
    return array("h", (total ^ _SIGN_BITS).to_bytes(4 * TICK, sys.byteorder))[_UPPER_HALVES]


def render(voices: Iterable[Iterable[Note]]) -> Iterator["array[int]"]:
    """The ticks of voices of one length, played once at full volume."""
    for tones in zip(*map(play, voices), strict=True):
        yield mix([(tone, 1.0) for tone in tones])
