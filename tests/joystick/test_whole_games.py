"""The installed program in a pseudo-terminal, played through a FIFO."""

import json
import threading

import pytest

from dragonbee.devices.joystick import events as ev
from tests.joystick.routes import calm_moped_deal, dragon_moves, moped_actions
from tests.support.commands import call
from tests.support.pads import axis, make_fifo, raw, stop_playing, taps
from tests.support.terminal import Terminal


@pytest.fixture
def fifo(tmp_path):
    return make_fifo(tmp_path)


def write(fifo, data):
    """From a thread, because the program stops reading if nobody reads its screen."""
    threading.Thread(target=fifo.write_bytes, args=(data,), daemon=True).start()


def printed(command):
    return json.loads(call(command, "--json").stdout)


def test_dragon_is_won_and_a_name_is_entered(fifo):
    first, *rest = dragon_moves(7)
    with Terminal("dragon", "--deal", 7, "--joystick", fifo) as game:
        write(fifo, raw(taps(*first)))
        game.wait_for("Tiles 142")
        write(fifo, raw(taps(*(action for move in rest for action in move))))
        game.wait_for("Your name")
        stop_playing(game)
        write(fifo, raw(taps("right", "up", "right", "fire")))
        game.wait_until(lambda: [entry["name"] for entry in printed("hiscores")] == ["BA"], "the hiscore")
    assert printed("show")["finished"]


def test_moped_is_won_and_a_name_is_entered(fifo):
    deal = calm_moped_deal()
    actions = moped_actions(deal)
    with Terminal("moped", "--deal", deal.number, "--level", 1, "--joystick", fifo) as game:
        write(fifo, raw(taps(*actions)))
        game.wait_for("Your name")
        stop_playing(game)
        write(fifo, raw(taps("right", "up", "up", "fire")))
        game.wait_until(lambda: [entry["name"] for entry in printed("hiscores")] == ["C"], "the hiscore")
    assert printed("show")["finished"]


@pytest.mark.slow
def test_after_a_flood_the_newest_input_still_counts_and_nothing_is_stuck(fifo):
    flood = raw(taps("left", "right")) * 20_000 + raw(
        [*axis(ev.ABS_HAT0X, 1), (ev.EV_SYN, ev.SYN_DROPPED, 0)]
    )
    with Terminal("dragon", "--deal", 7, "--joystick", fifo) as game:
        write(fifo, flood + raw([ev.REPORT, *taps("menu")]) + bytes(7))
        game.wait_for("Back to the game")
        game.send("q")
        game.wait_for("Quit?")
        game.send("y")
        assert game.wait_for_exit() == 0


def test_a_bad_path_is_refused_before_the_screen_opens(tmp_path):
    with Terminal("dragon", "--joystick", tmp_path) as game:
        assert game.wait_for_exit() == 1
        assert b"not a joystick" in game.output
        assert b"\x1b[?1049h" not in game.output
