"""The table of how many tiles of each kind are left, and how many of those are free."""

from collections import Counter

from dragonbee.dragon.board import Board
from dragonbee.dragon.layout import members
from dragonbee.dragon.tiles import DRAGONS, KIND_OF, NAME_OF, WINDS

_OTHERS = {**{face: NAME_OF[face] for face in WINDS + DRAGONS}, "f": "flowers", "s": "seasons"}


def count_lines(board: Board) -> list[str]:
    """Each kind as `free/left`, in lines of one length."""
    left = Counter(KIND_OF[board.faces[tile]] for tile in members(board.present))
    free = Counter(KIND_OF[board.faces[tile]] for tile in board.free)

    def cell(kind: str) -> str:
        return f"{free[kind]}/{left[kind]}" if left[kind] else "---"

    lines = [f"#  Bam  Dot  Chr{'Others':>20}"]
    for value, (kind, name) in enumerate(_OTHERS.items(), 1):
        suits = "  ".join(cell(f"{suit}{value}") for suit in "bdc")
        lines.append(f"{value}  {suits}{name:>16} {cell(kind)}")
    return lines
