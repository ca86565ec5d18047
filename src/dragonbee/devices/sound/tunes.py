"""The music. Each tune asks a question, answers it, turns to a second theme, and answers again."""

from dragonbee.devices.sound.instruments import BELL, BRASS, FLUTE, PAD, PLUCK, REED, ROUND_BASS, SLAP_BASS
from dragonbee.devices.sound.notation import Part, Section, Tune


def _song(title: str, row_ticks: int, opening: Section, *endings: tuple[str, str], bridge: Section) -> Tune:
    """The opening's four bars lead to each of two endings, which are chords and a melody."""
    instrument, line = opening.melody
    question, answer = (
        opening._replace(chords=f"{opening.chords} {chords}", melody=Part(instrument, f"{line} | {melody}"))
        for chords, melody in endings
    )
    # The last time round, the first theme borrows the second's accompaniment.
    return Tune(title, row_ticks, (question, answer, bridge, answer._replace(harmony=bridge.harmony)))


_TWO_STROKE = _song(
    "Two-Stroke",
    12,
    Section(
        "Am F C G",
        Part(
            REED,
            "A4:3 C5 E5:2 A5:4 G5:2 E5 | F5:3 E5 C5:2 A4:6 -:2 |G4:3 C5 E5:2 G5:4 F5:2 E5 | D5:6 B4:2 G4:4 -",
        ),
        Part(PAD, "-:2 * - * -:1 *:2 -:1 *:4"),
        Part(SLAP_BASS, "1:2 1:1 8 1:2 1 8 1:1 1 5:2 8"),
        "kick:2 hat snare hat kick kick snare open",
        "kick:2 hat snare hat snare:1 snare tom:2 snare:1 snare snare snare",
    ),
    (
        "Am F G E",
        "A4:3 C5 E5:2 A5:4 B5:2 C6 | A5:3 F5 C5:2 F5:4 G5:2 A5 | G5:3 D5 B4:2 D5:4 E5:2 F5 | E5:10 -:2 D5 B4",
    ),
    (
        "Dm E Am Am",
        "F5:3 E5 D5:2 A5:4 F5:2 D5 | E5:3 D5 B4:2 G#4:4 B4:2 D5 | C5:3 B4 A4:10 | -:8 E4:2 A4 C5 B4",
    ),
    bridge=Section(
        "F G Em Am Dm G C E",
        Part(
            FLUTE,
            "C5:6 F5:2 A5:8 | B5:6 A5:2 G5:4 D5 | G5:6 E5:2 B4:4 G5 | A5:2 G5 E5:8 -:4 |"
            "D5:6 F5:2 A5:8 | G5:4 B5 D6 B5 | C6:6 B5:2 G5:4 E5 | G#5:4 B5 E5:6 -:2",
        ),
        Part(PLUCK, "1:1 5 8 10 8 5 1 5 8 10 8 5 1 5 8 5"),
        Part(ROUND_BASS, "1:6 1:2 5:4 8:2 5"),
        "kick:2 hat hat kick snare hat hat open",
        "kick:2 hat snare kick tom:1 tom tom:2 snare snare:1 snare",
    ),
)

_COUNTRY_LANES = _song(
    "Country Lanes",
    16,
    Section(
        "G C G D",
        Part(
            FLUTE,
            "D5:2 B4:1 G4:2 B4:1 D5:3 G5 | E5:2 G5:1 E5:2 C5:1 G4:5 -:1 |"
            "D5:2 B4:1 G4:2 B4:1 D5:2 E5:1 D5:2 B4:1 | A4:3 F#4:2 A4:1 D5:5 -:1",
        ),
        Part(PAD, "-:3 *:2 -:4 *:2 *:1"),
        Part(ROUND_BASS, "1:3 3 5 8:2 5:1"),
        "kick:2 hat:1 snare:2 hat:1 kick:2 kick:1 snare:2 hat:1",
        "kick:2 hat:1 snare:2 kick:1 tom tom tom snare snare snare",
    ),
    (
        "Em C A D",
        "E5:2 F#5:1 G5:3 B5 G5 | A5:2 G5:1 E5:3 C5 E5 | C#5:2 E5:1 A5:3 G5 E5 | F#5:2 E5:1 D5:6 -:3",
    ),
    (
        "Em C D G",
        "E5:2 F#5:1 G5:3 B5 G5 | C6:2 B5:1 A5:2 G5:1 E5:3 G5 |"
        "F#5:2 A5:1 F#5:2 D5:1 C5:3 A4 | G4:3 B4:2 D5:1 G5:3 -",
    ),
    bridge=Section(
        "C D Bm Em Am B Em D",
        Part(
            BELL,
            "G5:6 E5:3 G5 | F#5:6 D5:3 A5 | B5:5 A5:1 F#5:3 D5 | E5:9 -:3 | C5:3 E5 A5:5 G5:1 |"
            "F#5:3 D#5 B4:5 A5:1 | G5:3 F#5:2 G5:1 E5:3 B4 | A4:2 B4:1 C5:2 D5:1 F#5:3 -",
        ),
        Part(PLUCK, "1:1 3 5 8 5 3 1 3 5 8 5 3"),
        Part(ROUND_BASS, "1:5 1:1 5:5 5:1"),
        "kick:3 hat:2 hat:1 snare:3 open:2 hat:1",
        "kick:3 snare:2 snare:1 tom:2 tom:1 snare snare snare",
    ),
)

_NIGHT_RIDE = _song(
    "Night Ride",
    15,
    Section(
        "Dm Dm Bb C",
        Part(
            BELL,
            "-:2 A4 D5 E5 F5:6 E5:2 | D5:3 A4 C5:2 D5:8 | -:2 Bb4 D5 F5 A5:6 G5:2 | G5:3 E5 C5:2 E5:8",
        ),
        Part(PAD, "*:6 * *:4"),
        Part(ROUND_BASS, "1:3 1 8:2 - 1 5 8:1 5"),
        "kick:2 hat:1 kick snare:2 hat hat kick snare hat:1 hat",
        "kick:2 hat:1 kick snare:2 hat tom:3 tom snare:1 snare",
    ),
    ("Dm F Gm A", "-:2 A4 D5 E5 F5:4 A5 | C6:6 A5:2 F5:4 A5 | Bb5:3 A5 G5:2 D5:4 G5 | E5:6 C#5:2 A4:8"),
    ("Gm A Dm Dm", "Bb5:3 A5 G5:2 D5:4 Bb4 | C#5:3 E5 A5:2 G5:4 E5 | F5:3 E5 D5:10 | -:10 A4:2 F4 E4"),
    bridge=Section(
        "Bb C Am Dm Gm C F A",
        Part(
            BRASS,
            "F5:2 F5 - F5 G5 F5 D5:4 | G5:2 G5 - G5 A5 G5 E5:4 | A5:4 C6 E5:6 G5:2 | F5:2 E5 D5:8 -:4 |"
            "D5:2 D5 - D5 G5 A5 Bb5:4 | C6:4 G5 E5:6 Bb5:2 | A5:6 G5:2 F5:4 C5 | E5:4 C#5:2 E5 A5:6 -:2",
        ),
        Part(PLUCK, "8:1 5 3 8 5 3 8 5 10 8 5 10 8 5 3 5"),
        Part(SLAP_BASS, "1:2 8 1 8 1 8 5 8"),
        "kick:2 open snare open kick open snare open",
        "kick:2 open snare open snare:1 snare tom tom snare:2 snare",
    ),
)

_FULL_THROTTLE = _song(
    "Full Throttle",
    10,
    Section(
        "Em Em C D",
        Part(
            BRASS,
            "E5:2 E5:1 E5 B4:2 E5 G5 F#5 E5 D5 | E5:4 B4:2 G4 B4:6 -:2 |"
            "E5:2 E5:1 E5 C5:2 E5 G5 A5 G5 E5 | F#5:4 D5:2 A4 D5:6 -:2",
        ),
        Part(PAD, "*:3 * *:2 - * * -"),
        Part(SLAP_BASS, "1:2 1:1 1 8:2 1:1 1 1:2 1:1 1 8:2 5"),
        "kick:2 hat:1 hat snare:2 hat kick hat:1 kick snare:2 open",
        "kick:2 snare snare kick snare:1 snare snare snare tom tom tom tom",
    ),
    (
        "Em G Am B",
        "G5:2 G5:1 G5 E5:2 G5 B5:4 A5:2 G5 | D5:2 G5 B5 D6:4 B5:2 G5:4 |"
        "C6:2 B5 A5 E5 A5 G5 F#5 E5 | D#5:4 F#5 B5:6 -:2",
    ),
    (
        "C D Em Em",
        "G5:2 E5 C5 E5 G5:4 C6 | A5:2 F#5 D5 F#5 A5:4 D6 | B5:3 G5 F#5:2 E5:8 | -:8 B4:1 C5 D5 E5 F#5:2 G5",
    ),
    bridge=Section(
        "Am D G C Am B Em B",
        Part(
            REED,
            "A5:12 E5:4 | F#5:8 A5:4 D6 | B5:12 G5:4 | E5:8 G5:4 C6 |"
            "C6:6 B5 A5:4 | B5:6 A5 F#5:4 | G5:6 F#5 E5:4 | F#5:2 D#5 B4 D#5 F#5:1 G5 A5 B5 -:4",
        ),
        Part(PLUCK, "1:1 8 5 8 3 8 5 8 1 8 5 8 10 8 5 3"),
        Part(SLAP_BASS, "1:3 1 1:2 5:3 5 8:2"),
        "kick:2 hat snare hat:1 kick hat:2 kick snare hat",
        "snare:3 snare snare:2 tom:1 tom tom tom snare snare snare snare",
    ),
)

TUNES = (_TWO_STROKE, _COUNTRY_LANES, _NIGHT_RIDE, _FULL_THROTTLE)
