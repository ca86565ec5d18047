"""Small boards, and a plain reading of the rules to check the real one against."""

from functools import cache
from itertools import combinations

from hypothesis import strategies as st

from dragonbee.dragon.board import Board
from dragonbee.dragon.dealing import deal
from dragonbee.dragon.game import Deal, DragonGame
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.screens.cursor import DIRECTIONS, OPPOSITE, CursorMap, Walk
from dragonbee.dragon.solver.solve import solve

KEY_OF = {"left": "s", "right": "d", "up": "e", "down": "x"}


def board_of(tiles):
    """From `{(x, y, z): face}`."""
    layout = Layout.of("test", tiles)
    return Board(layout, tuple(tiles[slot] for slot in sorted(tiles, key=lambda slot: slot[::-1])))


def row_of(*rows):
    """Each string is a row of tiles on the table, with a gap of one row between rows."""
    return board_of(
        {(2 * x, 4 * y, 0): face for y, row in enumerate(rows) for x, face in enumerate(row.split())}
    )


TRAP = row_of("b1 d1 b1 d1", "b1", "b1", "c1 c1")
"""Taking the two lone 1 bamboos (4 and 5) leaves the others crossed with the dots for ever."""

UNFAIR_TRAP = board_of(
    {**dict(zip(TRAP.layout.slots, TRAP.faces, strict=True)), (0, 12, 1): "c1", (2, 12, 1): "c1"}
)
"""The same, but two more characters (8 and 9) hide their twins, so that no sweep takes them."""


def opening(board):
    """A first page for `playing`."""
    return lambda app: app.play(app.player.begin(DragonGame.begin(Deal(board, 1))))


def is_free(board, tile):
    x, y, z = board.layout.slots[tile]
    others = [slot for slot, face in zip(board.layout.slots, board.faces, strict=True) if face != "--"]
    near = [(a - x, c - z) for a, b, c in others if abs(b - y) <= 1]
    covered = any(abs(across) <= 1 and up > 0 for across, up in near)
    return board.faces[tile] != "--" and not covered and not ((-2, 0) in near and (2, 0) in near)


def legal_pairs(board):
    def match(one, other):
        return one == other or (one[0] == other[0] and one[0] in "fs")

    free = [tile for tile in range(len(board.faces)) if is_free(board, tile)]
    return {(a, b) for a, b in combinations(free, 2) if match(board.faces[a], board.faces[b])}


@st.composite
def boards(draw, most=40):
    """Any shape at all: half offsets, islands and floating tiles."""
    places = st.tuples(st.integers(0, 12), st.integers(0, 8), st.integers(0, 3))
    slots = [(0, 0, 0), (draw(st.integers(2, 14)), draw(st.integers(0, 9)), 0)]
    for x, y, z in draw(st.lists(places, min_size=most // 4, max_size=most)):
        if not any(c == z and abs(a - x) < 2 and abs(b - y) < 2 for a, b, c in slots):
            slots.append((x, y, z))
    pairs = st.sampled_from(
        [("b1", "b1"), ("d1", "d1"), ("dr", "dr"), ("f1", "f3"), ("s2", "s4"), ("f2", "f2")]
    )
    faces = [face for _ in range(len(slots) // 2) for face in draw(pairs)]
    return board_of(dict(zip(slots, draw(st.permutations(faces)), strict=False)))


@cache
def solved_deal(number):
    board = deal(DRAGON, number).board
    return board, solve(board).moves


def steps_to(board, walk, target):
    """The fewest directions that take the cursor to a tile, and the walk as it then stands."""
    steps, waiting, seen = CursorMap(board), [(walk, [])], set()
    for reached, path in waiting:
        if reached.tile == target:
            return path, reached
        for direction in (way for way in DIRECTIONS if path[-1:] != [OPPOSITE[way]]):
            onward = steps.walked(reached, direction)
            if (stance := onward._replace(trail=onward.trail[-1:])) not in seen:
                seen.add(stance)
                waiting.append((onward, [*path, direction]))
    raise AssertionError(f"the cursor cannot get from {walk.tile} to {target}")


def keys_for(board, moves):
    """For each move from where the cursor starts, the keys that play it."""
    cursor = CursorMap(board).nearest(len(board.faces) - 1)
    for pair in moves:
        keys, walk = "", Walk(cursor)
        for tile in pair:
            path, walk = steps_to(board, walk, tile)
            keys += "".join(map(KEY_OF.get, path)) + " "
        yield keys
        board = board.without(*pair)
        cursor = CursorMap(board).nearest(walk.tile)
