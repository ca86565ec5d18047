"""What the synthesiser renders, measured as a listener's instruments would."""

import cmath
import math
from array import array
from itertools import islice, pairwise

import pytest

from dragonbee.devices.sound import instruments
from dragonbee.devices.sound.mixer import MAX_EFFECTS, Mixer
from dragonbee.devices.sound.notation import Part, read_melody, words
from dragonbee.devices.sound.synth import RATE, TICK, TICKS_A_SECOND, hertz, render
from dragonbee.devices.sound.tunes import TUNES
from dragonbee.dragon.sounds import EFFECTS as DRAGON_EFFECTS
from dragonbee.games import SOUND_EFFECTS
from dragonbee.moped.sounds import EFFECTS as MOPED_EFFECTS

EFFECTS = SOUND_EFFECTS

each_tune = pytest.mark.parametrize("tune", TUNES, ids=lambda tune: tune.title)


def rendered(*voices, ticks=None):
    return array("h", b"".join(islice(render(voices), ticks)))


def strength(samples, frequency):
    turn = -1j * math.tau * frequency / RATE
    return abs(sum(sample * cmath.exp(turn * index) for index, sample in enumerate(samples)))


def loudness(samples):
    return math.sqrt(sum(sample * sample for sample in samples) / len(samples))


def playing(tune, volume):
    mixer = Mixer(EFFECTS)
    mixer.music(tune)
    mixer.volume = volume
    return mixer


@pytest.mark.parametrize(
    ("name", "frequency"), [("A4", 440), ("C2", 65.41), ("F#5", 739.99), ("Bb5", 932.33)]
)
def test_a_note_is_in_tune(name, frequency):
    samples = rendered(read_melody(Part(instruments.Instrument(instruments.sine, 0.5), f"{name}:200")))
    rises = [index for index, (a, b) in enumerate(pairwise(samples)) if a < 0 <= b]
    assert (len(rises) - 1) * RATE / (rises[-1] - rises[0]) == pytest.approx(frequency, rel=0.0005)


@each_tune
def test_the_melody_is_heard_at_its_pitches_through_the_whole_band(tune):
    voices = tune.voices()
    samples = rendered(*voices, ticks=400)
    start = heard = 0
    for note in voices[0]:
        if note.pitches and len(window := samples[start : start + 10 * TICK]) == 10 * TICK:
            below, at, above = (strength(window, hertz(note.pitches[0] + off)) for off in (-1, 0, 1))
            assert at > 2 * max(below, above)
            heard += 1
        start += note.ticks * TICK
    assert heard >= 8


@each_tune
def test_four_voices_keep_in_step_for_45_seconds_or_more(tune):
    voices = tune.voices()
    (ticks,) = {sum(note.ticks for note in voice) for voice in voices}
    assert len(voices) == 4
    assert ticks >= 45 * TICKS_A_SECOND
    assert voices[0][: len(voices[0]) // 2] != voices[0][len(voices[0]) // 2 :]


@each_tune
def test_every_bar_is_full(tune):
    bars = [
        bar
        for section in tune.sections
        for line in (section.melody.line, section.harmony.line, section.bass.line, section.beat, section.fill)
        for bar in line.split("|")
    ]
    assert len({sum(rows for _, rows in words(bar)) for bar in bars}) == 1


@each_tune
def test_nothing_can_clip_even_with_every_effect_at_its_peak(tune):
    voices = tune.voices()
    music = sum(max(note.instrument.level for note in voice) for voice in voices)
    assert music + MAX_EFFECTS * max(part.instrument.level for part in EFFECTS.values()) <= 1 + 1e-9
    assert all(
        max(map(abs, wave())) <= 32767 for wave in {note.instrument.wave for v in voices for note in v}
    )


def test_a_storm_of_effects_over_loud_music_stays_inside_the_range():
    mixer = playing(0, 4)
    peak = 0
    for name in list(EFFECTS) * 8:
        mixer.effect(name)
        peak = max(peak, *map(abs, mixer.read(TICK)))
    assert 12000 < peak < 32767


def test_five_volumes_rise_from_silence():
    levels = [loudness(playing(0, volume).read(RATE // 2)) for volume in range(5)]
    assert levels[0] == 0
    assert all(louder > 1.5 * softer for softer, louder in pairwise(levels))


def test_the_volume_changes_within_a_tick():
    mixer = playing(0, 4)
    assert any(mixer.read(TICK + 7))
    mixer.volume = 0
    assert not any(mixer.read(3 * TICK)[TICK:])
    assert mixer.silent


def test_asking_again_for_the_same_tune_does_not_restart_it():
    mixer = playing(1, 3)
    first = mixer.read(1000)
    mixer.music(1 - len(TUNES))
    assert first + mixer.read(777) == playing(1, 3).read(1777)


@pytest.mark.slow
def test_a_tune_comes_round_again():
    mixer = playing(3, 4)
    opening = mixer.read(RATE)
    mixer.read(sum(note.ticks for note in TUNES[3].voices()[0]) * TICK - RATE)
    assert mixer.read(RATE) == opening


def test_effects_are_short_audible_and_all_different():
    sounds = set()
    for name in EFFECTS:
        mixer = Mixer(EFFECTS)
        mixer.effect(name)
        samples = array("h")
        while not mixer.silent:
            samples += mixer.read(TICK)
        assert len(samples) < (2 if name in ("win", "finish") else 0.6) * RATE
        assert max(samples) > 1500
        sounds.add(samples.tobytes())
    assert len(sounds) == len(DRAGON_EFFECTS) + len(MOPED_EFFECTS)


@pytest.mark.parametrize("name", DRAGON_EFFECTS)
def test_dragons_effects_are_one_bit(name):
    low, high = sorted(set(rendered(read_melody(EFFECTS[name]))) - {0})
    assert low == -high
