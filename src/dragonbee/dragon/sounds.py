"""Dragon's beeps, like those of the Microbee's speaker. Their lengths are in ticks."""

from dragonbee.devices.sound.instruments import EFFECT_LEVEL, Instrument, one_bit
from dragonbee.devices.sound.notation import Part

# One bit has no loudness to shape. A square wave is also loud for its height, so it stays low.
_BEEPER = Instrument(one_bit, EFFECT_LEVEL * 0.6, release=False)

EFFECTS = {
    "select": Part(_BEEPER, "A5:3"),
    "match": Part(_BEEPER, "E5:4 A5 E6:6"),
    "refuse": Part(_BEEPER, "A2:6 -:2 F2:10"),
    "backup": Part(_BEEPER, "A5:4 E5 A4"),
    "shuffle": Part(_BEEPER, "D5:3 A5 E5 C6 G4 D6 A4 G5 C5 E6"),
    "win": Part(_BEEPER, "D5:10 E5 G5 A5:20 G5:10 A5 B5 D6:20 -:4 B5:10 D6 G6:40"),
}
