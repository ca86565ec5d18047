"""The file of a player's stars, in the games that have stages."""

from functools import partial

from dragonbee.core.kind import Kinds
from dragonbee.core.record import Record
from dragonbee.core.stars import MAX_STARS
from dragonbee.errors import DragonbeeError
from dragonbee.storage.document import document_text, game_of, refuse_if_all_bad, sparing
from dragonbee.storage.home import Home
from dragonbee.storage.shared_file import SharedFile

_MAX_STAGE = 9999
"""A newer release may have more stages, and its stars are kept."""

Stars = dict[tuple[str, int], int]
"""By the kind of game and the stage."""


def stars_file(home: Home, kinds: Kinds, notices: list[str]) -> SharedFile[Stars]:
    path = home.saves.with_name("stars.toml")
    return SharedFile(path, partial(_parse, kinds), _text, notices, path.name)


def with_best(old: Stars, new: Stars) -> Stars:
    return old | {key: max(stars, old.get(key, 0)) for key, stars in new.items() if stars}


def _parse(kinds: Kinds, record: Record, faults: list[DragonbeeError]) -> Stars:
    stars: Stars = {}
    for item in record.tables("stage"):
        with sparing(faults):
            key = game_of(item, kinds), item.integer("number", 1, _MAX_STAGE)
            stars = with_best(stars, {key: item.integer("stars", 0, MAX_STARS)})
    refuse_if_all_bad(faults, stars)
    return stars


def _text(stars: Stars) -> str:
    stages = [{"game": kind, "number": stage, "stars": won} for (kind, stage), won in sorted(stars.items())]
    return document_text("Dragonbee's stars.", {"stage": stages} if stages else {})
