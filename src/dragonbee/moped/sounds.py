"""Moped's short sounds. Their lengths are in ticks."""

from dragonbee.devices.sound.instruments import EFFECT_LEVEL, Instrument, chime, hollow, rattle, reed, saw
from dragonbee.devices.sound.notation import Part

_CHIME = Instrument(chime, EFFECT_LEVEL, fade=0.93)
_BLIP = Instrument(hollow, EFFECT_LEVEL, fade=0.9)

EFFECTS = {
    "step": Part(Instrument(saw, EFFECT_LEVEL * 0.5, fade=0.7, slide=-1), "A2:4"),
    "take": Part(_BLIP._replace(slide=1.5), "C5:9"),
    "join": Part(_CHIME, "G5:5 C6:14"),
    "swap": Part(_BLIP, "E5:4 B5 E5 B5:8"),
    "destroy": Part(Instrument(rattle, EFFECT_LEVEL, fade=0.94, slide=-1.2), "E2:32"),
    "full": Part(_CHIME, "C5:5 E5 G5 C6 E6 G6:28"),
    "change": Part(_BLIP._replace(slide=-0.8), "D6:6 F6 A5:10"),
    "warning": Part(_BLIP, "F#5:6 -:5 F#5:6"),
    "blocked": Part(Instrument(saw, EFFECT_LEVEL, fade=0.88, slide=-0.4), "D2:12"),
    "finish": Part(
        Instrument(reed, EFFECT_LEVEL, fade=0.95, sustain=0.5, vibrato=0.2),
        "G4:10 C5 E5 G5:20 E5:10 A5:20 B5:10 C6:60",
    ),
    "menu": Part(_BLIP, "E5:5"),
}
