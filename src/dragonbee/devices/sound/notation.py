"""Reads the notation in which tunes and effects are written.

A line is words, each with an optional length in rows that holds until the next: `A4:3 C5 -:2`.
`-` is a rest, and `|` ends a bar. A melody's words are pitches. An accompaniment's are degrees of
the bar's chord (`1 3 5 8 10`), or `*` for all of it as an arpeggio. A drum's are names from the kit.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from dragonbee.devices.sound.instruments import DRUMS, Instrument
from dragonbee.devices.sound.synth import Note

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_LOWEST_BASS_ROOT = 36
_LOWEST_CHORD_ROOT = 53


class Part(NamedTuple):
    instrument: Instrument
    line: str


class Section(NamedTuple):
    chords: str
    """One for each bar of the melody, such as `Am F C G`."""
    melody: Part
    harmony: Part
    """One bar, played over each chord. So is the bass."""
    bass: Part
    beat: str
    fill: str
    """The drums of the last bar."""


class Tune(NamedTuple):
    title: str
    row_ticks: int
    sections: tuple[Section, ...]

    def voices(self) -> list[list[Note]]:
        """Melody, harmony, bass and drums."""
        melody: list[Note] = []
        harmony: list[Note] = []
        bass: list[Note] = []
        drums: list[Note] = []
        for section in self.sections:
            melody += read_melody(section.melody, self.row_ticks)
            chords = section.chords.split()
            for bar, chord in enumerate(chords, 1):
                harmony += _accompany(section.harmony, chord, _LOWEST_CHORD_ROOT, self.row_ticks)
                bass += _accompany(section.bass, chord, _LOWEST_BASS_ROOT, self.row_ticks)
                drums += _drum(section.fill if bar == len(chords) else section.beat, self.row_ticks)
        return [melody, harmony, bass, drums]


def words(line: str) -> Iterator[tuple[str, int]]:
    """Each word with its length in rows."""
    rows = 1
    for token in line.replace("|", " ").split():
        word, _, length = token.partition(":")
        rows = int(length or rows)
        yield word, rows


def _semitone(name: str) -> int:
    return _SEMITONES[name[0]] + name.count("#") - name.count("b")


def read_melody(part: Part, row_ticks: int = 1) -> Iterator[Note]:
    for word, rows in words(part.line):
        pitches = () if word == "-" else (_semitone(word) + 12 * (int(word[-1]) + 1),)
        yield Note(part.instrument, pitches, rows * row_ticks)


def _accompany(part: Part, chord: str, lowest: int, row_ticks: int) -> Iterator[Note]:
    root = lowest + (_semitone(chord) - lowest) % 12
    third = 3 if chord.endswith("m") else 4
    degrees = {"-": [], "1": [0], "3": [third], "5": [7], "8": [12], "10": [12 + third], "*": [0, third, 7]}
    for word, rows in words(part.line):
        yield Note(part.instrument, tuple(root + step for step in degrees[word]), rows * row_ticks)


def _drum(line: str, row_ticks: int) -> Iterator[Note]:
    for word, rows in words(line):
        instrument, pitch = DRUMS[word]
        yield Note(instrument, (pitch,), rows * row_ticks)


def effects_of(games: Iterable[Mapping[str, Part]]) -> dict[str, Part]:
    """The games' short sounds together. A name that two use belongs to the first."""
    return {name: part for sounds in reversed(list(games)) for name, part in sounds.items()}
