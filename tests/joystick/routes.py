"""The four directions and fire that win a game, worked out without a screen."""

from itertools import count

from dragonbee.moped.game import MopedGame
from dragonbee.moped.planner.plan import plan
from tests.support.dragon import KEY_OF, keys_for, solved_deal


def dragon_moves(number):
    """For each pair of a winning line, the actions that take it."""
    actions = {" ": "fire"} | {key: direction for direction, key in KEY_OF.items()}
    return ([actions[key] for key in keys] for keys in keys_for(*solved_deal(number)))


def calm_moped_deal():
    """A deal whose first colour change comes late, so that a slow machine has time to follow a plan."""
    games = (MopedGame.begin(1, number) for number in count(1))
    return next(game for game in games if game.next_change.seconds > 60)


def moped_actions(game):
    actions, moper = [], game.moper
    for row in plan(game.field).fires:
        for direction in moper.route(row):
            actions.append(direction)
            moper = moper.steered(direction)
        actions.append("fire")
    return actions
