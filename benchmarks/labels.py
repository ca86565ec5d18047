"""The keys that whole games of Dragon take by labels, read off a pseudo-terminal.

python -m benchmarks.labels [DEALS]    3 by default, each in text, kitty's pictures and sixels
"""

import os
import sys
import tempfile

from tests.support.labels import keys_to_win

PAIRS, MOST_KEYS = 72, 2.3


def main(deals: int) -> bool:
    worst = 0.0
    for outlet in ("text", "kitty", "sixel"):
        with tempfile.TemporaryDirectory() as home:
            os.environ.update(DRAGONBEE_HOME=home, TERM="xterm-256color", LANG="C.UTF-8")
            keys = [keys_to_win(number, outlet) for number in range(1, deals + 1)]
        print(f"{outlet}: {keys} keys, {sum(keys) / deals / PAIRS:.2f} a pair", flush=True)
        worst = max(worst, max(keys) / PAIRS)
    return worst <= MOST_KEYS


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 3))
