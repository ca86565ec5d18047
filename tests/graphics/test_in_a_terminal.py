"""The real program, in a pseudo-terminal that says that it can show pictures."""

import signal

import pytest
from PIL import ImageChops

from tests.support.pixels import CELL, PictureTerminal
from tests.support.terminal import CTRL_C, Terminal, running

DRAGON = ("dragon", "--deal", 7)


@pytest.fixture(autouse=True)
def still(home):
    home.settings.parent.mkdir(parents=True, exist_ok=True)
    home.settings.write_text('format = 1\nreduced_motion = true\nsound = "off"\n')


def shows_a_picture_at(game, x, y):
    return game.screen.image().getpixel((x * CELL[0], y * CELL[1]))[3] > 0


@pytest.mark.parametrize("outlet", ["kitty", "sixel"])
def test_a_dialog_covers_the_board_cleanly_and_quitting_leaves_no_image(outlet):
    with PictureTerminal(outlet, *DRAGON) as game:
        game.wait_until(lambda: shows_a_picture_at(game, 79, 20), "the board")
        board = game.screen.image()
        game.send("r")
        x, y = game.find("Yes")
        game.wait_until(lambda: not shows_a_picture_at(game, x, y), "a hole for the dialog")
        assert shows_a_picture_at(game, 2, 2)
        game.send("n")

        def as_before():
            errors = ImageChops.difference(game.screen.image(), board).getextrema()
            return max(high for _, high in errors) <= (0 if outlet == "kitty" else 48)

        game.wait_until(as_before, "the board as it was")
        game.send(CTRL_C)
        assert game.wait_for_exit() == 0
        assert game.screen.image().getbbox() is None and not game.screen.stored


def test_no_image_outlasts_a_shrunken_window_or_a_kill():
    with PictureTerminal("kitty", *DRAGON) as game:
        game.wait_until(lambda: game.screen.placed)
        game.resize(30, 10)
        game.wait_for("too small")
        assert not game.screen.placed
        game.resize(100, 30)
        game.wait_until(lambda: shows_a_picture_at(game, 95, 25))
        game.process.send_signal(signal.SIGTERM)
        game.wait_for_exit()
        assert not game.screen.stored


STALLED_WHEN_LARGER = """
import os, time
from dragonbee.devices.outlets.display import Display
update = Display.update
def stalled(self, placed, size):
    if size[0] > 80:
        time.sleep(0.2)
        os.write(1, b"\\x1b[HDrawing")
        time.sleep(60)
    return update(self, placed, size)
Display.update = stalled
"""


def test_the_board_stays_while_it_is_drawn_at_a_new_size():
    with PictureTerminal("kitty", *DRAGON, program=running(STALLED_WHEN_LARGER)) as game:
        game.wait_until(lambda: shows_a_picture_at(game, 79, 20), "the board")
        game.resize(100, 30)
        game.wait_for("Drawing")
        assert game.screen.placed
        game.process.kill()


def test_a_painter_that_cannot_be_loaded_gives_the_text_board():
    with PictureTerminal("kitty", *DRAGON, program=running("sys.modules['resvg_py'] = None")) as game:
        game.wait_for("Pictures cannot be drawn")
        game.wait_for("Dr")
        assert not game.screen.placed


@pytest.mark.parametrize("asked", [False, True])
def test_the_text_board_needs_neither_pillow_nor_resvg(asked):
    program = running("sys.modules['PIL'] = sys.modules['resvg_py'] = None")
    opened = (
        PictureTerminal("kitty", *DRAGON, "--graphics", "off", program=program)
        if asked
        else Terminal(*DRAGON, program=program)
    )
    with opened as game:
        game.wait_for("Tiles 144")
        game.send("\x1b")
        game.wait_for("Saved games")
        game.send(CTRL_C)
        assert game.wait_for_exit() == 0


def test_a_protocol_that_cannot_work_is_explained_and_the_board_is_drawn_all_the_same():
    with Terminal(*DRAGON, "--graphics", "kitty", replies="\x1b[6;20;10t\x1b[?62c") as game:
        game.wait_for("--graphics kitty cannot work here")
        game.wait_for("Dr")
        assert b"a=t" not in game.output


def test_the_table_is_the_same_green_in_sixel_and_in_the_text_below_it():
    with PictureTerminal("sixel", *DRAGON) as game:
        game.wait_until(lambda: shows_a_picture_at(game, 79, 20), "the board")
        in_the_picture = game.screen.image().getpixel((795, 415))[:3]
        assert bytes(in_the_picture).hex() == game.screen.buffer[21][79].bg
