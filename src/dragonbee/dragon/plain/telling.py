"""The board in sentences. A tile is its name and its slot, as in `5 bamboo at 12`."""

from collections.abc import Iterable, Iterator

from dragonbee.dragon.board import Board, Pair, Refusal, visible_tiles
from dragonbee.dragon.layout import members
from dragonbee.dragon.tiles import FACES, GONE, KIND_OF, NAME_OF, NAME_OF_KIND
from dragonbee.language import later, listed, sentences, tr, tr_count, with_commas
from dragonbee.plain.words import sentence

NAMES = {**NAME_OF, "f": later("flowers"), "s": later("seasons")}
# Translators: a tile's name and the number of its slot. It stands for {tile} in plain play's sentences.
TILE_AT = later("{name} at {slot}")
# Translators: two like tiles, and the numbers of their slots.
PAIR_AT = later("{name} at {first} and {second}")


def name_of(face_or_kind: str) -> str:
    return tr(NAMES[face_or_kind])


def tile_words(board: Board, tile: int) -> str:
    return tr(TILE_AT, name=name_of(board.faces[tile]), slot=tile)


def pair_words(board: Board, pair: Pair) -> str:
    first, second = (board.faces[tile] for tile in pair)
    if first == second:
        return tr(PAIR_AT, name=name_of(first), first=pair[0], second=pair[1])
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
        yield tr("Free on layer {layer}: {tiles}.", layer=layer, tiles=_each(board, tiles))


def paired_kinds(board: Board) -> list[str]:
    kinds = {KIND_OF[board.faces[first]] for first, _ in board.pairs}
    return [kind for kind in NAME_OF_KIND if kind in kinds]


def pairs_line(board: Board) -> str:
    return tr("Pairs: {names}.", names=with_commas(*map(name_of, paired_kinds(board)))) if board.pairs else ""


def change_lines(before: Board, after: Board) -> Iterator[str]:
    """What a player who knew the one board needs to know the other."""
    if freed := in_order(after, (t for t in after.free if t not in before.free and before.faces[t] != GONE)):
        tiles = (
            tr("{tile} on layer {layer}", tile=tile_words(after, t), layer=layer_of(after, t)) for t in freed
        )
        yield tr("Now free: {tiles}.", tiles=with_commas(*tiles))
    if shut := in_order(after, (t for t in before.free if t not in after.free and after.faces[t] != GONE)):
        yield tr("No longer free: {tiles}.", tiles=_each(after, shut))
    known = paired_kinds(before)
    if new := [name_of(kind) for kind in paired_kinds(after) if kind not in known]:
        words = later("New pairs: {names}.") if new[1:] else later("New pair: {names}.")
        yield tr(words, names=with_commas(*new))


def why_not_free(board: Board, tile: int) -> str:
    """Empty for a free tile. It gives away no face that is out of sight."""
    obstacle = board.obstacle(tile)
    if obstacle is None:
        return ""
    if obstacle is Refusal.GONE:
        return tr("Slot {slot} is empty.", slot=tile)
    above, left, right = (board.present & side[tile] for side in board.layout.blockers)
    seen = set(visible_tiles(board))
    # Translators: a tile whose face is hidden. It stands for {tile}, as "5 bamboo at 12" does.
    name = tile_words(board, tile) if tile in seen else tr("tile at {slot}", slot=tile)
    if obstacle is Refusal.COVERED:
        others = _some(board, _nearest(board, above, lowest=True), seen)
        return tr("The {tile} is not free: it lies under {others}.", tile=name, others=others)
    others = _some(board, members(left | right), seen)
    return tr("The {tile} is not free: it lies between {others}.", tile=name, others=others)


def tile_lines(board: Board, tile: int) -> Iterator[str]:
    """Where it is, and what lies on, beside and under it."""
    seen = set(visible_tiles(board))
    if tile not in seen:
        yield why_not_free(board, tile)
        return
    above, left, right = (board.present & side[tile] for side in board.layout.blockers)
    if above:
        state = later("{tile}: covered, {place}")
    else:
        state = later("{tile}: blocked, {place}") if left and right else later("{tile}: free, {place}")
    yield sentence(tr(state, tile=tile_words(board, tile), place=place_words(board, tile)))
    if above:
        yield tr("On it: {tiles}.", tiles=_some(board, _nearest(board, above, lowest=True), seen))
    on_left, on_right = (_some(board, members(side), seen) for side in (left, right))
    yield tr("Left: {left}. Right: {right}.", left=on_left, right=on_right)
    under = _under(board, tile)
    yield tr("Under it: {tiles}.", tiles=_some(board, under, seen if above else seen | set(under)))


def place_words(board: Board, tile: int) -> str:
    x, y, z = board.layout.slots[tile]
    row, column = f"{y / 2 + 1:g}", f"{x / 2 + 1:g}"
    return tr("layer {layer}, row {row}, column {column}", layer=z + 1, row=row, column=column)


def choice_line(board: Board, tile: int) -> str:
    """For choosing among free twins: where this one is, and what its going would do."""
    faces = tuple(GONE if slot == tile else face for slot, face in enumerate(board.faces))
    freed = [other for other in Board(board.layout, faces).free if other not in board.free]
    frees = listed(tile_words(board, other) for other in freed)
    words = (
        later("{tile}: {place}. It frees {others}.") if freed else later("{tile}: {place}. It frees nothing.")
    )
    return sentence(tr(words, tile=tile_words(board, tile), place=place_words(board, tile), others=frees))


def kind_lines(board: Board, name: str) -> Iterator[str]:
    tiles, seen = tiles_called(board, KIND_OF.get(name, name)), set(visible_tiles(board))
    hidden = sum(tile not in seen for tile in tiles)
    if hidden:
        words = later("{name}: {left} left, {hidden} out of sight.")
    else:
        words = later("{name}: {left} left.") if tiles else later("{name}: none left.")
    yield sentence(tr(words, name=name_of(KIND_OF.get(name, name)), left=len(tiles), hidden=hidden))
    for tile in tiles:
        if tile in seen:
            yield sentences(*tile_lines(board, tile))


def row_line(board: Board, row: int) -> str:
    """From left to right, as seen from above. A tile that lies across two rows is in both."""
    slots = board.layout.slots
    tiles = sorted(
        (t for t in visible_tiles(board) if abs(slots[t].y - 2 * (row - 1)) < 2), key=slots.__getitem__
    )
    free, blocked = later("{tile}, layer {layer}, free"), later("{tile}, layer {layer}")
    words = "; ".join(
        tr(free if t in board.free else blocked, tile=tile_words(board, t), layer=layer_of(board, t))
        for t in tiles
    )
    return (
        tr("Row {row}: {contents}.", row=row, contents=words) if words else tr("Row {row}: empty.", row=row)
    )


def whole_board_lines(board: Board) -> Iterator[str]:
    """For a small board with every tile in sight: the rows on the table, and then what lies on them."""
    slots, tiles = board.layout.slots, list(members(board.present))
    for y in sorted({slots[tile].y for tile in tiles if not slots[tile].z}):
        row = [tile for tile in tiles if slots[tile][1:] == (y, 0)]
        words = []
        for tile in row:
            if tile != row[0] and not board.present & board.layout.blockers.left[tile]:
                # Translators: an empty place between two tiles, in a list of what a row holds.
                words.append(tr("a gap"))
            words.append(tile_words(board, tile))
        yield tr("Row {row}, from the left: {tiles}.", row=y // 2 + 1, tiles=with_commas(*words))
    for tile in tiles:
        if under := _under(board, tile):
            others = listed(tile_words(board, each) for each in under)
            yield tr("The {tile} lies on {others}.", tile=tile_words(board, tile), others=others)


def count_lines(board: Board) -> Iterator[str]:
    for kind in NAME_OF_KIND:
        if tiles := tiles_called(board, kind):
            free = sum(tile in board.free for tile in tiles)
            words = (
                later("{name}: {left} left, {free} free.")
                if free
                else later("{name}: {left} left, none free.")
            )
            yield sentence(tr(words, name=name_of(kind), left=len(tiles), free=free))


def _each(board: Board, tiles: Iterable[int]) -> str:
    return with_commas(*(tile_words(board, tile) for tile in tiles))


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
        words.append(
            tr("a hidden tile")
            if hidden == 1
            else tr_count("{count} hidden tile", "{count} hidden tiles", hidden)
        )
    return listed(words) if words else tr("nothing")
