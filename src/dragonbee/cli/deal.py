"""`dragonbee deal`: prints numbered deals, a position a line."""

import argparse
from collections.abc import Callable

from dragonbee.cli.complaints import misused
from dragonbee.play.numbers import MAX_DEAL


def run(args: argparse.Namespace) -> int:
    if args.game == "dragon" and args.level is not None:
        return misused("deal", "--level is for Moped; Dragon takes --layout")
    if args.game == "moped" and args.layout is not None:
        return misused("deal", "--layout is for Dragon; Moped takes --level")
    numbers = range(args.deal, args.deal + args.count)
    if numbers[-1] > MAX_DEAL:
        return misused("deal", f"--count {args.count} runs past the last deal number, {MAX_DEAL}")
    position = _dragon(args.layout) if args.game == "dragon" else _moped(args.level or 1)
    for number in numbers:
        print(position(number), flush=True)
    return 0


def _dragon(name_or_file: str | None) -> Callable[[int], str]:
    from dragonbee.dragon.dealing import dealt_board
    from dragonbee.dragon.library.finding import find_layout
    from dragonbee.storage.home import Home

    layout = find_layout(Home.find(), name_or_file)
    return lambda number: str(dealt_board(layout, number))


def _moped(level: int) -> Callable[[int], str]:
    from dragonbee.moped.dealing import deal

    return lambda number: deal(level, number).position
