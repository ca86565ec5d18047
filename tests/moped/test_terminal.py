"""Whole levels in a real pseudo-terminal. The input goes in one burst, so no animation may drop any of it."""

import json
import re

import pytest

from dragonbee.games import GAMES
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.field import Place
from dragonbee.moped.game import MopedGame
from dragonbee.moped.moper import Moper
from dragonbee.moped.planner.plan import QUICK, plan
from dragonbee.storage.home import Home
from dragonbee.storage.saved_games import SavedGames
from tests.support.commands import call
from tests.support.pads import stop_playing
from tests.support.terminal import DOWN, ENTER, LEFT, RIGHT, UP, Terminal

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
        terminal.wait_for_no("Your name")
        terminal.click_on("Next level")
        terminal.wait_for("Level 2")
    [entry] = json.loads(call("hiscores", "--json").stdout)
    assert (entry["name"], entry["score"]) == ("Ada", best.score)


def finish_level_of_run(terminal, level):
    """A colour change may spoil a burst, so each plan is made from the save of a paused game."""
    saves = SavedGames(Home.find(), GAMES)
    terminal.wait_for(f"Level {level} of 5")
    while True:
        terminal.send("p")
        terminal.wait_until(lambda: re.search("PAUSED|sorted!|complete", terminal.text), "a pause")
        if (game := saves.find().game.current).finished:
            break
        terminal.send("p")
        terminal.wait_for_no("PAUSED")
        moper = game.moper
        for row in plan(game.field, stop=lambda: True).fires:
            for direction in moper.route(row):
                moper = moper.steered(direction)
                terminal.send(ARROWS[direction])
            terminal.send(" ")
            terminal.read(0)
    terminal.wait_for(f"Level {level} of 5 sorted!" if level < 5 else "Run 7 complete")
    stop_playing(terminal)


@pytest.mark.slow
def test_a_whole_run_outlasts_a_kill_between_two_levels():
    with Terminal("moped", "--run", "--deal", 7) as terminal:
        finish_level_of_run(terminal, 1)
        terminal.send(ENTER)
        finish_level_of_run(terminal, 2)
        total = re.search(r"Run total \d+", terminal.text)[0]
    halfway = json.loads(call("show", "--json").stdout)
    assert (f"Run total {halfway['score']}", halfway["level"], halfway["finished"]) == (total, 2, False)
    with Terminal("resume") as terminal:
        terminal.wait_for(total)
        stop_playing(terminal)
        for level in (3, 4, 5):
            terminal.send(ENTER)
            finish_level_of_run(terminal, level)
        stop_playing(terminal)
        terminal.send("Ada" + ENTER)
        terminal.wait_for_no("Your name")
    [entry], whole = (json.loads(call(command, "--json").stdout) for command in ("hiscores", "show"))
    assert (entry["game"], entry["name"], entry["deal"]) == ("run", "Ada", 7)
    assert entry["score"] == sum(level["score"] for level in whole["levels"])
    assert whole["levels"][:2] == halfway["levels"]
