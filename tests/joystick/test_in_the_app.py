import asyncio

import pytest
from textual import events

from dragonbee.devices.joystick import events as ev
from dragonbee.devices.joystick import sources
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.dialogs import MenuDialog
from tests.support.app import playing
from tests.support.pads import click, taps

DRAGON = ("dragon", "--deal", 7)
MOPED = ("moped", "--deal", 7)


async def notice(game, words):
    """In Moped a notice stands in a corner, and runs over several lines."""

    def shown():
        boxes = [toast.region for toast in game.page.query("Toast")]
        lines = game.text.split("\n")
        return " ".join(
            line[box.x : box.right].strip() for box in boxes for line in lines[box.y : box.bottom]
        )

    await game.wait_until(lambda: words in shown(), repr(words))


async def plug(game, key=0, **options):
    game.app.pads.fed.connect(key, "[b]Pad[/b]", **options)
    await notice(game, f"Joystick {key + 1} connected: [b]Pad[/b]")


async def feed(game, events, key=0):
    """Ends with the menu open, which shows that everything before it has been played."""
    game.app.pads.fed.feed(key, events + taps("menu"))
    await game.wait_until(lambda: isinstance(game.page, MenuDialog), "the menu")


@pytest.mark.parametrize("start", [DRAGON, MOPED])
async def test_unplugging_pauses_even_under_a_dialog_and_fire_goes_on(start):
    async with playing(*start) as game:
        model, fed = game.page.model, game.app.pads.fed
        await plug(game)
        await feed(game, [])
        fed.feed(0, taps("fire", "fire"))
        fed.disconnect(0)
        await notice(game, "Joystick 1 unplugged")
        assert model.paused
        await plug(game)
        fed.feed(0, taps("fire", "fire"))
        await game.wait_until(lambda: not model.paused)


async def test_a_pad_does_nothing_while_the_terminal_has_lost_focus():
    async with playing(*MOPED) as game:
        model = game.page.model
        await plug(game)
        game.app.post_message(events.AppBlur())
        await game.wait_until(lambda: not game.app.attended)
        game.app.pads.fed.feed(0, taps("down", "fire"))
        game.app.post_message(events.AppFocus())
        await game.wait_until(lambda: game.app.attended)
        await feed(game, taps("right"))
        assert (tuple(model.game.moper), model.game.shots) == ((1, 0, "right"), 0)


async def test_the_backup_button_closes_a_dialog_but_never_leaves_a_game():
    async with playing(*MOPED) as game:
        page = game.page
        await plug(game)
        await feed(game, taps("east"))
        game.app.pads.fed.feed(0, taps("east"))
        await game.wait_until(lambda: game.page is page)


async def test_buttons_follow_the_settings(home):
    home.settings.parent.mkdir()
    home.settings.write_text('format = 1\n[buttons]\npause = ["R3", "purple"]\n')
    async with playing(*MOPED) as game:
        await notice(game, "no button is called 'purple'")
        game.app.pads.fed.connect(0, "Pad")
        game.app.pads.fed.feed(0, click(ev.BTN_THUMBR))
        await game.wait_until(lambda: game.page.model.paused)


class VisitorsApp(DragonbeeApp):
    visitor = True


@pytest.mark.parametrize(("app_class", "starts"), [(DragonbeeApp, 1), (VisitorsApp, 0)])
async def test_a_servers_own_joysticks_are_never_read(monkeypatch, app_class, starts):
    started = []
    monkeypatch.setattr(sources, "start", lambda *args: started.append(args) or asyncio.sleep(0))
    async with playing(*MOPED, app_class=app_class) as game:
        await plug(game)
        await feed(game, [])
    assert len(started) == starts
