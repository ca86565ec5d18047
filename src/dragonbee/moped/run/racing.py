"""A run in a code: its five levels, each as a solo game's."""

from collections.abc import Iterable

from dragonbee.core.packing import Packer, Unpacker
from dragonbee.core.racing import Racing
from dragonbee.moped import racing as solo
from dragonbee.moped.run.game import Run
from dragonbee.moped.run.records import share_of_run


class RunRacing(Racing[Run]):
    def afresh(self, game: Run) -> Run:
        return Run((solo.RACING.afresh(game.levels[0]),))

    def pace(self, game: Run, seconds: float) -> Iterable[tuple[float, float]]:
        began_at = 0.0
        for level in game.levels:
            for moment, fraction in solo.RACING.pace(level, level.seconds):
                yield began_at + moment, share_of_run(level.level, fraction)
            began_at += level.seconds

    def pack(self, game: Run, seconds: float, code: Packer) -> None:
        for level in game.levels:
            solo.RACING.pack(level, level.seconds, code)

    def unpack(self, code: Unpacker) -> tuple[Run, float]:
        run = Run.of(solo.RACING.unpack(code)[0])
        while not run.finished:
            run = run.followed_by(solo.RACING.unpack(code)[0])
        return run, run.seconds


RACING = RunRacing()
