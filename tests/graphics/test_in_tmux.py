"""The real program in a real tmux, looked at by terminals that come and go."""

import pytest

from tests.support.terminal import DRAGONBEE
from tests.support.tmux import Client, Server, has_recent_tmux

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not has_recent_tmux(), reason="needs tmux 3.4")]


def has_whole_board(client):
    return client.screen.image().crop((0, 0, 800, 400)).getextrema()[3] == (255, 255)


@pytest.mark.parametrize("option", ["", "allow-passthrough off"])
def test_each_terminal_that_attaches_gets_what_it_can_show_and_the_pane_is_left_as_it_was(option):
    with Server() as server:
        server.say("new", "-d", "-x", 80, "-y", 24, "sh")
        if option:
            server.say("set", "-p", *option.split())
        server.say("send-keys", f"{DRAGONBEE} dragon --deal 7; echo ended $?", "Enter")
        for _ in range(2):
            with Client(server) as kitty:
                kitty.wait_until(lambda: has_whole_board(kitty), "the pictures")
        with Client(server, "XTerm(379)") as xterm:
            xterm.wait_for("Dr")
            server.say("send-keys", "C-c")
            xterm.wait_for("ended 0")
            assert server.say("show", "-p") == option


def test_doctor_names_the_terminal_outside_and_the_option_for_the_focus():
    with Server() as server:
        server.say("new", "-d", "sh")
        with Client(server, size=(200, 50)) as kitty:
            kitty.wait_until(lambda: server.say("list-clients", "-F", "#{client_termtype}"))
            server.say("send-keys", f"{DRAGONBEE} doctor", "Enter")
            for words in ("in kitty(0.41.1)", "each cell 10x20", "through tmux", "set -g focus-events on"):
                kitty.wait_for(words)
