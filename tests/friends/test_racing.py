import json
from functools import partial

import pytest

from dragonbee.core.clock import Clock
from dragonbee.dragon.game import DragonGame
from dragonbee.session.events import Act
from dragonbee.session.sharing import code_of, share_of
from dragonbee.ui import routes
from dragonbee.ui.shell.view import View
from tests.support.app import playing
from tests.support.commands import call
from tests.support.dragon import keys_for
from tests.support.friends import dragon_win, moped_win
from tests.support.monkey import nearly_finished
from tests.support.saves import put, win
from tests.support.sessions import put_on_show
from tests.support.terminal import Terminal


def race(app, played):
    session = app.player.race(played)
    session.do(Act.GO_ON)
    app.play(session)


@pytest.mark.parametrize("won", [dragon_win, moped_win])
async def test_a_race_says_what_there_is_to_beat_and_waits_even_through_a_reload(won):
    async with playing(lambda app: app.play(app.player.race(won()))) as game:
        await game.wait_for("You are racing Ann.")
        await game.press("?", "escape")
        await game.wait_for("Not now")
    async with playing("resume") as game:
        await game.wait_for("You are racing Ann.")
        session = game.app.player.session
        assert str(won().result) in " ".join(game.page.query_one(".lead").spoken.split())
        assert (session.seconds, session.paused) == (0, True)
        await game.press("space")
        assert (game.page.session, session.paused) == (session, False)


async def test_a_pasted_race_keeps_step_with_the_clock_and_outlasts_a_restart():
    played = dragon_win(name="[b]Ann")
    async with playing() as game:
        await game.click_on("Race a friend")
        game.page.typed(code_of(played)[:99])
        await game.press("enter")
        await game.wait_for("cut short")
        game.page.typed(share_of(played).text)
        await game.press("enter")
        await game.wait_for("racing [b]Ann")
        await game.press("enter")
        assert game.text.splitlines()[0].count(" 0%") == 2
        game.page.session._clock = Clock(played.game.times[35] + 0.01)
        game.page.handled()
        await game.wait_for("50%")
    async with playing() as game:
        await game.click_on("Continue")
        await game.wait_for("50%")


async def test_the_end_of_a_moped_race_compares_the_two_and_shares():
    async with playing(partial(race, played=moped_win())) as game:
        await game.wait_for("Ann")
        put_on_show(game.page, nearly_finished(game.page.model.game))
        await game.press("space")
        await game.wait_for(f"Ann: {moped_win().result}")
        await game.stop_playing()
        await game.click_on("Share")
        await game.wait_for("DB1-")
        assert game.app.clipboard.endswith("-END")


@pytest.mark.parametrize("won", [dragon_win, moped_win])
async def test_the_bar_has_a_row_of_its_own_in_the_smallest_window(won):
    async with playing(partial(race, played=won(name="龍" * 20))) as game:
        await game.resize(*game.page.least_size)
        await game.wait_for("龍")
        bar, *others = (child.region for child in game.page.query(View))
        assert game.text.splitlines()[0].count("%") == 2
        assert others
        assert not any(map(bar.overlaps, others))


async def test_ones_own_game_is_raced_from_the_hiscores(home):
    win(home, dragon_win().game, dragon_win().seconds)
    async with playing(routes.hiscores) as game:
        await game.press("enter")
        await game.click_on("Race this game")
        await game.wait_for("Not now")
        assert game.app.player.session.saved.rival.pace == dragon_win().rival.pace


@pytest.mark.parametrize("won", [dragon_win, moped_win])
async def test_a_replay_offers_its_deal(won):
    async with playing(lambda app: app.replay(won().game)) as game:
        await game.press("n")
        playing_now = game.page.model.game
        assert (playing_now.kind, playing_now.log) == (won().game.kind, ())


def test_one_home_wins_and_shares_and_another_races_to_the_end(home, tmp_path):
    won = dragon_win().game
    nearly = DragonGame.replay(won.deal, won.log[:-1])
    put(home, nearly, 600)
    with Terminal("resume") as game:
        game.wait_for("Tiles 2")
        game.send("  \t ")
        game.wait_for("You win")
    code = json.loads(call("share", "--json").stdout)["code"]
    with Terminal("race", code[:70], code[70:], env={"DRAGONBEE_HOME": str(tmp_path / "other")}) as game:
        game.wait_for("Not now")
        game.send(" ")
        game.wait_for_no("Not now")
        assert "You " in game.text.splitlines()[0]
        game.send("".join(keys_for(won.deal.board, won.log)))
        game.wait_for("You beat")
        assert ": 10:0" in game.text
