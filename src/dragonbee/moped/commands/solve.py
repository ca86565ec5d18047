"""`dragonbee solve moped`."""

from argparse import Namespace

from dragonbee.commands.grammar import Answerer, Stop
from dragonbee.moped.field import parse_position
from dragonbee.moped.planner.ceiling import ceiling
from dragonbee.moped.planner.plan import THOROUGH, plan


def answerer(_: Namespace) -> Answerer:
    return _answer


def _answer(position: str, stop: Stop) -> tuple[dict[str, object], str]:
    field = parse_position(position)
    found = plan(field, False, THOROUGH, stop=stop)
    if found is None:
        return {"fires": None, "score": None, "wasted": None, "ceiling": ceiling(field)}, "no finish"
    fires = " ".join(map(str, found.fires)) or "none"
    words = f"score {found.score}, ceiling {found.ceiling}, wasted {found.wasted}, fires {fires}"
    return {name: getattr(found, name) for name in ("fires", "score", "wasted", "ceiling")}, words
