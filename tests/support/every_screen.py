"""One app taken to every screen and dialog in turn."""

from dragonbee.core.clock import Clock
from dragonbee.devices.outlets.choosing import OUR_PAGE
from dragonbee.devices.terminal.questions import Answers
from dragonbee.dragon.events import Explained, Take
from dragonbee.dragon.screens.editor.page import help_page
from dragonbee.dragon.screens.losing_move import LosingMovePage
from dragonbee.dragon.screens.options import DragonOptions
from dragonbee.dragon.screens.tour.map import TourMap
from dragonbee.dragon.screens.tour.wrong_move import WrongMovePage
from dragonbee.language import tr
from dragonbee.moped.game import MopedGame
from dragonbee.moped.screens.demo import DemoPage
from dragonbee.moped.screens.options import show_options
from dragonbee.moped.screens.run.result import LevelResult
from dragonbee.moped.screens.title import TitlePage
from dragonbee.moped.versus.match import Match
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.daily.page import DailyPage
from dragonbee.ui.friends.dialogs import CodeDialog
from dragonbee.ui.records.page import RecordsPage
from dragonbee.ui.records.saves import SavesPage
from tests.support import saves
from tests.support.friends import dragon_win, moped_win
from tests.support.matches import match_on, shoot
from tests.support.runs import run_of
from tests.support.sessions import start
from tests.support.stages import lose_on_screen, open_stage, win_on_screen


def app_with(touch=False, cell=None):
    """For `playing`. With a cell's size, it draws pictures as it does for our page."""

    def make(*args):
        app = type("App", (DragonbeeApp,), {"touch": touch}, inherit_bindings=False)(*args)
        if cell:
            app.terminal = Answers(cell=cell, name=OUR_PAGE)
            app.watch_terminal()
        if touch:
            # Only our own page knows of a finger.
            app.address = "http://localhost:8000/"
        return app

    return make


async def do(game, step, *args):
    """Has the app call a route with itself, or perform an action."""
    if isinstance(step, str):
        await game.app.perform(step)
    else:
        game.app.call_later(step, game.app, *args)
    await game.press()
    game.app.notices.withdraw("")
    await game.settle()


def open_losing_move(app):
    game = dragon_win().game
    app.open(LosingMovePage(game, Explained(3, game.log[3], 3)))


async def leaves(game, name):
    for leaf in range(len(game.page._leaves)):
        yield f"{name}-{leaf}"
        await do(game, "right")
    await do(game, "back")


async def menus(game):
    yield "home"
    for name, route in (
        ("today", lambda app: app.open(DailyPage())),
        ("code", lambda app: app.open(CodeDialog())),
        ("saves", lambda app: app.open(SavesPage())),
        ("hiscores", lambda app: routes.hiscores(app, saves.dragon())),
        ("settings", routes.settings),
    ):
        await do(game, route)
        yield name
        await do(game, "back")
    await do(game, lambda app: app.open(RecordsPage()))
    for tab in ("dragon", "moped", "recent"):
        yield f"records-{tab}"
        await do(game, "next")
    await do(game, "back")
    await do(game, lambda app: app.open(DragonOptions()))
    yield "dragon-options"
    await do(game, "down")
    await do(game, "fire")
    yield "picker"
    await do(game, lambda app: app.page.action_new())
    await game.press("space", "d", "d", "space")
    yield "editor"
    await do(game, "menu")
    yield "editor-menu"
    await do(game, "back")
    await do(game, lambda app: app.open(help_page()))
    yield "editor-help"


async def dragon(game):
    won = dragon_win()
    await do(game, start, won.game.restarted())
    yield "dragon"
    for action in ("menu", "restart", "save_as", "counts"):
        await do(game, action)
        yield f"dragon-{action}"
        await do(game, "back")
    await do(game, lambda app: app.page._help.offer_all())
    yield "dragon-help"
    await do(game, "back")
    await do(game, "rules")
    async for name in leaves(game, "dragon-rules"):
        yield name
    await do(game, "pause")
    yield "dragon-paused"
    await do(game, open_losing_move)
    yield "losing-move"
    await do(game, lambda app, played: app.play(app.player.race(played)), won)
    await game.wait_for(tr("Not now"))
    yield "race-ready"
    await do(game, "fire")
    yield "race"
    await do(game, DragonbeeApp.replay, won.game)
    yield "dragon-replay"
    await do(game, start, saves.dragon(2, number=8))
    game.page.send(Take(2, 3))
    await do(game, lambda app: app.page.handled())
    yield "victory"
    await do(game, lambda app: app.pages[0].share())
    yield "share"


async def stages(game):
    await do(game, lambda app: app.open(TourMap()))
    yield "tour-map"
    await do(game, open_stage, 4)
    yield "puzzle"
    await do(game, lambda app: app.page._help.offer_all())
    yield "puzzle-help"
    await do(game, "back")
    await do(game, lose_on_screen)
    await game.wait_until(lambda: isinstance(game.page, WrongMovePage))
    yield "wrong-move"
    await do(game, open_stage, 3)
    yield "stage"
    await do(game, win_on_screen)
    yield "stage-result"


async def moped(game):
    await do(game, lambda app: app.go(TitlePage({})))
    yield "title"
    await do(game, lambda app: app.open(DemoPage(7)))
    yield "demo"
    await do(game, show_options)
    yield "options"
    await do(game, start, MopedGame.begin(3, 123456))
    yield "moped"
    await do(game, "rules")
    async for name in leaves(game, "moped-rules"):
        yield name
    await do(game, "pause")
    yield "moped-paused"
    await do(game, DragonbeeApp.replay, moped_win().game)
    yield "moped-replay"
    # A race makes the result its longest.
    await do(game, start, saves.moped(1).sent_to(1), moped_win().rival)
    await do(game, "pause")
    await do(game, "fire")
    yield "result"
    await do(game, start, run_of(1).onward())
    yield "run"
    await do(game, lambda app: app.open(LevelResult(run_of(1), print)))
    yield "run-result"
    await do(game, start, run_of())
    yield "finale"
    for rival in ("human", "normal"):
        await do(game, start, Match.starting_with(MopedGame.begin(3, 123456), rival))
        yield f"match-{rival}-ready"
        await do(game, "pause")
        yield f"match-{rival}"
    await do(game, "rules")
    async for name in leaves(game, "match-rules"):
        yield name
    await do(game, start, shoot(match_on("BR"), 0, 0, 4))
    page = game.page
    page.session._clock = Clock(31)
    await do(game, lambda _: (page.handled(), page._show_result()))
    yield "match-result"
    await do(game, DragonbeeApp.replay, page.model.game)
    yield "match-replay"
    await game.wait_for(tr("Winner"))
    yield "match-replay-over"


PARTS = (menus, dragon, stages, moped)
