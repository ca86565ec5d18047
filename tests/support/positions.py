"""Small Dragon positions, and a referee that tries every move."""

from functools import cache

from dragonbee.dragon.board import Board
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.tiles import BAMBOOS, DOTS, FLOWERS


def block(columns, rows, layers):
    slots = [(2 * x, 2 * y, z) for x in range(columns) for y in range(rows) for z in range(layers)]
    return Layout.of("block", slots)


def row(position):
    return Board.parse(block(len(position.split()), 1, 1), position)


def heap(rng, count):
    """Tiles dropped at random on a small table, with half offsets and now and then an air gap."""
    width, depth = 3 + rng.below(12), 1 + rng.below(4)
    slots = []
    while len(slots) < count:
        x, y = rng.below(width) * (1 + count % 4 // 2), rng.below(depth)
        z = max((z + 1 for u, v, z in slots if abs(u - x) < 2 and abs(v - y) < 2), default=0)
        if z < 15:
            slots.append((x, y, z + (rng.below(20) == 0)))
        else:
            width += 1
    return Layout.of("heap", slots)


def scattered(rng, layout, sizes=(2, 4, 4, 6, 8)):
    """A plain shuffle of kinds with those numbers of tiles. The first kind is the flowers."""
    faces = []
    for kind in (FLOWERS, *((face,) for face in BAMBOOS + DOTS)):
        faces += [rng.choice(kind) for _ in range(rng.choice(sizes))]
    return Board(layout, tuple(rng.shuffled(faces[: len(layout.slots)])))


def played(board, line):
    """The board after the moves, each of which must be legal."""
    for pair in line:
        board = board.without(*pair)
        assert isinstance(board, Board), (pair, board)
    return board


def wins(board, line):
    return played(board, line).count == 0


def random_game(rng, board):
    """The boards of one game of random play, to its end."""
    boards = [board]
    while boards[-1].pairs:
        boards.append(boards[-1].without(*rng.choice(boards[-1].pairs)))
    return boards


def can_be_won(board):
    @cache
    def search(faces):
        position = Board(board.layout, faces)
        return not position.present or any(search(position.without(*pair).faces) for pair in position.pairs)

    return search(board.faces)
