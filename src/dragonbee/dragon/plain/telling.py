"""The board in sentences. A tile is its name and its slot, as in `5 bamboo at 12`."""

from collections.abc import Iterable, Iterator

from dragonbee.dragon.board import Board, Pair, Refusal, visible_tiles
from dragonbee.dragon.layout import members
from dragonbee.dragon.tiles import FACES, GONE, KIND_OF, NAME_OF, NAME_OF_KIND
from dragonbee.language import listed
from dragonbee.plain.words import sentence
from dragonbee.text import counted

_NAMES = {**NAME_OF, "f": "flowers", "s": "seasons"}


def name_of(face_or_kind: str) -> str:
    return _NAMES[face_or_kind]


def tile_words(board: Board, tile: int) -> str:
    return f"{NAME_OF[board.faces[tile]]} at {tile}"


def pair_words(board: Board, pair: Pair) -> str:
    first, second = (board.faces[tile] for tile in pair)
    if first == second:
        return f"{NAME_OF[first]} at {pair[0]} and {pair[1]}"
    return listed(tile_words(board, tile) for tile in pair)


def layer_of(board: Board, tile: int) -> int:
    return board.layout.slots[tile].z + 1


def tiles_called(board: Board, name: str) -> list[int]:
    """Those that are left of a face, or of a kind."""
    return [tile for tile in members(board.present) if name in (face := board.faces[tile], KIND_OF[face])]


def in_order(board: Board, tiles: Iterable[int]) -> list[int]:
    """By face, which brings twins together."""
    return sorted(tiles, key=lambda tile: (FACES.index(board.faces[tile]), tile))


def free_lines(board: Board) -> Iterator[str]:
    for layer in sorted({layer_of(board, tile) for tile in board.free}, reverse=True):
        tiles = in_order(board, (tile for tile in board.free if layer_of(board, tile) == layer))
        yield f"Free on layer {layer}: {', '.join(tile_words(board, tile) for tile in tiles)}."


def paired_kinds(board: Board) -> list[str]:
    kinds = {KIND_OF[board.faces[first]] for first, _ in board.pairs}
    return [kind for kind in NAME_OF_KIND if kind in kinds]


def pairs_line(board: Board) -> str:
    return f"Pairs: {', '.join(map(name_of, paired_kinds(board)))}." if board.pairs else ""


def change_lines(before: Board, after: Board) -> Iterator[str]:
    """What a player who knew the one board needs to know the other."""
    if freed := in_order(after, (t for t in after.free if t not in before.free and before.faces[t] != GONE)):
        tiles = (f"{tile_words(after, tile)} on layer {layer_of(after, tile)}" for tile in freed)
        yield f"Now free: {', '.join(tiles)}."
    if shut := in_order(after, (t for t in before.free if t not in after.free and after.faces[t] != GONE)):
        yield f"No longer free: {', '.join(tile_words(after, tile) for tile in shut)}."
    known = paired_kinds(before)
    if new := [name_of(kind) for kind in paired_kinds(after) if kind not in known]:
        yield f"New {'pair' if len(new) == 1 else 'pairs'}: {', '.join(new)}."


def why_not_free(board: Board, tile: int) -> str:
    """Empty for a free tile. It gives away no face that is out of sight."""
    obstacle = board.obstacle(tile)
    if obstacle is None:
        return ""
    if obstacle is Refusal.GONE:
        return f"Slot {tile} is empty."
    above, left, right = (board.present & side[tile] for side in board.layout.blockers)
    seen = set(visible_tiles(board))
    name = f"The {tile_words(board, tile)}" if tile in seen else f"The tile at {tile}"
    if obstacle is Refusal.COVERED:
        return f"{name} is not free: it lies under {_some(board, _nearest(board, above, lowest=True), seen)}."
    return f"{name} is not free: it lies between {_some(board, members(left | right), seen)}."


def tile_lines(board: Board, tile: int) -> Iterator[str]:
    """Where it is, and what lies on, beside and under it."""
    seen = set(visible_tiles(board))
    if tile not in seen:
        yield why_not_free(board, tile)
        return
    above, left, right = (board.present & side[tile] for side in board.layout.blockers)
    state = "covered" if above else "blocked" if left and right else "free"
    yield sentence(f"{tile_words(board, tile)}: {state}, {place_words(board, tile)}")
    if above:
        yield f"On it: {_some(board, _nearest(board, above, lowest=True), seen)}."
    yield f"Left: {_some(board, members(left), seen)}. Right: {_some(board, members(right), seen)}."
    under = _under(board, tile)
    yield f"Under it: {_some(board, under, seen if above else seen | set(under))}."


def place_words(board: Board, tile: int) -> str:
    x, y, z = board.layout.slots[tile]
    return f"layer {z + 1}, row {y / 2 + 1:g}, column {x / 2 + 1:g}"


def choice_line(board: Board, tile: int) -> str:
    """For choosing among free twins: where this one is, and what its going would do."""
    faces = tuple(GONE if slot == tile else face for slot, face in enumerate(board.faces))
    freed = [other for other in Board(board.layout, faces).free if other not in board.free]
    frees = listed(tile_words(board, other) for other in freed) if freed else "nothing"
    return sentence(f"{tile_words(board, tile)}: {place_words(board, tile)}. It frees {frees}")


def kind_lines(board: Board, name: str) -> Iterator[str]:
    tiles, seen = tiles_called(board, KIND_OF.get(name, name)), set(visible_tiles(board))
    hidden = sum(tile not in seen for tile in tiles)
    out_of_sight = f", {hidden} out of sight" if hidden else ""
    yield sentence(f"{name_of(KIND_OF.get(name, name))}: {len(tiles) or 'none'} left{out_of_sight}")
    for tile in tiles:
        if tile in seen:
            yield " ".join(tile_lines(board, tile))


def row_line(board: Board, row: int) -> str:
    """From left to right, as seen from above. A tile that lies across two rows is in both."""
    slots = board.layout.slots
    tiles = sorted(
        (t for t in visible_tiles(board) if abs(slots[t].y - 2 * (row - 1)) < 2), key=slots.__getitem__
    )
    words = (
        f"{tile_words(board, t)}, layer {layer_of(board, t)}{', free' * (t in board.free)}" for t in tiles
    )
    return f"Row {row}: {'; '.join(words) or 'empty'}."


def whole_board_lines(board: Board) -> Iterator[str]:
    """For a small board with every tile in sight: the rows on the table, and then what lies on them."""
    slots, tiles = board.layout.slots, list(members(board.present))
    for y in sorted({slots[tile].y for tile in tiles if not slots[tile].z}):
        row = [tile for tile in tiles if slots[tile][1:] == (y, 0)]
        gaps = (
            "" if board.present & board.layout.blockers.left[t] or t == row[0] else "a gap, " for t in row
        )
        words = (gap + tile_words(board, tile) for gap, tile in zip(gaps, row, strict=True))
        yield f"Row {y // 2 + 1}, from the left: {', '.join(words)}."
    for tile in tiles:
        if under := _under(board, tile):
            yield f"The {tile_words(board, tile)} lies on {listed(tile_words(board, t) for t in under)}."


def count_lines(board: Board) -> Iterator[str]:
    for kind in NAME_OF_KIND:
        if tiles := tiles_called(board, kind):
            free = sum(tile in board.free for tile in tiles)
            yield sentence(f"{name_of(kind)}: {len(tiles)} left, {free or 'none'} free")


def _under(board: Board, tile: int) -> list[int]:
    above = board.layout.blockers.above
    return _nearest(board, sum(1 << t for t in members(board.present) if above[t] >> tile & 1), lowest=False)


def _nearest(board: Board, tiles: int, lowest: bool) -> list[int]:
    """Of a stack, only the layer that touches."""
    layers = {tile: layer_of(board, tile) for tile in members(tiles)}
    layer = (min if lowest else max)(layers.values(), default=0)
    return [tile for tile in layers if layers[tile] == layer]


def _some(board: Board, tiles: Iterable[int], seen: set[int]) -> str:
    every = list(tiles)
    words = [tile_words(board, tile) for tile in every if tile in seen]
    if hidden := len(every) - len(words):
        words.append("a hidden tile" if hidden == 1 else counted(hidden, "hidden tile"))
    return listed(words) if words else "nothing"
