"""`dragonbee daily`: today's deals and the streaks."""

import argparse
import json

from dragonbee.catalogue import spec_of
from dragonbee.commands.output import complain
from dragonbee.core.deal_numbers import daily_deal
from dragonbee.errors import DragonbeeError
from dragonbee.session.results import Scores
from dragonbee.storage.days import Day, best_streak, daily_kinds, streak, today
from dragonbee.storage.home import Home


def run(args: argparse.Namespace) -> int:
    scores = Scores(Home.find())
    diary, now = scores.peek_days(), today()
    facts: dict[str, object] = {"date": now.isoformat()}
    lines = [f"{now}: deal {daily_deal(now)}"]
    for kind in daily_kinds():
        day, days, best = diary.get((kind, now), Day()), streak(diary, kind, now), best_streak(diary, kind)
        result = {"seconds": day.best and day.best.seconds, "score": day.best and day.best.score}
        facts[kind] = {"deal": daily_deal(now), "won": day.won, "streak": days, "best_streak": best, **result}
        lines.append(f"{spec_of(kind).title}: {day.words}. Streak {days}, best {best}")
    print(json.dumps(facts) if args.json else "\n".join(lines))
    complain(*map(DragonbeeError, scores.take_notices()))
    return 0
