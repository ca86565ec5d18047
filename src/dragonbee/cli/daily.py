"""`dragonbee daily`: today's deals and the streaks."""

import argparse
import json

from dragonbee.catalogue import spec_of
from dragonbee.cli.complaints import complain
from dragonbee.errors import DragonbeeError
from dragonbee.play.numbers import daily_deal
from dragonbee.storage.days import Day, Days, daily_kinds, streak, today
from dragonbee.storage.home import Home


def run(args: argparse.Namespace) -> int:
    notices: list[str] = []
    diary, now = Days(Home.find(), notices).file.peek(), today()
    facts: dict[str, object] = {"date": now.isoformat()}
    lines = [f"{now}: deal {daily_deal(now)}"]
    for kind in daily_kinds():
        day, days = diary.get((kind, now), Day()), streak(diary, kind, now)
        facts[kind] = {"deal": daily_deal(now), "won": day.won, "streak": days}
        lines.append(f"{spec_of(kind).title}: {day.words}, streak {days}")
    print(json.dumps(facts) if args.json else "\n".join(lines))
    complain(*map(DragonbeeError, notices))
    return 0
