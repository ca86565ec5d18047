"""Moped in a code: the deal by its number, and the time and row of each shot. The colour changes follow."""

from collections.abc import Iterable
from dataclasses import replace

from dragonbee.core.deal_numbers import MAX_DEAL
from dragonbee.core.packing import Packer, Unpacker, tenths
from dragonbee.core.racing import Racing
from dragonbee.errors import DragonbeeError
from dragonbee.language import later, tr
from dragonbee.moped.field import LEVELS, ROWS
from dragonbee.moped.game import Fire, MopedGame
from dragonbee.moped.records import RECORDS
from dragonbee.moped.rules import Refusal

_MAX_HOURS = 3
"""Reading a code works through every colour change that fell due."""
_MAX_TENTHS = _MAX_HOURS * 36_000
_FLAGS = ("strict", "helped", "repeated", "helped")
"""The game's flags, as the bits of a number. Older codes have Help and Backup in a bit each."""
_WAIT = ROWS
"""In place of a row, where a colour change ended the level."""


class MopedRacing(Racing[MopedGame]):
    def afresh(self, game: MopedGame) -> MopedGame:
        return MopedGame(game.number, game.start, game.start, strict=game.strict)

    def pace(self, game: MopedGame, seconds: float) -> Iterable[tuple[float, float]]:
        start = self.afresh(game)
        for frame in game.frames():
            yield frame.seconds, RECORDS.summary(replace(start, field=frame.field)).fraction

    def pack(self, game: MopedGame, seconds: float, code: Packer) -> None:
        if tenths(game.seconds) > _MAX_TENTHS:
            raise DragonbeeError(f"a code holds at most {_MAX_HOURS} hours")
        code.number(game.level)
        code.number(game.number)
        code.number(sum(1 << _FLAGS.index(flag) for flag in set(_FLAGS) if getattr(game, flag)))
        before = 0
        for number, event in enumerate(game.log, 1):
            if isinstance(event, Fire) or number == len(game.log):
                code.number(tenths(event.seconds) - before)
                code.pick(event.row if isinstance(event, Fire) else _WAIT, range(ROWS + 1))
                before = tenths(event.seconds)

    def unpack(self, code: Unpacker) -> tuple[MopedGame, float]:
        level, number = (
            code.number(tr("the level"), LEVELS[-1], LEVELS[0]),
            code.number(tr("the deal"), MAX_DEAL, 1),
        )
        bits = code.number(tr("the set of marks"), 2 ** len(_FLAGS) - 1)
        flags = {flag for bit, flag in enumerate(_FLAGS) if bits >> bit & 1}
        game, at = MopedGame.begin(level, number, "strict" in flags), 0
        while not game.finished:
            at += code.number(tr("a shot's time"), _MAX_TENTHS - at)
            game = game.advanced(at / 10)
            if (row := code.pick(range(ROWS + 1))) != _WAIT:
                after = game.sent_to(row).fired()
                if isinstance(after, Refusal):
                    words = later("shot {number}, at row {row}, is against the rules")
                    raise DragonbeeError(tr(words, number=game.shots + 1, row=row))
                game = after
        return replace(game, repeated="repeated" in flags, helped="helped" in flags), game.seconds


RACING = MopedRacing()
