"""`dragonbee race`: finds the friend's game before the screen opens."""

from argparse import Namespace
from functools import partial

from dragonbee.session.finding import find_played
from dragonbee.storage.home import Home
from dragonbee.ui.app import Start
from dragonbee.ui.friends.routes import race


def first_page(args: Namespace, home: Home) -> Start:
    return partial(race, played=find_played(" ".join(args.code), home))
