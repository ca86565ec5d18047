"""The four directions and fire that win a game, worked out without a screen."""

from collections import deque
from itertools import count

from dragonbee.dragon.cursor import DIRECTIONS, CursorMap
from dragonbee.dragon.dealing import dealt_board
from dragonbee.dragon.game import Deal, DragonGame
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.solver.solve import solve
from dragonbee.moped.game import MopedGame
from dragonbee.moped.planner.plan import plan


def dragon_moves(number):
    """For each pair of a winning line, the actions that take it."""
    game = DragonGame.begin(Deal(dealt_board(DRAGON, number), number, None))
    cursor = len(DRAGON.slots) - 1
    for pair in solve(game.board).moves:
        steps = CursorMap(game.board)
        stance, actions = (steps.nearest(cursor), None), []
        for cursor in pair:
            stance, route = _route(steps, stance, cursor)
            actions += [*route, "fire"]
        game = game.take(*pair)
        yield actions


def _route(steps, start, goal):
    routes, waiting = {start: ()}, deque([start])
    while (stance := waiting.popleft())[0] != goal:
        for direction in DIRECTIONS:
            after = (steps.step(stance[0], direction, stance[1]), stance[0])
            if after[0] != stance[0] and after not in routes:
                routes[after] = (*routes[stance], direction)
                waiting.append(after)
    return stance, routes[stance]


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
