"""The commands that open a screen: home, each game, and `resume`.

Whatever can be refused is refused before the screen opens, while an error can still be read.
"""

import os
import signal
import sys
from argparse import Namespace

from dragonbee.cli.arguments import in_a_browser
from dragonbee.devices.terminal.probe import Probe
from dragonbee.drawing.themes.detect import detect_glyphs
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.storage.home import Home
from dragonbee.storage.settings import SettingsStore
from dragonbee.ui.appearance import Appearance

_ON_WINDOWS = sys.platform == "win32"
_OR_PLAIN = "add --plain to play in lines of text"
# A thread writes each frame. By default it waits 5 ms for its turn, whenever work follows the frame.
_SECONDS_A_THREAD_WAITS = 0.0005


def run(args: Namespace) -> int:
    sys.setswitchinterval(_SECONDS_A_THREAD_WAITS)
    if in_a_browser():
        from dragonbee.web import launch

        return launch.run(args)
    home = Home.find()
    drawn_on = sys.__stdout__ if _ON_WINDOWS else sys.__stderr__
    encoding = drawn_on.encoding if drawn_on else None
    appearance = Appearance(
        home,
        GAMES,
        os.environ,
        encoding,
        args.theme,
        args.force_colour,
        args.tiles,
        args.graphics,
    )
    if args.joystick is not None:
        from dragonbee.devices.joystick.sources import check_path

        check_path(args.joystick)
    # Until the app takes it over, a kill must leave by way of the probe, which has turned the echo off.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with Probe(os.environ, detect_glyphs(os.environ, encoding)[0] != "ascii") as probe:
        # The terminal answers while Textual loads.
        from dragonbee.ui.app import DragonbeeApp
        from dragonbee.ui.launch import first_page, play

        if args.command in ("resume", "race"):
            # What is wrong with a save or a code is worded before the app starts.
            appearance.speak(SettingsStore(home, GAMES).settings)
        start = first_page(args, home, GAMES)
        _require_terminal(probe)
        return play(DragonbeeApp(home, GAMES, appearance, start, args.joystick, probe))


def _require_terminal(probe: Probe) -> None:
    # Textual reads standard input and draws on standard error, but on Windows on standard output.
    drawn_on = (sys.stdout, "standard output") if _ON_WINDOWS else (sys.stderr, "standard error")
    for stream, name in ((sys.stdin, "standard input"), drawn_on):
        if stream is None or not stream.isatty():
            raise DragonbeeError(f"the game needs a terminal, and {name} is not one; {_OR_PLAIN}")
    if probe.dumb:
        cause = f"TERM={os.environ['TERM']} cannot show the game"
        raise DragonbeeError(f"{cause}; try TERM=xterm-256color, or {_OR_PLAIN}")
