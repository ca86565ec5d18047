"""From the tiles that a player names to the pair that is meant."""

from dragonbee.dragon.board import Board, Pair
from dragonbee.dragon.plain.reading import Named
from dragonbee.dragon.plain.telling import name_of, tile_words, tiles_called, why_not_free
from dragonbee.dragon.tiles import KIND_OF
from dragonbee.language import later, listed, tr
from dragonbee.plain.words import TYPED, RefusedError


def pairs_meant(board: Board, named: list[Named]) -> list[Pair]:
    """Every legal move that fits the words. Raises if there is none."""
    named = _without_echoes(board, named)
    if not 1 <= len(named) <= 2:
        words = later("Name one pair, as in {cmd_take} {tile}, or its two slots, as in {cmd_take} 12 140.")
        raise RefusedError(tr(words, tile=name_of("b5"), **TYPED))
    choices = [_free_tiles(board, each) for each in named]
    if len(named) == 1:
        choices.append([tile for tile in board.free if any(board.matches(tile, t) for t in choices[0])])
    elif _kind(board, named[0]) != _kind(board, named[1]):
        tiles = listed(_words(board, each) for each in named)
        raise RefusedError(tr("Those tiles do not match: {tiles}.", tiles=tiles))
    pairs = sorted({(min(a, b), max(a, b)) for a in choices[0] for b in choices[1] if a != b})
    if not pairs and isinstance(named[0], int) and named[1:] == named[:1]:
        raise RefusedError(tr("A pair needs two different slots."))
    if not pairs:
        raise RefusedError(tr("The {tile} has no free twin.", tile=tile_words(board, choices[0][0])))
    if len(named) == 1 and isinstance(named[0], int):
        # A lone number is too easily a slip, or half of a name, to be acted on.
        ways = listed((f"take {a} {b}" for a, b in pairs), "or")
        tile = _words(board, named[0])
        raise RefusedError(
            tr("A pair needs two slots: for the {tile}, {commands}.", tile=tile, commands=ways)
        )
    return pairs


def _without_echoes(board: Board, named: list[Named]) -> list[Named]:
    """`5 bamboo at 12 and 140`, as the game itself says it, is just the slots."""
    slots = [each for each in named if isinstance(each, int)]
    if len(slots) != 2:
        return named
    echoes = {name for slot in slots for name in (board.faces[slot], KIND_OF.get(board.faces[slot]))}
    return [each for each in named if each not in echoes]


def _free_tiles(board: Board, named: Named) -> list[int]:
    if isinstance(named, int):
        if reason := why_not_free(board, named):
            raise RefusedError(reason)
        return [named]
    tiles = tiles_called(board, named)
    if free := [tile for tile in tiles if tile in board.free]:
        return free
    if named in KIND_OF:
        words = later("No {name} is free.") if tiles else later("No {name} is left.")
    else:
        # Translators: {name} is flowers or seasons.
        words = later("No {name} are free.") if tiles else later("No {name} are left.")
    raise RefusedError(tr(words, name=name_of(named)))


def _kind(board: Board, named: Named) -> str:
    face = board.faces[named] if isinstance(named, int) else named
    return KIND_OF.get(face, face)


def _words(board: Board, named: Named) -> str:
    return tile_words(board, named) if isinstance(named, int) else name_of(named)
