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
# A capital is a small one, where a whole one would touch its neighbours.

DOTS = {
    4: """
|  b    |  d    |d   b  |d   b  |
|       |       |       |   C   |
|  d    |c   b  |b   d  |b   d  |
|       |       |       |       |
""",
    5: """
|         |d        |         |d     b  |         | b   b   |d  d  d  |d  d  d  |
|   b     |         | d   b   |         |b  b  b  |         |         |         |
|         |   c     |         |   c     |         |c  c  c  |d     d  |c  c  c  |
|   d     |         | b   d   |         |c  c  c  |         |         |         |
|         |      b  |         |b     d  |         | b   b   |d  d  d  |b  b  b  |
|         |         |         |         |         |         |         |         |
""",
}
"""From two, for as many as there is room: the one is a single great coin."""

COUNTS = """
|....|....|....|....|
|.ddd|dddd|.dd.|.dd.|
|d...|...d|d..d|d..d|
|d...|...d|d..d|d..d|
|ddd.|..d.|.dd.|.ddd|
|d..d|..d.|d..d|...d|
|d..d|.d..|d..d|...d|
|.dd.|.d..|.dd.|ddd.|
"""
"""Six to nine, to stand beside one pip. So many pips in four rows would look like punctuation."""

BAMBOOS = {
    4: """
|   b   |   b   | b   b |b     b| b b b | b c b |b b b b|       |
|       |       |       |   c   |       |       |       | B C B |
|   b   | b   b | b   b |b     b| b b b |b b b b|b b b b| B C B |
|       |       |       |       |       |       |       | B C B |
""",
    5: """
|    b    |    b    |  b   b  | b     b | b  b  b |  b c b  | b b b b | b b b b |
|         |         |         |    c    |         |         |         |         |
|         |         |         |         |         |         |         |         |
|    b    |  b   b  |  b   b  | b     b | b  b  b | b b b b | b b b b |b b c b b|
""",
}
"""From two to nine: the one is a bird."""

SMALL_PIP = ["▂", "¼"]
PIP = ["▗▅▖", "▝⅝▘"]
COIN = {
    4: [" ▂▄▄▄▂ ", "▟▛▗▄▖▜▙", "▜▙▝▀▘▟▛", " ¼▀▀▀¼ "],
    5: ["  ▂▄▄▄▂  ", " ▟█▀▀▀█▙ ", "▐█▌ ◉ ▐█▌", " ▜█▄▄▄█▛ ", "  ¼▀▀▀¼  "],
}
SMALL_STICK = ["▆"]
STICK = {4: ["▅", "±"], 5: ["▇", "±"]}
