"""Runs of Moped, played by the planner."""

from functools import cache

from dragonbee.moped.events import Shoot
from dragonbee.moped.planner.plan import plan
from dragonbee.moped.run.game import Run
from tests.support.friends import moped_win


@cache
def run_of(levels=5, number=7):
    """With that many levels finished, and the next not yet dealt."""
    run = Run.of(moped_win(1, number).game)
    for level in range(2, levels + 1):
        run = run.followed_by(moped_win(level, number).game)
    return run


def nearly_won(number=7):
    """The last level is dealt."""
    return run_of(4, number).onward()


def sort_level(session):
    """Makes all the level's shots at one moment, and gives the events."""
    return session.do(sorting(session.level))


def sorting(level):
    return Shoot(tuple(plan(level.field, stop=lambda: True).fires))
