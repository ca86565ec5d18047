"""`dragonbee deal`: prints numbered deals, a position a line."""

import argparse
from pkgutil import resolve_name

from dragonbee.commands.grammar import stray_flag
from dragonbee.commands.output import misused
from dragonbee.core.deal_numbers import MAX_DEAL


def run(args: argparse.Namespace) -> int:
    if complaint := stray_flag(args):
        return misused("deal", complaint)
    numbers = range(args.deal, args.deal + args.count)
    if numbers[-1] > MAX_DEAL:
        return misused("deal", f"--count {args.count} runs past the last deal number, {MAX_DEAL}")
    position = resolve_name(args.tools[args.game].make)(args)
    for number in numbers:
        print(position(number), flush=True)
    return 0
