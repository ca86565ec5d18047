"""Whole levels in a real pseudo-terminal. The input goes in one burst, so no animation may drop any of it."""

import json
import re

import pytest

from dragonbee.moped.field import Place
from dragonbee.moped.game import MopedGame
from dragonbee.moped.moper import Moper
from dragonbee.moped.planner.plan import QUICK, plan
from dragonbee.moped.stage.geometry import Geometry
from tests.support.pads import stop_playing
from tests.support.terminal import DOWN, ENTER, LEFT, RIGHT, UP, Terminal, run

ARROWS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}


def by_keys(terminal, fires):
    moper = Moper()
    for row in fires:
        for direction in moper.route(row):
            moper = moper.steered(direction)
            terminal.send(ARROWS[direction])
        terminal.send(" ")


def by_mouse(terminal, fires):
    for turn, row in enumerate(fires):
        terminal.click(*Geometry.fitting(80, 24).place(Place(row, turn % 4))[:2])


@pytest.mark.parametrize("play", [by_keys, by_mouse])
def test_a_level_is_finished_and_enters_the_hiscores(play):
    # A deal whose first colour change comes late leaves a slow machine a whole minute.
    number = next(n for n in range(1, 500) if MopedGame.begin(1, n).next_change.seconds > 60)
    best = plan(MopedGame.begin(1, number).field, width=QUICK)
    with Terminal("moped", "--deal", number) as terminal:
        terminal.wait_for("Wasted 0")
        play(terminal, best.fires)
        terminal.wait_until(lambda: re.search(rf"Total +{best.score}\b", terminal.text), "the total")
        stop_playing(terminal)
        terminal.send("Ada" + ENTER)
        terminal.wait_for("place 1: Ada")
        terminal.click_on("Next level")
        terminal.wait_for("Level 2")
    [entry] = json.loads(run("hiscores", "--json").stdout)
    assert (entry["name"], entry["score"]) == ("Ada", best.score)
