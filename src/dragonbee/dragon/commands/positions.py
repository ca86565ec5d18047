"""`dragonbee deal dragon` and `dragonbee solve dragon`."""

from argparse import Namespace
from collections.abc import Callable

from dragonbee.commands.grammar import Answerer, Stop
from dragonbee.commands.output import complain
from dragonbee.dragon.board import Board
from dragonbee.dragon.dealing import dealt_board
from dragonbee.dragon.fair.deals import fair_deal
from dragonbee.dragon.layouts.finding import find_layout
from dragonbee.dragon.solver.solve import solve
from dragonbee.storage.home import Home


def dealer(args: Namespace) -> Callable[[int], str]:
    layout = find_layout(Home.find(), args.layout, complain)
    return lambda number: str(fair_deal(layout, number).board if args.fair else dealt_board(layout, number))


def answerer(args: Namespace) -> Answerer:
    layout = find_layout(Home.find(), args.layout, complain)

    def answer(position: str, stop: Stop) -> tuple[dict[str, object], str]:
        verdict, moves = solve(Board.parse(layout, position), stop=stop)
        words = " ".join([verdict, *(f"{first}-{second}" for first, second in moves)])
        return {"verdict": verdict, "moves": moves} if verdict == "solvable" else {"verdict": verdict}, words

    return answer
