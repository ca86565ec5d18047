"""Where the dots and the bamboo sticks go: a sheet for each height, in rows.

A letter is an ink, as in the paintings, and marks the top left of one pip or stick. A capital marks a
big one. In the least pictures, `#` is where the number goes.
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
|B        |  D      |D   B    |         |         | b   b   | d   d   |         |
|         |         |         | d   b   | b   b   |   b     | d   d   |d  d  d  |
|    D    |C   B    |B   D    |   c     | c   c   | c   c   | d   d   |c  c  c  |
|         |         |         | b   d   | c   c   | c   c   | d   d   |b  b  b  |
""",
    5: """
|            |            |            |            |            |            |            |            |
|  B         |    D       |  D   B     |D       B   |B   B   B   |b   b   b   |d   d   d   |d   d   d   |
|            |            |            |    C       |            |  c   c     |  d   d     |c   c   c   |
|      D     |  C   B     |  B   D     |B       D   |C   C   C   |  c   c     |d   d   d   |b   b   b   |
""",
    6: """
|   B     | D           |             | D      B    |  B    B     |B   B   B    |D   D   D    |D   D   D    |
|         |             |  D    B     |             |             |             |             |             |
|         |     C       |             |     C       |  C    C     |  C   C      |  D   D      |C   C   C    |
|         |             |             |             |             |             |             |             |
|   D     |         B   |  B    D     | B      D    |  C    C     |  C   C      |D   D   D    |B   B   B    |
""",
}
"""From two to nine, except in the least pictures: the one is a single great coin."""

BAMBOOS = {
    2: """
|  #  |  #  |  #  | b#b | b#b | b#b | c#c |bb#bb|bb#bb|
|  b  | b b |b b b| b b |b c b|bb bb|bbbbb|bb bb|bbcbb|
""",
    3: """
|  B  |  B  | B B |B   B|B B B|  c  |b b b|b c b|
|     |     |     |  C  |     |b b b| b b |b c b|
|  B  | B B | B B |B   B|B B B|b b b|b b b|b c b|
""",
    4: """
|    B    |    B    |  B   B  | B     B |  B B B  |  B C B  | B B B B | B B B B |
|         |         |         |    C    |         |         |         |         |
|    B    |  B   B  |  B   B  | B     B |  B B B  | B B B B | B B B B |B B C B B|
""",
    5: """
|    B    |    B    |  B   B  | B     B | B  B  B |  B C B  | B B B B | B B B B |
|         |         |         |    C    |         |         |         |         |
|         |         |         |         |         |         |         |         |
|    B    |  B   B  |  B   B  | B     B | B  B  B | B B B B | B B B B |B B C B B|
""",
    6: """
|    B    |    B    |  B   B  | B     B | B  B  B |    c    |B B   B B| b  c  b |
|         |         |         |         |         |         |         |         |
|         |         |         |    c    |         | b  b  b |         | b  c  b |
|    B    |  B   B  |  B   B  | B     B | B  B  B |         |B B   B B|         |
|         |         |         |         |         | b  b  b |         | b  c  b |
""",
}
"""From two to nine, except in the least pictures: the one is a bird."""

BIG_DOT = ["▗▆▆▖", "▝¾¾▘"]
SMALL_DOT = {2: ["●"], 3: ["●"], 4: ["(●)"], 5: ["(●)"], 6: []}
COIN = {
    3: [" ▂▄▂ ", "▐█@█▌", " ¼▀¼ "],
    4: [" ▂▄▄▄▂ ", "▟▛▗▄▖▜▙", "▜▙▝▀▘▟▛", " ¼▀▀▀¼ "],
    5: ["  ▂▄▄▄▂  ", " ▟█▀▀▀█▙ ", "▐█▌ ◉ ▐█▌", " ▜█▄▄▄█▛ ", "  ¼▀▀▀¼  "],
}
CONSOLE_COIN = {3: [" ▄▄▄ ", "█ • █", " ▀▀▀ "], 4: [" ▄███▄ ", "█▀ ▄ ▀█", "█▄ ▀ ▄█", " ▀███▀ "]}

STICKS = {
    2: (["▮"], []),
    3: (["▮"], ["▋"]),
    4: ([], ["▅", "±"]),
    5: ([], ["▇", "±"]),
    6: (["▅", "±"], ["▄", "±", "±"]),
}
"""The small and the big."""
