"""SIGKILL on the real program, at seeded moments. For a long run, set KILL_ROUNDS."""

import os
import random
import re
import time
from collections import Counter
from dataclasses import replace

from dragonbee.dragon.dealing import deal
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.records import table_for
from dragonbee.dragon.solver.solve import solve
from dragonbee.games import GAMES
from dragonbee.moped.field import parse_position
from dragonbee.moped.game import MopedGame
from dragonbee.session.results import Results
from dragonbee.storage.savefile import read_save
from dragonbee.storage.saves import SaveStore
from tests.support.saves import peek_at_tables, put
from tests.support.terminal import Terminal

ROUNDS = int(os.environ.get("KILL_ROUNDS", "4"))
GAMES_IN_A_FOLDER = 20
# From the top left cell: take a yellow, destroy it on a blue, and go back.
WASTE_TWO = " de se"


def reading(terminal, label):
    found = re.search(rf"{label} (\d+)", terminal.text)
    return found and int(found[1])


def kill_after(terminal, label, value, rng):
    """Kills it a moment after the screen gets that far. Returns the furthest that the screen got."""
    seen = []

    def reached():
        if (shown := reading(terminal, label)) is not None:
            seen.append(shown)
        return seen and (seen[-1] <= value if label == "Tiles" else seen[-1] >= value)

    terminal.wait_until(reached, f"{label} {value}")
    time.sleep(rng.random() ** 2 * 0.25)
    terminal.process.kill()
    terminal.wait_for_exit()
    reached()
    return seen[-1]


def dragon_round(home, number, rng):
    """Redo makes the moves. Half of the games are killed around the winning one."""
    won = DragonGame.begin(deal(DRAGON, number))
    won = DragonGame.replay(won.deal, solve(won.board).moves)
    left = rng.choice([2, 30])
    put(home, replace(won, done=won.done - left))
    with Terminal("dragon") as terminal:
        terminal.wait_for(f"Tiles {2 * left}")
        terminal.send("o")
        terminal.wait_for(f"Tiles {2 * left - 2}")
        terminal.send("o" * (left - 1))
        shown = kill_after(terminal, "Tiles", 2 * left - 2, rng)
    game = SaveStore(home, GAMES).find().game
    assert (game.deal, game.log) == (won.deal, won.log)
    assert game.board.count <= shown + 2
    return game.finished


def moped_round(home, number, rng):
    start = parse_position("1 YYY BBB GR" + " -" * 13)
    put(home, MopedGame(number, start, start))
    with Terminal("resume") as terminal:
        terminal.wait_for("Wasted 0")
        terminal.send(WASTE_TWO)
        terminal.wait_for("Wasted 2")
        terminal.send(WASTE_TWO * 2)
        shown = kill_after(terminal, "Wasted", 2, rng)
    assert SaveStore(home, GAMES).find().game.field.wasted >= shown - 2
    return False


def test_a_kill_loses_at_most_a_move_and_a_win_enters_once(home, tmp_path, monkeypatch):
    outcomes = Counter()
    for first in range(1, ROUNDS + 1, GAMES_IN_A_FOLDER):
        monkeypatch.setenv("DRAGONBEE_HOME", str(tmp_path / str(first)))
        home, won = home.find(), []
        for number in range(first, min(first + GAMES_IN_A_FOLDER, ROUNDS + 1)):
            play = dragon_round if number % 4 else moped_round
            if play(home, number, random.Random(number)):
                won.append(number)
                outcomes["won", SaveStore(home, GAMES).find().state] += 1
            for path in home.saves.glob("*.toml"):
                read_save(path, GAMES)
            assert entered(home) == won
        with Terminal() as terminal:
            terminal.wait_until(
                lambda home=home: not any(s.game.finished for s in SaveStore(home, GAMES).playing())
            )
        assert entered(home) == won
        assert Results(home, GAMES).peek_tally(table_for(DRAGON)).won == len(won)
    print(ROUNDS, "kills:", dict(outcomes))


def entered(home):
    return sorted(entry.number for entry in peek_at_tables(Results(home, GAMES)).get(table_for(DRAGON), []))
