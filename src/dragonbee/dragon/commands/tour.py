"""`dragonbee tour`: the stages, and the player's stars."""

import argparse
import json

from dragonbee.commands.output import columns, complain
from dragonbee.dragon.tour.game import TourGame
from dragonbee.dragon.tour.stages import stages
from dragonbee.dragon.tour.wording import lesson_of
from dragonbee.errors import DragonbeeError
from dragonbee.session.scores import Scores
from dragonbee.storage.home import Home


def run(args: argparse.Namespace) -> int:
    scores = Scores(Home.find(), args.kinds)
    progress = scores.peek_progress(TourGame.kind)
    facts = [
        {
            "stage": stage.number,
            "layout": stage.layout_name,
            "tiles": len(stage.layout.slots),
            "puzzle": stage.puzzle,
            "stars": progress.stars_of(stage.number),
        }
        for stage in stages()
    ]
    if args.json:
        print(json.dumps(facts))
    else:
        rows = [
            (*(str(each[key]) for key in ("stage", "layout", "tiles", "stars")), lesson_of(stage).title)
            for stage, each in zip(stages(), facts, strict=True)
        ]
        print(columns([("Stage", "Layout", "Tiles", "Stars", "About"), *rows], right=(0, 2, 3)))
        print(f"{progress.words}. 'dragonbee dragon --tour' plays stage {progress.next_stage}.")
    complain(*map(DragonbeeError, scores.take_notices()))
    return 0
