"""Any sequence of play, backup, redo, shuffle, save and load gives back the game that was played."""

import tempfile
from collections import Counter
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from dragonbee.core.rng import Rng
from dragonbee.dragon.board import Board
from dragonbee.dragon.game import Deal, DragonGame
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.tiles import GONE
from dragonbee.games import GAMES
from dragonbee.moped.game import MopedGame
from dragonbee.storage.home import Home
from dragonbee.storage.saves import SaveStore
from tests.support.saves import shuffled

STEPS = Layout.of("steps", [(x, y, 0) for x in range(0, 12, 2) for y in (0, 2)] + [(3, 1, 1), (7, 1, 1)])
DEAL = Deal(Board.parse(STEPS, "b1 f1 wn wn s1 d5  d5 s3 b1 b1 f4 b1  wn wn"), 1)


class Play(RuleBasedStateMachine):
    def __init__(self, game):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.home = Home.under(Path(self.folder.name))
        self.autosave = SaveStore(self.home, GAMES).begin(game)
        self.named = None
        self.play(game)

    def teardown(self):
        self.autosave.close()
        self.folder.cleanup()

    def play(self, game):
        if isinstance(game, DragonGame | MopedGame) and not game.finished:
            self.game = game
            self.autosave.write(game, 1.5)

    def load(self, saved):
        self.autosave.close()
        self.autosave = SaveStore(self.home, GAMES).resume(saved)
        self.play(self.autosave.game)

    @rule()
    def restart(self):
        self.play(self.game.restarted())

    @rule()
    def quit_and_continue(self):
        before = self.game
        self.load(SaveStore(self.home, GAMES).unfinished())
        assert self.game == before

    @rule()
    def save_as(self):
        SaveStore(self.home, GAMES).save_as(self.autosave, "mark", replace=True)
        self.named = self.game

    @precondition(lambda self: self.named)
    @rule()
    def load_named(self):
        self.load(SaveStore(self.home, GAMES).find("mark"))
        assert self.game == self.named

    @invariant()
    def the_file_holds_the_game(self):
        assert SaveStore(self.home, GAMES).unfinished().game == self.game


class DragonPlay(Play):
    def __init__(self):
        super().__init__(DragonGame.begin(DEAL))

    @precondition(lambda self: self.game.board.pairs)
    @rule(choice=st.integers(0, 99))
    def take(self, choice):
        pairs = self.game.board.pairs
        self.play(self.game.take(*pairs[choice % len(pairs)]))

    @rule()
    def backup(self):
        self.play(self.game.backed_up())

    @rule()
    def redo(self):
        self.play(self.game.redone())

    @rule(seed=st.integers(0, 99))
    def shuffle(self, seed):
        self.play(shuffled(self.game, Rng(seed)))

    @invariant()
    def no_face_is_lost_and_the_deal_stays(self):
        game = self.game
        steps = zip(game.log[: game.done], game.boards, strict=False)
        taken = [board.faces[tile] for step, board in steps if isinstance(step, tuple) for tile in step]
        left = [face for face in game.board.faces if face != GONE]
        assert (Counter(left + taken), game.deal) == (Counter(DEAL.board.faces), DEAL)


class MopedPlay(Play):
    def __init__(self):
        super().__init__(MopedGame.begin(5, 3, strict=True))

    @rule(row=st.integers(0, 15), wait=st.floats(0, 20))
    def fire(self, row, wait):
        self.play(self.game.advanced(self.game.seconds + wait).sent_to(row).fired())

    @rule(direction=st.sampled_from(["left", "right", "up", "down"]))
    def steer(self, direction):
        self.play(self.game.steered(direction))


TestDragon, TestMoped = DragonPlay.TestCase, MopedPlay.TestCase
TestDragon.settings = TestMoped.settings = settings(max_examples=15, stateful_step_count=30)
