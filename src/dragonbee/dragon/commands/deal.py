"""`dragonbee deal dragon`."""

from argparse import Namespace
from collections.abc import Callable

from dragonbee.commands.output import complain
from dragonbee.dragon.dealing import dealt_board
from dragonbee.dragon.layouts.finding import find_layout
from dragonbee.storage.home import Home


def dealer(args: Namespace) -> Callable[[int], str]:
    layout = find_layout(Home.find(), args.layout, complain)
    return lambda number: str(dealt_board(layout, number))
