"""Where the dots and the bamboo sticks go: a sheet for each height, in rows.

A letter is an ink, as in the paintings, and marks the top left of one pip or stick.
In the least pictures, which only ASCII uses, `#` is where the number goes.
All the pips of one height are alike, as are its sticks.
"""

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
