"""The pictures of three-row tiles: an index, a gap, and a sign cut in lines, as on a seal.

Each sheet has two rows of glyphs. Two rows of inks may follow, in the letters of the paintings.
The narrowest tiles leave out the gap, where there is one.
"""

NUMERALS = """
|1 ▁▁▁|2 ╺━╸|3 ═══|4 ┏╦┓|5 ━┳━|6 ━┻━|7 ━╋━|8 ╻ ╻|9 ╋━┓|
|¥    |¥ ━━━|¥ ━━━|¥ ┗━┛|¥ ┻┻┻|¥ ╱ ╲|¥  ┗━|¥ ┛ ┗|¥ ┛ ┗|
"""

HONOURS = """
|N ┫ ┣|S ┏╋┓|E ━╋━|W ┳╦┳|D ┏╋┓|D ╱┳╲|D ╔═╗|
|↑ ┛ ┗|↓ ┃╪┃|→ ╱┃╲|← ┗━┛|r ┗╋┛|g ┛┃┗|w ╚═╝|
"""

DOTS = """
|1 ▗▅▖|2  ● |3  ● |4 ● ●|5 ● ●|6 ●●●|7 ●●●|8●●●●|9●●●●|
|  ▝⅝▘|   ● |  ● ●|  ● ●|  ●●●|  ●●●| ●●●●| ●●●●|●●●●●|
|d ddd|d  b |d  d |d d b|d d b|d bbb|d bbb|ddddd|ddddd|
|  ddd|   d |  c b|  b d|  bcd|  ccc| cccc| dddd|ccccc|
"""

BAMBOOS = """
|1▗ ●>|2  ▮ |3  ▮ |4 ▮ ▮|5 ▮ ▮|6 ▮▮▮|7 ▮▮▮|8▮▮▮▮|9▮▮▮▮|
| ▝█▛ |   ▮ |  ▮ ▮|  ▮ ▮|  ▮▮▮|  ▮▮▮| ▮▮▮▮| ▮▮▮▮|▮▮▮▮▮|
|bdbcs|b  b |b  b |b b b|b b b|b bbb|b bcb|bbbbb|bbbbb|
| bbb |   b |  b b|  b b|  bcb|  bbb| bbbb| bbbb|bbcbb|
"""

EMBLEMS = """
| ♣♣♣ | ╲☼╱ |
| ╲┃╱ | ≈≈≈ |
| fff | sss |
| bbb | ddd |
"""
"""A posy for every flower, and a sunrise for every season."""
