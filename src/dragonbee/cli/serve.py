"""`dragonbee serve`: the games in a browser."""

import argparse
import asyncio
import sys
from pathlib import Path

from dragonbee.commands.output import complain
from dragonbee.drawing.themes.colour import Depth
from dragonbee.drawing.themes.library import ThemeLibrary
from dragonbee.errors import DragonbeeError
from dragonbee.games import COLOUR_SECTIONS, GAMES, SOUND_EFFECTS
from dragonbee.storage.home import Home
from dragonbee.ui.appearance import Appearance
from dragonbee.web.environment import DATA_VARIABLE, IDLE_VARIABLE
from dragonbee.web.lobby import Lobby
from dragonbee.web.recordings import Recordings
from dragonbee.web.server import serve
from dragonbee.web.site import Site
from dragonbee.web.visitors import Visitors

_EVERY_ADDRESS = ("0.0.0.0", "::")


def run(args: argparse.Namespace) -> int:
    if not args.host.strip():
        # To a socket, no host means every network, which nobody should get from an unset variable.
        raise DragonbeeError("--host is empty; use 0.0.0.0 to listen on every network")
    home = Home.find()
    arguments = [sys.executable, "-P", "-m", "dragonbee", *_look(args, home)]
    if args.joystick:
        complain("--joystick is ignored, because visitors use their own gamepads")
    visitors = Visitors(home)
    visitors.forget_absent()
    lobby = Lobby(args.max_players)
    environment = {IDLE_VARIABLE: str(args.idle), DATA_VARIABLE: str(args.max_data)}
    site = Site(visitors, lobby, Recordings(SOUND_EFFECTS), arguments, environment)

    def announce(address: str) -> None:
        note = ""
        if args.host in _EVERY_ADDRESS:
            address = address.replace(args.host, "127.0.0.1" if "." in args.host else "::1")
            note = " and on this machine's other addresses"
        print(f"Play at {address}{note}\nCtrl+C saves every game and stops.", flush=True)

    asyncio.run(serve(site, lobby, args.host, args.port, announce))
    return 0


def _look(args: argparse.Namespace, home: Home) -> list[str]:
    """The options that are handed on to each visitor's game, checked here where the host can see."""
    options = ["+P"] if args.force_colour else []
    if args.graphics:
        options += ["--graphics", args.graphics]
    if args.theme:
        ThemeLibrary(home, COLOUR_SECTIONS).palette(args.theme, Depth.TRUE)
        own = ThemeLibrary(home, COLOUR_SECTIONS).files(args.theme)
        options += ["--theme", str(Path(own[0]).absolute()) if own else args.theme]
    if args.tiles:
        choice = Appearance(home, GAMES, {}, tiles=args.tiles).tile_choice
        tiles = choice.tiles("")
        if choice.problem:
            raise choice.problem
        options += ["--tiles", tiles] if tiles else []
    return options
