"""`dragonbee deal moped`."""

from argparse import Namespace
from collections.abc import Callable

from dragonbee.moped.dealing import deal


def dealer(args: Namespace) -> Callable[[int], str]:
    return lambda number: deal(args.level or 1, number).position
