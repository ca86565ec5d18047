"""The drawings on larger tiles, as sheets of glyphs: one sheet for each height, in rows."""

# The characters, drawn with block and line glyphs.

NUMERALS = {
    3: """
|     |     |▗▄▄▄▖|▄▄▄▄▄|▗▄▄▄▖|  ▄  | ▗▖  | ▗ ▄ | ▗▖  |
|▄▄▄▄▄|▝▀▀▀▘| ▄▄▄ |▌▐ ▌▐|▗▟▙▄ |▀▀▀▀▀|▄▟▛▀▀| █ ▐▖|▀█▀▌ |
|     |▀▀▀▀▀|▄▄▄▄▄|▙▄▄▄▟|▄█▄█▄|▗▛ ▜▖| ▝▙▄▟|▟▘  ▜|▟▘ ▙▟|
""",
    4: """
|       |       |▗▄▄▄▄▄▖|▄▄▄▄▄▄▄|▗▄▄▄▄▄▖|  ▗▄   |  ▄    |  ▄ ▄  |  ▄    |
|       | ▀▀▀▀▀ |       |█ ▐ ▌ █|  ▐▌   |▄▄▄█▄▄▄|▄▄█▄▄▀▀|  █ █  |▄▄█▄▄  |
|▀▀▀▀▀▀▀|       | ▀▀▀▀▀ |█▗▘ ▀▀█| ▀█▀▜▌ | ▗▖ ▗▖ |  █    | ▐▌ ▐▌ | ▐▌ █  |
|       |▀▀▀▀▀▀▀|▄▄▄▄▄▄▄|█▄▄▄▄▄█|▄▟▙▄▟▙▄|▄▛   ▜▄|  ▜▄▄▄▌|▄▛   ▜▄|▄▛  ▜▄▟|
""",
    5: """
|       |       |▗▄▄▄▄▄▖|▄▄▄▄▄▄▄|▗▄▄▄▄▄▖|   ▄   |  ▄    |  ▄ ▄  |  ▄    |
|▄▄▄▄▄▄▄| ▀▀▀▀▀ | ▗▄▄▄▖ |█ ▞ ▙▖█| ▄▟▙▄▄ |▀▀▀▀▀▀▀|▄▄█▀▀▀▀| ▐▌ ▐▌ |▀▜▛▀█  |
|       |▀▀▀▀▀▀▀|▄▄▄▄▄▄▄|█▄▄▄▄▄█|▄▄█▄▄█▄|▗▟▘ ▝▙▖|  ▜▄▄▄▌|▄▛   ▜▄|▄▛  ▜▄▟|
""",
}
"""One to nine. The tallest tiles have a smaller numeral, which leaves room for the suit's sign."""

MYRIAD = {
    1: """
| ¥¥¥ |
""",
    2: """
|━━┳━━━━|
|▂▞▔▔▔▌ |
""",
    3: """
|▄▄▄▄▄▄▄|
|  ▟▄▄▄ |
|▄▟▘ ▄▛ |
""",
}
"""The sign of the character suit."""

HONOURS = {
    2: """
|  ▲  |  ▼  | »»»»|«««« |▗▄▄▄▖|▗▄▄▄▖|┌───┐|
|NORTH|SOUTH| EAST|WEST | RED |GREEN|WHITE|
""",
    3: """
|▄  ▗▖| ▄▄▄▖|▗▄▄▄▖|▄   ▄|  ▄  |▄▄ ▖▗|▗▄▄▄▖|
|█▚▖▐▌|▝▙▄▄ |▐▙▄▖ |█ ▄ █|▛▀█▀▜|▄▛ ▜▙|▐   ▌|
|█ ▝▜▌|▗▄▄▟▘|▐▙▄▄▖|▜▞▀▚▛|▀▀█▀▀|▗▜▗█▖|▐▄▄▄▌|
""",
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
"""North, south, east and west, then the red, green and white dragons. The least, for ASCII, are words."""

EMBLEMS = """
| ♣♣♣ | ☼☼☼ |
| ♣♣♣ | ☼☼☼ |
"""
"""Flowers and seasons, in ASCII."""

HANZI_NUMERALS = "一二三四五六七八九"
HANZI_MYRIAD = "萬"
HANZI_HONOURS = "北南東西中發白"


# The bird, the flowers and the seasons, in half-block pixels.
# A letter is an ink: b bamboo, c character, d dot, f flower, s season, w wind and y gold. A capital is a
# tint of it. Flowers are blossoms on green stems, and seasons are emblems on a gold medal.

BIRD = {
    3: """
|.....|
|...cy|
|d.bb.|
|bbbb.|
|.bb..|
|.y.y.|
""",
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
    3: """
|.....|.....|.....|.....|
|.FfF.|.f.f.|.fFf.|F.f.F|
|.fyf.|.fFf.|fFyFf|fFfFf|
|.FfF.|..f..|.fFf.|.fff.|
|b.b.b|b.b.b|b.b.b|..b..|
|.bbb.|.bbb.|.bbb.|bbbbb|
""",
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
    3: """
|.....|.....|.....|.....|
|.yyy.|.yyy.|.yyy.|.yyy.|
|yb.by|y.c.y|y.ssy|yd.dy|
|y.b.y|ycccy|ysssy|y.d.y|
|y.b.y|y.c.y|ys..y|yd.dy|
|.yyy.|.yyy.|.yyy.|.yyy.|
""",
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
# In the least pictures, which only ASCII uses, `#` is where the number goes.
# All the pips of one height are alike, as are its sticks.

DOTS = {
    2: """
|  #  |  #  |  #  | d#b | d#b | b#b | b#b |dd#dd|dd#dd|
|  c  | b d |d c b| b d |b c d|cc cc|ccccc|dd dd|ccccc|
""",
    3: """
|  b  |d    | d b |d   b| b b |b b b|d d d|d d d|
|     |  c  |     |  c  | c c | c c | d d |c c c|
|  d  |    b| b d |b   d| c c | c c |d d d|b b b|
""",
    4: """
|       |       |       |       |       |  b    |d   d  |       |
|  b    |d      |d   b  |d   b  |b   b  |b   b  |d   d  |d d d  |
|       |  c    |       |  c    |c   c  |c   c  |d   d  |c c c  |
|  d    |    b  |b   d  |b   d  |c   c  |c   c  |d   d  |b b b  |
""",
    5: """
|         |d        |         |d     b  |         | b   b   |d  d  d  |d  d  d  |
|   b     |         | d   b   |         |b  b  b  |         |         |         |
|         |   c     |         |   c     |         |c  c  c  |d     d  |c  c  c  |
|   d     |         | b   d   |         |c  c  c  |         |         |         |
|         |      b  |         |b     d  |         | b   b   |d  d  d  |b  b  b  |
|         |         |         |         |         |         |         |         |
""",
    6: """
|    b       |d           |            | d      b   |  b    b    |b   b   b   |d   d   d   |d   d   d   |
|            |            |  d    b    |            |            |            |            |            |
|            |    c       |            |     c      |  c    c    |  c   c     |  d   d     |c   c   c   |
|            |            |            |            |            |            |            |            |
|    d       |        b   |  b    d    | b      d   |  c    c    |  c   c     |d   d   d   |b   b   b   |
""",
}
"""From two to nine, except in the least pictures: the one is a single great coin."""

BAMBOOS = {
    2: """
|  #  |  #  |  #  | b#b | b#b | b#b | c#c |bb#bb|bb#bb|
|  b  | b b |b b b| b b |b c b|bb bb|bbbbb|bb bb|bbcbb|
""",
    3: """
|  b  |  b  | b b |b   b|b b b| bcb |bb bb|bb bb|
|     |     |     |  c  |     |     |     |     |
|  b  | b b | b b |b   b|b b b|bb bb|bb bb|bbcbb|
""",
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
    6: """
|    b    |    b    |  b   b  | b     b | b  b  b |  b c b  | b b b b | b b b b |
|         |         |         |    c    |         |         |         |         |
|         |         |         |         |         |         |         |         |
|    b    |  b   b  |  b   b  | b     b | b  b  b | b b b b | b b b b |b b c b b|
""",
}
"""From two to nine, except in the least pictures: the one is a bird."""

DOT = {2: ["●"], 3: ["●"], 4: ["(●)"], 5: ["▗▅▖", "▝⅝▘"], 6: ["▗▆▆▖", "▝¾¾▘"]}
PLAIN_DOT = {
    "console": {5: ["▄▄ ", "▀▀ "], 6: [" ▄▄ ", " ▀▀ "]},
    "ascii": {5: [".-.", "'-'"], 6: [".--.", "'--'"]},
}
"""Where a font has nothing like the blocks of a pip."""
COIN = {
    3: [" ▂▄▂ ", "▐█@█▌", " ¼▀¼ "],
    4: [" ▂▄▄▄▂ ", "▟▛▗▄▖▜▙", "▜▙▝▀▘▟▛", " ¼▀▀▀¼ "],
    5: ["  ▂▄▄▄▂  ", " ▟█▀▀▀█▙ ", "▐█▌ ◉ ▐█▌", " ▜█▄▄▄█▛ ", "  ¼▀▀▀¼  "],
}
CONSOLE_COIN = {3: [" ▄▄▄ ", "█ • █", " ▀▀▀ "], 4: [" ▄███▄ ", "█▀ ▄ ▀█", "█▄ ▀ ▄█", " ▀███▀ "]}

STICK = {2: ["▮"], 3: ["▮"], 4: ["▅", "±"], 5: ["▇", "±"], 6: ["▄", "±", "±"]}


# The pictures of three-row tiles: an index, a gap, and a sign cut in lines, as on a seal.
# Each sheet has two rows of glyphs. Two rows of inks may follow, in the same letters.
# The narrowest tiles leave out the gap, where there is one.

SEAL_NUMERALS = """
|1 ▁▁▁|2 ╺━╸|3 ═══|4 ┏╦┓|5 ━┳━|6 ━┻━|7 ━╋━|8 ╻ ╻|9 ╋━┓|
|¥    |¥ ━━━|¥ ━━━|¥ ┗━┛|¥ ┻┻┻|¥ ╱ ╲|¥  ┗━|¥ ┛ ┗|¥ ┛ ┗|
"""

SEAL_HONOURS = """
|N ┫ ┣|S ┏╋┓|E ━╋━|W ┳╦┳|D ┏╋┓|D ╱┳╲|D ╔═╗|
|↑ ┛ ┗|↓ ┃╪┃|→ ╱┃╲|← ┗━┛|r ┗╋┛|g ┛┃┗|w ╚═╝|
"""

SEAL_DOTS = """
|1 ▗▅▖|2  ● |3  ● |4 ● ●|5 ● ●|6 ●●●|7 ●●●|8●●●●|9●●●●|
|  ▝⅝▘|   ● |  ● ●|  ● ●|  ●●●|  ●●●| ●●●●| ●●●●|●●●●●|
|d ddd|d  b |d  d |d d b|d d b|d bbb|d bbb|ddddd|ddddd|
|  ddd|   d |  c b|  b d|  bcd|  ccc| cccc| dddd|ccccc|
"""

SEAL_BAMBOOS = """
|1▗ ●>|2  ▮ |3  ▮ |4 ▮ ▮|5 ▮ ▮|6 ▮▮▮|7 ▮▮▮|8▮▮▮▮|9▮▮▮▮|
| ▝█▛ |   ▮ |  ▮ ▮|  ▮ ▮|  ▮▮▮|  ▮▮▮| ▮▮▮▮| ▮▮▮▮|▮▮▮▮▮|
|bdbcs|b  b |b  b |b b b|b b b|b bbb|b bcb|bbbbb|bbbbb|
| bbb |   b |  b b|  b b|  bcb|  bbb| bbbb| bbbb|bbcbb|
"""

SEAL_EMBLEMS = """
| ♣♣♣ | ╲☼╱ |
| ╲┃╱ | ≈≈≈ |
| fff | sss |
| bbb | ddd |
"""
"""A posy for every flower, and a sunrise for every season."""
