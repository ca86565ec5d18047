"""The same actions, on the screen and in plain play, give the same save and the same entry."""

from random import Random

import pytest

from dragonbee.dragon.dealing import deal
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.layout import Layout
from dragonbee.games import GAMES
from dragonbee.moped.field import parse_position
from dragonbee.moped.game import MopedGame
from dragonbee.plain.console import Console
from dragonbee.plain.conversation import Conversation
from dragonbee.session.player import Player
from dragonbee.storage.home import Home
from dragonbee.ui.app import DragonbeeApp
from tests.support.app import playing
from tests.support.saves import tables_of
from tests.support.sessions import FakeClock, start

STEPS = 25
PILE = Layout.of("pile", [(x, y, z) for z in range(3) for y in (0, 2) for x in range(2 * z, 12 - 2 * z, 2)])
FIELD = parse_position("5 YYYB BBBG GGY RRP PPR" + " -" * 11)


class Script(Console):
    """Hears each line in turn. A number is seconds that pass."""

    def __init__(self, steps, clock):
        super().__init__()
        self._steps, self._clock = iter(steps), clock

    def hear(self):
        step = next(self._steps, None)
        self.ended = step is None
        if isinstance(step, int):
            self._clock.now += step
            return None
        return step

    def flush(self):
        self._unsaid = []


class OnScreen:
    """Plays by keys and clicks, and notes the lines that would do the same in plain play."""

    def __init__(self, game, clock, random):
        self.game, self.clock, self.random, self.lines = game, clock, random, []
        self.page = game.page
        self.session = game.page.session

    async def command(self, key, line):
        await self.game.press(key)
        self.lines.append(line)
        if type(self.game.page).__name__ == "Question":
            agrees = self.random.random() < 0.8
            await self.game.press("y" if agrees else "n")
            self.lines.append("yes" if agrees else "no")

    async def wait(self):
        seconds = self.random.randint(1, 9)
        self.clock.now += seconds
        self.page.handled()
        self.lines.append(seconds)

    async def pause(self):
        await self.command("p", "pause")
        await self.wait()
        await self.command("p", "go")

    async def play_out(self, commands):
        for _ in range(STEPS):
            if not self.session.game.finished:
                await self.step(self.random.choice([*commands, "pause", *["wait", "move"] * 4]))
        while not self.session.game.finished:
            await self.towards_a_win()
            await self.step("wait")

    async def step(self, step):
        if self.session.game.finished:
            return
        if not self.page.on_top:
            await self.game.press("escape")
        await (getattr(self, step)() if isinstance(step, str) else self.command(*step))


class DragonOnScreen(OnScreen):
    async def move(self, pair=None):
        if pairs := self.session.board.pairs:
            first, second = pair or self.random.choice(pairs)
            for tile in (first, second):
                await self.game.click(*self.game.cell_of(tile))
            self.lines.append(f"take {first} {second}")

    async def towards_a_win(self):
        await self.step(("h", "help"))
        if self.page.model.hint and self.page.model.message.tone == "good":
            await self.move(self.page.model.hint)
        else:
            await self.step(("w", "rewind"))


class MopedOnScreen(OnScreen):
    async def move(self, row=None):
        row = self.random.randrange(16) if row is None else row
        self.page.on_field_view_row_clicked(self.page.view.RowClicked(self.page.view, row, True))
        await self.game.press()
        self.lines.append(f"fire {row}")

    async def towards_a_win(self):
        await self.step(("h", "help"))
        if self.page.model.hint is not None:
            await self.move(self.page.model.hint)


DRAGON_COMMANDS = [*[("h", "help"), ("b", "backup")] * 2, ("o", "redo"), ("z", "shuffle"), ("w", "rewind")]
MOPED_COMMANDS = [("h", "help"), ("b", "backup")]


def stored(home):
    """The save and the entry, less what must differ: their ids and dates, and the cursor."""
    player = Player(home, GAMES)
    (saved,) = player.saves.listing().games
    ((entry,),) = tables_of(player.scores).values()
    return saved.kind.records.to_record(saved.game), saved.seconds, entry._replace(id="", date=None)


@pytest.mark.parametrize("seed", range(1, 3))
@pytest.mark.parametrize("kind", ["dragon", "moped"])
async def test_both_fronts_give_the_same_save_and_entry(home, tmp_path, kind, seed):
    dealt, front, commands = {
        "dragon": (DragonGame.begin(deal(PILE, seed)), DragonOnScreen, DRAGON_COMMANDS),
        "moped": (MopedGame(seed, FIELD, FIELD), MopedOnScreen, MOPED_COMMANDS),
    }[kind]
    clock = FakeClock()

    class OnOurClock(DragonbeeApp):
        def player_at(self, home):
            return Player(home, GAMES, clock)

    async with playing(lambda app: start(app, dealt), app_class=OnOurClock) as game:
        screen = front(game, clock, Random(seed))
        await screen.play_out([*commands, ("r", "restart")])

    clock, other = FakeClock(), Home.under(tmp_path / "plain")
    with Player(other, GAMES, clock) as player:
        Conversation(player, GAMES, Script(screen.lines, clock), player.begin(dealt)).run()

    assert stored(other) == stored(home)
    assert stored(home)[1] > 0
