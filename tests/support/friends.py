"""Finished games to share."""

from functools import cache
from random import Random

from dragonbee.dragon.dealing import deal
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.solver.solve import solve
from dragonbee.games import GAMES
from dragonbee.moped.game import MopedGame
from dragonbee.moped.planner.plan import plan
from dragonbee.session.sharing import Played


@cache
def dragon_win(number=7, layout=DRAGON, name="Ann"):
    return won(deal(layout, number), name)


@cache
def won(dealt, name="Ann"):
    game, seconds, random = DragonGame.begin(dealt), 0.0, Random(dealt.number)
    for pair in solve(game.board).moves:
        seconds = round(seconds + random.uniform(1, 15), 2)
        game = game.take(*pair).timed(seconds)
    return Played(GAMES[game.kind], game, seconds, name)


@cache
def moped_win(level=1, number=9, name="Ann"):
    game, random, rows = MopedGame.begin(level, number), Random(number), []
    while not game.finished:
        later = game.advanced(game.seconds + random.uniform(0.3, 2))
        if not later.finished:
            if not rows or later.field != game.field:
                rows = list(plan(later.field, later.strict, stop=lambda: True).fires)
            later = later.sent_to(rows.pop(0)).fired()
        game = later
    return Played(GAMES[game.kind], game, game.seconds, name)
