"""Dragon in a code: the deal by its number, and each move by its place among the legal ones."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from dragonbee.core.clock import MAX_SECONDS
from dragonbee.core.deal_numbers import MAX_DEAL
from dragonbee.core.packing import Packer, Unpacker, tenths
from dragonbee.core.racing import Racing
from dragonbee.dragon.board import Board, Pair
from dragonbee.dragon.dealing import deal, unchecked_deal
from dragonbee.dragon.fair.deals import fair_deal
from dragonbee.dragon.game import DragonGame, Step
from dragonbee.dragon.layout import Layout, members
from dragonbee.dragon.layouts.library import built_in_layout
from dragonbee.dragon.records import MAX_COUNT
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr
from dragonbee.text import quoted

_FAIR = "fair "
"""Before the layout's name, so that an earlier release refuses the code, and deals no wrong board."""


class DragonRacing(Racing[DragonGame]):
    def afresh(self, game: DragonGame) -> DragonGame:
        return DragonGame.begin(game.deal)

    def pace(self, game: DragonGame, seconds: float) -> Iterable[tuple[float, float]]:
        fractions = (1 - board.count / game.deal.board.count for board in game.boards)
        return zip((0.0, *game.timed(seconds).times), fractions, strict=False)

    def pack(self, game: DragonGame, seconds: float, code: Packer) -> None:
        layout = game.board.layout
        if (built_in := _built_in(layout.name)) is None or built_in.slots != layout.slots:
            raise DragonbeeError(tr("only a built-in layout fits in a code"))
        code.text(_FAIR * game.deal.fair + layout.name)
        code.number(game.deal.number)
        code.flags(game.deal.checked, game.repeated, game.helped, game.solver_played)
        if game.repeated:
            # Version 1 has a second flag here, for help before a restart.
            code.flags(game.helped)
        for count in (game.hints, game.shuffles, game.rewinds):
            code.number(count)
        clock = pairwise(map(tenths, (0, *game.timed(seconds).times)))
        for (before, at), step, board in zip(clock, game.log, game.boards, strict=False):
            code.number(at - before)
            if isinstance(step, Board):
                code.pick(None, _choices(board))
                _pack_shuffle(step, code)
            else:
                code.pick((min(step), max(step)), _choices(board))

    def unpack(self, code: Unpacker) -> tuple[DragonGame, float]:
        name = code.text(tr("the layout"))
        if (layout := _built_in(name.removeprefix(_FAIR))) is None:
            raise DragonbeeError(tr("this release has no layout called {name}", name=quoted(name)))
        number = code.number(tr("the deal"), MAX_DEAL, 1)
        checked, repeated, helped, solver_played = code.flags(4)
        helped_before = repeated and code.flags(1)[0]
        hints, shuffles, rewinds = (code.number(tr("the count of helps"), MAX_COUNT) for _ in range(3))
        dealt = (fair_deal if name.startswith(_FAIR) else deal if checked else unchecked_deal)(layout, number)
        board, at, times = dealt.board, 0, []
        log: list[Step] = []
        while board.present:
            at += code.number(tr("a move's time"), MAX_SECONDS * 10 - at)
            times.append(at / 10)
            pair = code.pick(_choices(board))
            after = board.without(*pair) if pair else _unpack_shuffle(board, code)
            assert isinstance(after, Board)
            log.append(pair or after)
            board = after
        if shuffles < sum(isinstance(step, Board) for step in log):
            raise DragonbeeError(tr("it has a shuffle that was not paid for"))
        game = replace(DragonGame.replay(dealt, log), hints=hints, shuffles=shuffles, rewinds=rewinds)
        helped = helped or helped_before or solver_played or game.penalty > 0
        game = replace(game, repeated=repeated, helped=helped, solver_played=solver_played)
        return replace(game, times=tuple(times)), at / 10


def _built_in(name: str) -> Layout | None:
    try:
        return built_in_layout(name)
    except KeyError:
        return None


def _choices(board: Board) -> list[Pair | None]:
    """None stands for a shuffle."""
    return [None, *sorted(board.pairs)]


def _pack_shuffle(board: Board, code: Packer) -> None:
    left = [board.faces[tile] for tile in members(board.present)]
    for index, face in enumerate(left):
        code.pick(face, sorted(set(left[index:])))


def _unpack_shuffle(board: Board, code: Unpacker) -> Board:
    faces, left = list(board.faces), [board.faces[tile] for tile in members(board.present)]
    for tile in members(board.present):
        faces[tile] = code.pick(sorted(set(left)))
        left.remove(faces[tile])
    return Board(board.layout, tuple(faces))


RACING = DragonRacing()
