"""`dragonbee share`: prints a finished game's result and its code."""

import argparse
import json

from dragonbee.errors import DragonbeeError, blaming
from dragonbee.session.sharing import Played, can_race, share_of
from dragonbee.storage.home import Home
from dragonbee.storage.savefile import SavedGame
from dragonbee.storage.saves import SaveStore
from dragonbee.storage.settings import SettingsStore


def run(args: argparse.Namespace) -> int:
    home = Home.find()
    saves = SaveStore(home, repairs=False)
    saved = saves.find(args.save) if args.save else _latest_finished(saves)
    with blaming(saved.path):
        share = share_of(Played(saved.game, saved.seconds, SettingsStore(home).settings.name))
    if args.json:
        print(json.dumps({**share._asdict(), "file": str(saved.path)}))
    else:
        print(share.text if share.code else f"{share.text}\nThe file to send is {saved.path}")
    return 0


def _latest_finished(saves: SaveStore) -> SavedGame:
    for saved in map(saves.look_at, saves.names()):
        if isinstance(saved, SavedGame) and saved.game.finished and can_race(saved.game):
            return saved
    raise DragonbeeError("there is no finished solo game to share", saves.folder)
