"""Which way pictures go, if any, and the reason that is given."""

import pytest

from dragonbee.devices.outlets.choosing import OUR_PAGE, choose
from dragonbee.devices.terminal.questions import Answers
from dragonbee.devices.terminal.tmux import Tmux, Viewer
from tests.support.commands import call
from tests.support.terminal import run

CELL = (10, 20)
KITTY, SIXEL = Answers(kitty=True, cell=CELL), Answers(sixel=True, cell=CELL)
OUTSIDE = Viewer("kitty(0.41.1)", CELL)


def in_tmux(*viewers, version="3.5a"):
    return SIXEL._replace(tmux=Tmux(version, viewers))


@pytest.mark.parametrize("stored", ["auto", "kitty", "sixel"])
@pytest.mark.parametrize(
    ("answers", "outlet"),
    [
        (KITTY, "kitty"),
        (KITTY._replace(uneven=True), "kitty"),
        (SIXEL, "sixel"),
        (SIXEL._replace(kitty=True), "sixel"),
        (SIXEL._replace(kitty=True, name="Konsole 25.04.2"), "kitty"),
        (Answers(cell=CELL, name=OUR_PAGE), "page"),
        (in_tmux(OUTSIDE), "tmux"),
        (in_tmux(OUTSIDE, Viewer("ghostty 1.1.3", CELL), version="next-3.6"), "tmux"),
    ],
)
def test_the_outlet_follows_the_terminal_whatever_protocol_is_stored(stored, answers, outlet):
    assert choose(stored, None, answers, {}) == (outlet, CELL, None)


@pytest.mark.parametrize("wanted", ["auto", "kitty", "sixel"])
@pytest.mark.parametrize(
    ("answers", "environ", "cause"),
    [
        (Answers(cell=CELL), {}, "offers no pictures"),
        (SIXEL._replace(sixel_colours=16), {}, "only 16 colours"),
        (SIXEL._replace(uneven=True), {}, "whole number"),
        (SIXEL, {"TMUX": "1"}, "cannot reach the tmux"),
        (SIXEL._replace(name="tmux 3.5a"), {}, "cannot reach the tmux"),
        (SIXEL, {"KONSOLE_VERSION": "220400"}, "Konsole"),
        (SIXEL, {"STY": "1"}, "GNU screen"),
        (SIXEL, {"ZELLIJ": "0"}, "zellij"),
        (SIXEL._replace(name="Zellij(4301)"), {}, "zellij"),
        (in_tmux(), {}, "no terminal"),
        (in_tmux(OUTSIDE, version="3.3a"), {}, "tmux 3.3a"),
        (in_tmux(Viewer("kitty(0.26.5)", CELL)), {}, "kitty(0.26.5)"),
        (in_tmux(OUTSIDE, Viewer("XTerm(379)", CELL)), {}, "XTerm"),
        (in_tmux(OUTSIDE._replace(faithful=False)), {}, "Unicode"),
        (in_tmux(OUTSIDE, OUTSIDE._replace(cell=(9, 20))), {}, "different sizes"),
        *((KITTY._replace(cell=cell), {}, "size") for cell in (None, (0, 0), (1, 2), (900, 999), (20, 10))),
    ],
)
def test_in_doubt_there_are_characters_and_a_reason(wanted, answers, environ, cause):
    stored, asked = choose(wanted, None, answers, environ), choose("auto", wanted, answers, environ)
    assert stored[:2] == asked[:2] == ("", None)
    assert cause in stored.obstacle.cause and asked.obstacle


def test_the_command_line_picks_between_protocols_and_overrules_the_setting():
    assert choose("off", "kitty", SIXEL._replace(kitty=True), {}) == ("kitty", CELL, None)
    assert choose("auto", "off", KITTY, {}) == choose("off", None, KITTY, {}) == ("", None, None)
    instead = choose("auto", "sixel", KITTY, {})
    assert (instead.outlet, instead.obstacle.cause) == ("kitty", "the terminal does not offer Sixel")


def test_doctor_knows_zellij_without_an_answer():
    assert "characters, because zellij" in run("doctor", env={"ZELLIJ": "0", "LC_ALL": "C.UTF-8"}).stdout


def test_doctor_knows_windows_terminal_without_asking(monkeypatch):
    monkeypatch.setenv("WT_SESSION", "1")
    said = call("doctor").stdout
    assert "by Sixel, if Windows Terminal is 1.22" in said and "no answers" not in said
