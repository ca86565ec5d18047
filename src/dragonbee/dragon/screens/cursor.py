"""How the cursor steps from tile to tile.

The natural step is to the nearest tile in line, or failing that the nearest in that direction at
all. Now and then a position has a tile that no natural step leads to. Each position is checked, and
such a one is steered row by row instead, which is clumsier but reaches everything.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from dragonbee.dragon.board import Board, visible_tiles

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
OPPOSITE = {"left": "right", "right": "left", "up": "down", "down": "up"}

Stance = tuple[int, int | None]
"""A tile, and the one that the cursor came from if that settles where it goes next."""


class Walk(NamedTuple):
    """Where the arrows have taken the cursor."""

    tile: int
    came_from: int | None = None
    trail: tuple[tuple[str, int], ...] = ()
    """Each step that can still be undone: its direction, and the tile that it left."""


class CursorMap:
    """The steps that the cursor can take in one position."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._slots = board.layout.slots
        self.tiles = visible_tiles(board)
        self._at = {self._slots[tile][:2]: tile for tile in self.tiles}

    def nearest(self, slot: int) -> int | None:
        """The visible tile nearest to a slot, or None on an empty board."""
        x, y, _ = self._slots[slot]
        places = self._at
        return places[min(places, key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2)] if places else None

    def step(self, tile: int, direction: str, came_from: int | None = None) -> int:
        """Passing over a half-offset tile, the cursor keeps to the row or column that it came along."""
        if tile not in self.tiles:
            return tile if (nearest := self.nearest(tile)) is None else nearest
        if not self._natural_steps_reach_all:
            return self._row_by_row(tile, direction)
        return self._natural(tile, direction, came_from)

    def walked(self, walk: Walk, direction: str) -> Walk:
        """The opposite arrow goes back, unless that would cut off a tile, as it may in an odd layout."""
        tile, came_from, trail = walk
        target = self.step(tile, direction, came_from)
        if trail and trail[-1][0] == OPPOSITE[direction]:
            start, last = trail[0][1], trail[-1][1]
            if target in (last, tile) or self.reaches_onward(start, target):
                return Walk(last, tile, trail[:-1])
        return walk if target == tile else Walk(target, tile, (*trail, (direction, tile)))

    def reaches_onward(self, start: int, goal: int) -> bool:
        """Whether steps lead from one tile to the other with none that is the opposite of the last."""
        waiting: list[tuple[int, int | None, str]] = [(start, None, "")]
        seen = set(waiting)
        for tile, came_from, back in waiting:
            if tile == goal:
                return True
            for direction in DIRECTIONS:
                stance = self.step(tile, direction, came_from), tile, OPPOSITE[direction]
                if direction != back and stance[0] != tile and stance not in seen:
                    seen.add(stance)
                    waiting.append(stance)
        return False

    def prepare(self) -> bool:
        """Does now the checking that the first step would do. True if the steps are natural ones."""
        return not self.tiles or self._natural_steps_reach_all

    def next_free(self, tile: int, step: int) -> int:
        """The free tile after this one in reading order, or before it if `step` is -1."""
        order = sorted({tile, *self.board.free}, key=lambda t: (self._slots[t].y, self._slots[t].x, t))
        return order[(order.index(tile) + step) % len(order)]

    def twins_first(self, tile: int) -> list[int]:
        """A tile, its free twins, and then the other free tiles, each in reading order."""
        board, slots = self.board, self._slots
        others = set(board.free) - {tile}
        return [tile, *sorted(others, key=lambda t: (not board.matches(tile, t), slots[t].y, slots[t].x, t))]

    def _natural(self, tile: int, direction: str, came_from: int | None) -> int:
        choices = self._choices[tile][direction]
        if len(choices) < 2 or came_from is None:
            return choices[0] if choices else tile
        axis = 1 if direction in ("left", "right") else 0
        return min(choices, key=lambda choice: abs(self._slots[choice][axis] - self._slots[came_from][axis]))

    @cached_property
    def _choices(self) -> dict[int, dict[str, list[int]]]:
        """For each tile and direction, where a natural step leads: one tile, two equally good, or none."""
        return {
            tile: {
                name: self._in_line(x, y, *way) or self._aside(x, y, *way) for name, way in DIRECTIONS.items()
            }
            for (x, y), tile in self._at.items()
        }

    def _in_line(self, x: int, y: int, across: int, down: int) -> list[int]:
        at, layout = self._at, self.board.layout
        while 0 <= x < layout.width and 0 <= y < layout.height:
            x, y = x + across, y + down
            if (x, y) in at:
                return [at[x, y]]
            one, other = (x - abs(down), y - abs(across)), (x + abs(down), y + abs(across))
            if one in at or other in at:
                return [at[place] for place in (one, other) if place in at]
        return []

    def _aside(self, x: int, y: int, across: int, down: int) -> list[int]:
        if across:
            ahead = [
                (abs(a - x) + 2 * abs(b - y), t) for (a, b), t in self._at.items() if (a - x) * across > 0
            ]
        else:
            ahead = [(abs(b - y) + 2 * abs(a - x), t) for (a, b), t in self._at.items() if (b - y) * down > 0]
        return [min(ahead)[1]] if ahead else []

    @cached_property
    def _natural_steps_reach_all(self) -> bool:
        """Whether every tile can be reached from every other, wherever the cursor came from."""
        forks = {tile for tile, ways in self._choices.items() if max(map(len, ways.values())) > 1}
        onward: dict[Stance, list[Stance]] = {}
        back: dict[Stance, list[Stance]] = {}
        waiting: list[Stance] = [(tile, None) for tile in self.tiles]
        while waiting:
            stance = tile, came_from = waiting.pop()
            if stance not in onward:
                ends = {self._natural(tile, direction, came_from) for direction in DIRECTIONS} - {tile}
                onward[stance] = [(end, tile if end in forks else None) for end in ends]
                for following in onward[stance]:
                    back.setdefault(following, []).append(stance)
                waiting += onward[stance]
        hub = next(iter(back), (self.tiles[0], None))
        reached = {tile for tile, _ in _spread(hub, onward)}
        return len(reached) == len(self.tiles) and onward.keys() == set(_spread(hub, back))

    def _row_by_row(self, tile: int, direction: str) -> int:
        x, y, _ = self._slots[tile]
        across, down = DIRECTIONS[direction]
        ahead = [
            (abs(b - y), abs(a - x), other)
            for (a, b), other in self._at.items()
            if (b - y) * down > 0 or (b == y and (a - x) * across > 0)
        ]
        return min(ahead)[2] if ahead else tile


def _spread(start: Stance, steps: dict[Stance, list[Stance]]) -> Iterator[Stance]:
    seen, waiting = {start}, [start]
    while waiting:
        stance = waiting.pop()
        yield stance
        fresh = [step for step in steps.get(stance, ()) if step not in seen]
        seen.update(fresh)
        waiting += fresh
