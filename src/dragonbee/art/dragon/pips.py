"""Where the dots and the bamboo sticks go: a sheet for each height, in rows.

A letter is an ink, as in the paintings, and marks the top left of one pip or stick. A capital
marks a big one.
"""

DOTS = {
    2: """
|D    | b   |d    | d b |d   b|b b b| bbb |dddd |ddddd|
|     |   d |  c b| b d |b c d|c c c|cccc |dddd |cccc |
""",
    3: """
|D    |  b  |d    | d b |d   b|b b b|b b b|d d d|d d d|
|     |     |  c  |     |  c  |     | c c | d d |c c c|
|     |  d  |    b| b d |b   d|c c c| c c |d d d|b b b|
""",
    4: """
|D      |B      |d      |d   b  |d   b  |b   b  |b b b  |d d d  |d d d  |
|       |       |  c    |       |  c    |c   c  | c c   | d d   |c c c  |
|       |   D   |    b  |b   d  |b   d  |c   c  | c c   |d d d  |b b b  |
|       |       |       |       |       |       |       |       |       |
""",
    5: """
|D        |B        |  .D     |D    B   |D    B   | b   b   |b  b  b  |d  d  d  |d  d  d  |
|         |         |         |         |         |         |         |         |         |
|         |         |         |         |   c     | c   c   | c   c   | d   d   |c  c  c  |
|         |     D   |C    B   |B    D   |B    D   |         |         |         |         |
|         |         |         |         |         | c   c   | c   c   |d  d  d  |b  b  b  |
""",
}

BAMBOOS = {
    2: """
|  b  |  b  | b b |b   b|b b b| bcb |bbbb |bbcbb|
|  b  | b b | b b |b c b|b b b|bbbb |bbbb |bbbb |
""",
    3: """
|  b  |  b  | b b |b   b|b b b|  c  |b b b|b c b|
|     |     |     |  c  |     |b b b| b b |b c b|
|  b  | b b | b b |b   b|b b b|b b b|b b b|b c b|
""",
    4: """
|   B   |   B   | B   B |B     B| B B B | B C B |B B B B|b  c  b|
|       |       |       |   C   |       |       |       |b  c  b|
|   B   | B   B | B   B |B     B| B B B |B B B B|B B B B|b  c  b|
|       |       |       |       |       |       |       |       |
""",
    5: """
|    B    |    B    |  B   B  | B     B | B  B  B |  B C B  | B B B B |B B C B B|
|         |         |         |    C    |         |         |         |         |
|         |         |         |         |         |         |         |         |
|    B    |  B   B  |  B   B  | B     B | B  B  B | B B B B | B B B B | B B B B |
|         |         |         |         |         |         |         |         |
""",
}
"""From two to nine: the one is a bird."""

SMALL_DOT = {2: ["●"], 3: ["●"], 4: [" ●"], 5: ["(●)"]}
BIG_DOT = ["▗▆▆▖", "▝¾¾▘"]
ONE_DOT = {
    2: ["▗▆▆▖", "▝¾¾▘"],
    3: [" ▂▄▂ ", "▐█@█▌", " ¼▀¼ "],
    4: [" ▂▄▄▄▂ ", "▟▛▗▄▖▜▙", "▜▙▝▀▘▟▛", " ¼▀▀▀¼ "],
    5: ["  ▂▄▄▄▂  ", " ▟█▀▀▀█▙ ", "▐█▌ ◉ ▐█▌", " ▜█▄▄▄█▛ ", "  ¼▀▀▀¼  "],
}
SMALL_STICK = {2: ["▮"], 3: ["▮"], 4: ["▇"]}
BIG_STICK = ["▅", "±"]
