"""The installed program, in a real pseudo-terminal."""

import json
import os
import re
import signal
import time
from pathlib import Path

import psutil
import pytest

from dragonbee.core.settings import Settings
from dragonbee.dragon.drawing.characters.board import BoardPainter
from dragonbee.dragon.drawing.characters.geometry import choose_size
from dragonbee.dragon.layout import DRAGON
from dragonbee.games import GAMES
from dragonbee.ui.appearance import Appearance
from tests.support.commands import call
from tests.support.dragon import keys_for, solved_deal
from tests.support.pads import stop_playing
from tests.support.terminal import CTRL_C, DRAGONBEE, ENTER, PATIENCE, Terminal

BACKSPACE = "\x7f"


def shown():
    return json.loads(call("show", "--json").stdout)


def enter_name_and_quit(game, name):
    game.wait_for("You win!")
    stop_playing(game)
    game.send(name + ENTER)
    game.wait_for_no("Your name")
    game.wait_for(name)
    game.send("qy")
    assert (game.wait_for_exit(), game.restored) == (0, True)
    assert [entry["name"] for entry in json.loads(call("hiscores", "--json").stdout)] == [name]


def test_a_whole_game_by_keys_with_a_quit_half_way():
    moves = list(keys_for(*solved_deal(7)))
    with Terminal("PLAY", "DRAGON", "--deal", 7) as game:
        game.wait_for("Tiles 144")
        game.send("".join(moves[:36]) + "QY")
        assert (game.wait_for_exit(), game.restored) == (0, True)
    with Terminal("dragon") as game:
        game.wait_for("Tiles 72")
        game.send("".join(moves[36:]))
        enter_name_and_quit(game, "Keys")


def click_through(game, home, board, moves):
    columns, rows = game.screen.columns, game.screen.lines
    look = Appearance(home, GAMES, os.environ).look(Settings())
    painter = BoardPainter(DRAGON, choose_size(DRAGON, columns, rows - 3), look)
    left, top = (columns - painter.width) // 2, (rows - 3 - painter.height) // 2
    last = None
    for pair in moves:
        game.wait_for(f"Tiles {board.count} ")
        for tile in pair:
            box = painter.box(tile)
            x, y = left + box.x + box.width // 2, top + box.y + box.height // 2
            # The same cell again, for the tile beneath, would be a double click.
            last = x - ((x, y) == last), y
            game.click(*last)
        board = board.without(*pair)


def test_a_whole_game_by_mouse(home):
    with Terminal("dragon", "--deal", 8) as game:
        click_through(game, home, *solved_deal(8))
        enter_name_and_quit(game, "Mouse")


def test_clicks_hit_the_larger_tiles_of_a_larger_window(home):
    board, moves = solved_deal(8)
    with Terminal("dragon", "--deal", 8, size=(160, 48)) as game:
        click_through(game, home, board, moves[:12])
        game.wait_for("Tiles 120 ")


@pytest.mark.parametrize("ending", [CTRL_C, signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_however_it_is_ended_the_game_is_saved_and_the_terminal_restored(ending):
    with Terminal("dragon", "--deal", 7) as game:
        game.wait_for("Tiles 144")
        game.send(next(keys_for(*solved_deal(7))))
        game.wait_for("Tiles 142")
        at_the_move = shown()["seconds"]
        # Time played is kept in hundredths.
        time.sleep(0.02)
        game.send(ending) if ending == CTRL_C else game.process.send_signal(ending)
        assert (game.wait_for_exit(), game.restored) == (0, True)
    assert (shown()["position"].count("--"), shown()["seconds"] > at_the_move) == (2, True)


@pytest.mark.parametrize("hangs_up", [True, False])
def test_closing_the_terminal_saves_the_game_and_ends_the_process(hangs_up):
    with Terminal("dragon", "--deal", 7) as game:
        game.wait_for("Tiles 144")
        game.send(next(keys_for(*solved_deal(7))))
        game.wait_for("Tiles 142")
        # Plenty is still being drawn as the terminal goes.
        game.send("sd?\x0c?" * 20)
        with Path(os.devnull).open() as nothing:
            os.dup2(nothing.fileno(), game.fd)
        if hangs_up:
            game.process.send_signal(signal.SIGHUP)
        game.process.wait(PATIENCE)
    assert shown()["position"].count("--") == 2


def test_a_byte_that_is_not_utf8_is_passed_over():
    with Terminal("dragon", "--deal", 7) as game:
        game.wait_for("Layer 5")
        os.write(game.fd, b"\xe9\xffs")
        game.wait_for("Layer 4")
        assert game.process.poll() is None


def test_shrinking_the_window_gives_a_notice_and_then_the_same_game():
    with Terminal("dragon", "--deal", 7) as game:
        game.wait_for("Q Quit")
        before = game.text
        game.resize(10, 3)
        game.wait_for("too")
        game.resize(80, 24)
        game.wait_until(lambda: game.text == before, "the same screen")


@pytest.mark.parametrize(
    ("env", "flags", "wanted"),
    [
        ({}, (), {"true"}),
        ({"COLORTERM": None}, (), {"256"}),
        ({"COLORTERM": None, "TERM": "xterm"}, (), {"16"}),
        ({"TERM": "linux"}, (), {"16"}),
        ({"NO_COLOR": "1"}, (), set()),
        ({"COLORTERM": None, "TERM": "vt100"}, (), set()),
        ({"COLORTERM": None, "TERM": "vt100"}, ("+P",), {"16"}),
        ({"NO_COLOR": "1"}, ("+p",), {"true"}),
    ],
)
def test_only_colours_that_the_terminal_has_are_sent(env, flags, wanted):
    with Terminal("dragon", "--deal", 7, *flags, env=env) as game:
        game.wait_for("Q Quit")
        codes = ";".join(re.findall(r"\x1b\[([0-9;]*)m", game.output.decode(errors="ignore")))
    patterns = {"true": r"[34]8;2;\d+;\d+;\d+", "256": r"[34]8;5;\d+", "16": r"\b([349]|10)[0-7]\b"}
    found = set()
    for name, pattern in patterns.items():
        codes, count = re.subn(pattern, "", codes)
        found |= {name} if count else set()
    assert found == wanted


def test_the_c_locale_gets_ascii_alone():
    with Terminal(env={"LANG": "C"}) as game:
        for keys, text in (("", "Records"), ("  ", "Tiles 144"), ("m", "Get help"), ("?", "How to play")):
            game.send(keys)
            game.wait_for(text)
        assert game.output.isascii()


@pytest.mark.parametrize("glyphs", ["unicode", "hanzi"])
def test_patches_leave_the_same_screen_as_a_full_repaint(home, glyphs):
    home.settings.parent.mkdir(parents=True)
    home.settings.write_text(f'format = 1\nreduced_motion = true\nglyphs = "{glyphs}"\n')

    def cells():
        rows = (game.screen.buffer[y] for y in range(1, game.screen.lines - 2))
        return [(row[x].data, row[x].bg) for row in rows for x in range(game.screen.columns) if row[x].data]

    with Terminal("dragon", "--deal", 7, size=(120, 35)) as game:
        game.wait_for("Tiles 144")
        for count, keys in enumerate(list(keys_for(*solved_deal(7)))[:4], 1):
            game.send(keys)
            game.wait_for(f"Tiles {144 - 2 * count}")
            game.send("n")
            game.wait_for("New game?")
            game.send("n")
            game.wait_for_no("New game?")
        game.send("ssb")
        game.wait_for("Tiles 138")
        patched = cells()
        game.screen.reset()
        game.send("\x0c")
        game.wait_until(lambda: cells() == patched, "the same cells")


def test_ctrl_z_gives_the_shell_back_and_fg_returns_to_a_paused_game():
    with Terminal("--norc", "-i", program=["bash"], env={"PS1": "shell> ", "HISTFILE": ""}) as shell:
        shell.send(f"{DRAGONBEE} dragon --deal 7\n")
        shell.wait_for("Tiles 144")
        shell.send(" \x1a")
        shell.wait_until(lambda: b"Stopped" in shell.output, "the job stop")
        shell.screen.reset()
        shell.send("fg\n")
        shell.wait_for("Paused")
        shell.wait_for("Q Quit")
        shell.send(CTRL_C)
        shell.wait_until(lambda: shell.output.endswith(b"shell> "), "the prompt")
        shell.send("exit\n")
        shell.wait_for_exit()


def test_the_deal_made_during_start_up_follows_the_settings_and_never_replaces_a_game(home):
    home.settings.parent.mkdir(parents=True, exist_ok=True)
    home.settings.write_text('format = 1\nlayout = "duck"\ndifficulty = "easy"\n')
    seen = []
    for _ in range(2):
        with Terminal("dragon") as game:
            game.wait_for("easy")
            assert psutil.Process(game.process.pid).children() == []
            game.send(CTRL_C)
            assert game.wait_for_exit() == 0
        seen.append(shown())
    assert seen[0]["layout"] == "duck"
    assert seen[1]["position"] == seen[0]["position"]


def test_the_first_frame_is_sent_once():
    with Terminal("dragon", "--deal", 7) as game:
        game.wait_for("Tiles 144")
        game.send(CTRL_C)
        assert game.wait_for_exit() == 0
    assert game.output.count(b"Pairs") == 1
