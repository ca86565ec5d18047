"""The drawings on larger tiles. Where there are two sheets, they are for pictures of four and five rows."""

# Large labels, in half-block pixels. The blank first row keeps them off the tile's head.

FIGURES = """
|...|...|...|...|...|...|...|...|...|...|
|.#.|###|###|#.#|###|###|###|###|###|##.|
|##.|..#|..#|#.#|#..|#..|..#|#.#|#.#|#.#|
|.#.|###|.##|###|###|###|..#|###|###|#.#|
|.#.|#..|..#|..#|..#|#.#|..#|#.#|..#|#.#|
|###|###|###|..#|###|###|..#|###|###|##.|
"""
"""One to nine, and the dragons' D. The second glyph of the label stands beside each."""

INITIALS = """
|.....|.....|.....|.....|.....|.....|
|#...#|.####|####.|#...#|.#.#.|#.#.#|
|##..#|#....|#....|#...#|##.##|.###.|
|#.#.#|.###.|###..|#.#.#|..#..|#####|
|#..##|....#|#....|#.#.#|##.##|.###.|
|#...#|####.|####.|.#.#.|.#.#.|#.#.#|
"""
"""The four winds, a blossom for every flower, and a sun for every season."""


# The characters, drawn with block and line glyphs.

NUMERALS = {
    4: """
|       |       |▗▄▄▄▄▄▖|▄▄▄▄▄▄▄|▗▄▄▄▄▄▖|  ▗▄   |  ▄    |  ▄ ▄  |  ▄    |
|       | ▀▀▀▀▀ |       |█ ▐ ▌ █|  ▐▌   |▄▄▄█▄▄▄|▄▄█▄▄▀▀|  █ █  |▄▄█▄▄  |
|▀▀▀▀▀▀▀|       | ▀▀▀▀▀ |█▗▘ ▀▀█| ▀█▀▜▌ | ▗▖ ▗▖ |  █    | ▐▌ ▐▌ | ▐▌ █  |
|       |▀▀▀▀▀▀▀|▄▄▄▄▄▄▄|█▄▄▄▄▄█|▄▟▙▄▟▙▄|▄▛   ▜▄|  ▜▄▄▄▌|▄▛   ▜▄|▄▛  ▜▄▟|
""",
    3: """
|       |       |▗▄▄▄▄▄▖|▄▄▄▄▄▄▄|▗▄▄▄▄▄▖|   ▄   |  ▄    |  ▄ ▄  |  ▄    |
|▄▄▄▄▄▄▄| ▀▀▀▀▀ | ▗▄▄▄▖ |█ ▞ ▙▖█| ▄▟▙▄▄ |▀▀▀▀▀▀▀|▄▄█▀▀▀▀| ▐▌ ▐▌ |▀▜▛▀█  |
|       |▀▀▀▀▀▀▀|▄▄▄▄▄▄▄|█▄▄▄▄▄█|▄▄█▄▄█▄|▗▟▘ ▝▙▖|  ▜▄▄▄▌|▄▛   ▜▄|▄▛  ▜▄▟|
""",
}
"""One to nine. The tallest tiles have the smaller numeral, which leaves room for the suit's sign."""

MYRIAD = """
|▄▄▄▄▄▄▄|
|  ▟▄▄▄ |
|▄▟▘ ▄▛ |
"""
"""The sign of the character suit."""

HONOURS = {
    4: """
|  ▄ ▄  |▄▄▄▆▄▄▄|▄▄▄▆▄▄▄|▄▄▄▄▄▄▄|   ▆   |▗▄▄ ▄▗▖|▗▄▄▄▄▄▖|
|▄▄█ █▄▞|▗▄▄█▄▄▖|▗▄▄█▄▄▖|▗▄▟▄▙▄▖|█▀▀█▀▀█|▄█▘ ▝█▄|▐▌┌─┐▐▌|
|  █ █  |▐ ▚▄▞ ▌|▐▄▄█▄▄▌|▐ ▞ ▙▄▌|▜▄▄█▄▄▛|▗█▌▐▀▙▖|▐▌└─┘▐▌|
|▀▀█ ▜▄▟|▐ ▀█▀▗▌|▄▞▘█▝▚▄|▐▄▄▄▄▄▌|   █   |▗▟▘▗▜▛▄|▝▀▀▀▀▀▘|
""",
    5: """
|   ▄ ▄   |▗▄▄▄▆▄▄▄▖|▗▄▄▄▆▄▄▄▖|▗▄▄▄▄▄▄▄▖|    ▆    | ▄▄▄ ▄▗▖ | ▄▄▄▄▄▄▄ |
|▗▄▄█ █ ▄▖|▗▄▄▄█▄▄▄▖| ▄▄▄█▄▄▄ |▗▄▄█▄█▄▄▖|▐▛▀▀█▀▀▜▌|▗▚▟▘ ▝█▄▖| █┌───┐█ |
|   █ █▀▘ |▐▌▗▙▄▟▖▐▌| █▄▄█▄▄█ |▐▌▗▛ █ ▐▌|▝▙▄▄█▄▄▟▘|▀▀▜▌ ▛▜▝▀| █│   │█ |
| ▄▄█ █  ▖|▐▌▗▄█▄▖▐▌| █▄▄█▄▄█ |▐▙▀  ▝▀▜▌|    █    | ▐▛▘▝▄▄▙ | █└───┘█ |
|▀▘ █ ▜▄▄▛|▐▌  █ ▗▟▌|▄▄▀ █ ▀▄▄|▐▙▄▄▄▄▄▟▌|    ▛    | ▗▟▘ ▄▀▄ | ▀▀▀▀▀▀▀ |
""",
}
"""North, south, east and west, then the red, green and white dragons."""


# The bird, the flowers and the seasons, in half-block pixels.
# A letter is an ink: b bamboo, c character, d dot, f flower, s season, w wind and y gold. A capital is a
# tint of it. Flowers are blossoms on green stems, and seasons are emblems on a gold medal.

BIRD = {
    4: """
|.......|
|....cc.|
|d...bby|
|Bd.bbb.|
|.bbBBb.|
|..bbb..|
|...y...|
|..yyy..|
""",
    5: """
|.........|
|.....cc..|
|d....bwyy|
|Dd...bb..|
|dBb.bbbB.|
|.bbbddbB.|
|..bddbB..|
|...bbb...|
|....y....|
|..syyys..|
""",
}
"""The one of bamboo."""

FLOWERS = {
    4: """
|.......|.......|.......|.......|
|..fFf..|...f...|.f.f.f.|...f...|
|.FfffF.|.f.F.f.|..FFF..|f.fFf.f|
|.ffyff.|.fFyFf.|ffFyFff|fFfFfFf|
|..f.f..|..fff..|..FFF..|.fFyFf.|
|b..b...|b..b..b|.f.b.f.|..fff..|
|.b.b.bb|.b.b.b.|bb.b.bb|...b...|
|..bbb..|..bbb..|..bbb..|bbbbbbb|
""",
    5: """
|.........|.........|.........|.........|
|...fff...|....f....|..f.f.f..|....f....|
|.ffFfFff.|.f.fFf.f.|.f.FfF.f.|.f.fFf.f.|
|.fFFyFFf.|.fffFfff.|..fFyFf..|.fFfFfFf.|
|..fFFFf..|..fFyFf..|.f.FfF.f.|ffFFyFFff|
|..ff.ff..|b..fff..b|..f.f.f..|.ffFFFff.|
|....b..Bb|b...b...b|.B..b..B.|...fff...|
|bB..b.Bb.|.b..b..b.|.bb.b.bb.|.BB.b.BB.|
|.bb.bbb..|.Bb.b.bB.|..bbbbb..|bbbbbbbbb|
|...bb....|...bbb...|....b....|..DDDDD..|
""",
}
"""Plum, orchid, chrysanthemum and lotus."""

SEASONS = {
    4: """
|.......|.......|.......|.......|
|.yyyyy.|.yyyyy.|.yyyyy.|.yyyyy.|
|y.....y|y.....y|y.....y|y..d..y|
|ybb.bby|y.ccc.y|y..ss.y|y.dDd.y|
|y.bbb.y|y.ccc.y|y.sss.y|ydD.Ddy|
|y..b..y|y.ccc.y|y.ss..y|y.dDd.y|
|y..b..y|y.....y|ys....y|y..d..y|
|.yyyyy.|.yyyyy.|.yyyyy.|.yyyyy.|
""",
    5: """
|.........|.........|.........|.........|
|..yyyyy..|..yyyyy..|..yyyyy..|..yyyyy..|
|.yYYYYYy.|.yYYcYYy.|.yYYYYYy.|.yYYdYYy.|
|yYbbYbbYy|yYcYYYcYy|yYYYsssYy|yYdYdYdYy|
|yYbBbBbYy|yYYcccYYy|yYYscssYy|yYYd.dYYy|
|yYYbbbYYy|ycYcccYcy|yYsscsYYy|ydd...ddy|
|yYYYbYYYy|yYYcccYYy|yYsssYYYy|yYYd.dYYy|
|yYYYbYYYy|yYcYYYcYy|yYsYYYYYy|yYdYdYdYy|
|.yYsssYy.|.yYYcYYy.|.yYYYYYy.|.yYYdYYy.|
|..yyyyy..|..yyyyy..|..yyyyy..|..yyyyy..|
""",
}
"""Spring's shoot, summer's sun, autumn's leaf and winter's snowflake."""


# Where the dots and the bamboo sticks go.
# A letter is an ink, as for the bird, and marks the top left of one pip or stick.
# A capital is a large pip, which takes three columns and two rows.

DOTS = {
    4: """
|  B    |  D    |D   B  |       |       |       |  d d  |       |
|       |       |       | d   b |  b b  |  b b  |  d d  | d d d |
|  D    |C   B  |B   D  |   c   |  c c  | c c c |  d d  | c c c |
|       |       |       | b   d |  c c  |  b b  |  d d  | b b b |
""",
    5: """
|         |D        |         |D     B  |         | B   B   |D  D  D  |D  D  D  |
|   B     |         | D   B   |         |B  B  B  |         |         |         |
|         |   C     |         |   C     |         |C  C  C  |D     D  |C  C  C  |
|   D     |         | B   D   |         |C  C  C  |         |         |         |
|         |      B  |         |B     D  |         | B   B   |D  D  D  |B  B  B  |
|         |         |         |         |         |         |         |         |
""",
}
"""From two to nine: the one is a single great coin."""

BAMBOOS = {
    4: """
|   b   |   b   | b   b |b     b| b b b | b c b |b b b b|b b b b|
|       |       |       |   c   |       |       |       |       |
|   b   | b   b | b   b |b     b| b b b |b b b b|b b b b|bb c bb|
""",
    5: """
|    b    |    b    |  b   b  | b     b | b  b  b |  b c b  | b b b b | b b b b |
|         |         |         |    c    |         |         |         |         |
|         |         |         |         |         |         |         |         |
|    b    |  b   b  |  b   b  | b     b | b  b  b | b b b b | b b b b |b b c b b|
""",
}
"""From two to nine: the one is a bird."""

SMALL_PIP = ["●"]
LARGE_PIP = ["▗▅▖", "▝⅝▘"]
COIN = {
    4: [" ▂▄▄▄▂ ", "▟▛▗▄▖▜▙", "▜▙▝▀▘▟▛", " ¼▀▀▀¼ "],
    5: ["  ▂▄▄▄▂  ", " ▟█▀▀▀█▙ ", "▐█▌ ◉ ▐█▌", " ▜█▄▄▄█▛ ", "  ¼▀▀▀¼  "],
}
STICK = {4: ["▅", "±"], 5: ["▇", "±"]}
