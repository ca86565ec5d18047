"""A seeded monkey at the keys, the mouse, a pad and the window's corner."""

import asyncio
from collections import Counter
from random import Random

from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key, key_to_character

from dragonbee.core.actions import ACTIONS
from dragonbee.dragon.events import Take
from dragonbee.dragon.screens.editor.opening import edit
from dragonbee.dragon.screens.layout_manager import LayoutManager
from dragonbee.dragon.screens.options import DragonOptions
from dragonbee.dragon.screens.picker import LayoutPicker
from dragonbee.dragon.screens.tour.map import TourMap
from dragonbee.games import GAMES
from dragonbee.moped.planner.plan import plan
from dragonbee.storage.saved_games import SavedGames
from dragonbee.ui import routes
from dragonbee.ui.daily.page import DailyPage
from dragonbee.ui.friends.dialogs import CodeDialog
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.records.saves import SavesPage
from tests.support.app import playing
from tests.support.dragon import TRAP, opening, row_of
from tests.support.friends import dragon_win, moped_win
from tests.support.runs import nearly_won
from tests.support.sessions import start, summary

KEYS = [key for action in ACTIONS.values() for key in action.keys]
KEYS += ["up", "down", "left", "right", "space", "enter"] * 6 + [
    "y",
    "y",
    "Y",
    "backspace",
    "delete",
    *"[/龙é7.",
]
SIZES = [
    (80, 24),
    (80, 24),
    (80, 24),
    (80, 22),
    (97, 31),
    (120, 35),
    (161, 47),
    (10, 3),
    (79, 24),
    (44, 30),
    (44, 50),
    (80, 20),
    (1, 1),
]
PAD_EVENTS = [(1, code, 1) for code in (0x130, 0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13A, 0x13B)]
PAD_EVENTS += [(3, axis, value) for axis in (0x10, 0x11) for value in (-1, 1)] * 3


def entering(kind, **request):
    return lambda app: app.screens_of(kind).enter(app, kind, **request)


PLACES = [
    opening(TRAP),
    opening(row_of("b1 d1 d1 b1")),
    entering("dragon"),
    lambda app: app.open(DragonOptions()),
    lambda app: app.open(SavesPage()),
    routes.hiscores,
    lambda app: app.open(DailyPage()),
    routes.settings,
    entering("moped"),
    entering("moped", level=5, number=3),
    entering("versus", level=1, number=4, rival="human"),
    entering("versus", level=2, number=5, rival="computer"),
    entering("run"),
    entering("tour", number=4),
    lambda app: app.open(TourMap()),
    lambda app: (start(app, nearly_won()), app.page.handled()),
    lambda app: app.open(LayoutPicker("dragon", LayoutManager)),
    edit,
    lambda app: app.open(CodeDialog()),
    lambda app: app.play(app.player.race(dragon_win())),
    lambda app: app.play(app.player.race(moped_win())),
    lambda app: routes.share(app, app.player.saves.begin(dragon_win().game, trial=True).saved),
    lambda app: (saved := app.player.saves.unfinished()) and app.replay(saved.game),
]


def nearly_finished(game):
    """The game with the Moper aimed for the last shot of a plan."""
    *fires, last = plan(game.field, game.strict, stop=lambda: True).fires
    for row in fires:
        game = game.sent_to(row).fired()
    return game.sent_to(last)


class Monkey:
    def __init__(self, game, seed):
        self.game, self.app, self.random = game, game.app, Random(seed)
        self.pages_seen = Counter()

    async def act(self):
        roll, app = self.random.random(), self.app
        if roll < 0.55:
            key = self.random.choice(KEYS)
            name = _character_to_key(key) if len(key) == 1 else key
            app.post_message(events.Key(name, key if len(key) == 1 else key_to_character(key)))
        elif roll < 0.78:
            kind = self.random.choice([events.MouseDown] * 4 + [events.MouseMove, events.MouseScrollDown])
            x, y = self.random.randrange(app.size.width), self.random.randrange(app.size.height)
            for half in (kind, events.MouseUp)[: 1 + (kind is events.MouseDown)]:
                app.post_message(half(None, x, y, 0, 0, 1, False, False, False, x, y))
        elif roll < 0.93:
            self.use_pad()
        elif roll < (0.99 if app.cramped else 0.935):
            size = Size(*self.random.choice(SIZES))
            app._driver._size = size
            app.post_message(events.Resize(size, size))
        else:
            app.call_later(self.play_well)
        await self.delivered()
        self.pages_seen[type(app.page).__name__] += 1

    def use_pad(self):
        fed, pad = self.app.pads.fed, self.random.randrange(2)
        if self.random.random() < 0.01:
            fed.disconnect(pad)
            fed.connect(pad, "Monkey's pad")
        kind, code, value = self.random.choice(PAD_EVENTS)
        fed.feed(pad, [(kind, code, value)])
        fed.feed(pad, [(kind, code, 0)])

    def play_well(self):
        """Blind luck would seldom reach a win, a dead end or a far screen, so some steps are purposeful."""
        app, page = self.app, self.app.page
        if self.random.random() < 0.12:
            routes.home(app)
            self.random.choice(PLACES)(app)
        elif not isinstance(page, GamePage) or page.model.paused or page.model.game.finished or app.cramped:
            if page.guard:
                page.guard = None
        elif page.model.game.kind == "dragon" and page.model.board.pairs:
            page.send(Take(*self.random.choice(page.model.board.pairs)))
            page.handled()
        elif page.model.game.kind in ("moped", "run") and not page.model.current.finished:
            page.session.game = page.model.game.with_current(nearly_finished(page.model.current))
            page.handled()

    async def delivered(self):
        done = asyncio.get_running_loop().create_future()
        if self.app.call_later(done.set_result, None):
            await asyncio.wait([done, self.app._task], return_when=asyncio.FIRST_COMPLETED, timeout=60)
            assert done.done() or self.app.failure, "the app stopped answering"
        await asyncio.wait_for(self.app.inputs.drained(), 60)
        if self.app.failure:
            raise self.app.failure

    def check_nothing_is_lost(self):
        page = self.app.pages[0]
        if isinstance(page, GamePage) and summary(page.model.game).touched:
            on_disk = SavedGames(self.app.home, GAMES).find(str(page.session.saved.path)).game
            assert summary(on_disk).facts["position"] == summary(page.model.game).facts["position"]


async def run_monkey(seed, count, outlet=""):
    """Returns how many events each kind of page was given. With an outlet, the terminal shows pictures."""
    async with playing() as game:
        app, monkey = game.app, Monkey(game, seed)
        await game.wait_until(lambda: "pads" in vars(app))
        if outlet:
            app.terminal = app.terminal._replace(cell=(10, 20), **{outlet: True})
            assert app.look.outlet == outlet
        real_exit, app.exit = app.exit, lambda: None
        for pad in range(2):
            app.pads.fed.connect(pad, "Monkey's pad")
        for number in range(count):
            await monkey.act()
            if number % 20 == 0:
                monkey.check_nothing_is_lost()
            if number % 200 == 199:
                # The monkey may have turned pictures off in Settings.
                app.change_settings(graphics="auto")
        app.exit = real_exit
        assert SavedGames(app.home, GAMES).listing()[1] == []
        return monkey.pages_seen
