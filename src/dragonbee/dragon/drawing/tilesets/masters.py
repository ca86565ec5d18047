"""A player's set is drawn once, large, in a confined process. The game sees only the pixels."""

import json
import marshal
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from dragonbee.dragon.drawing.tilesets import cache
from dragonbee.dragon.drawing.tilesets.sources import UnusableError, read_source
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.storage.files import OutOfReachError

OURS = "Dragonbee"
_WORKER = "dragonbee.dragon.drawing.tilesets.worker"


class Master(NamedTuple):
    program: str
    """Whose form the set has."""
    title: str = ""
    own_ground: bool = True
    sizes: Sequence[tuple[int, int]] = ()
    """Of each face, and then of the ground if that is drawn apart."""
    packed: bytes = b""
    """Their RGBA pixels, one picture after another, through zlib."""


def master_of(path: Path, inks: Mapping[str, str] | None = None, afresh: bool = False) -> Master:
    """Raises if the set cannot be used. A refusal is remembered too, as it may be slow to come."""
    with blaming(path):
        request = marshal.dumps((read_source(path), dict(inks or {})), 2)
        answer = _drawn(request) if afresh else _remembered(request)
        head, _, packed = answer.partition(b"\n")
        facts = json.loads(head)
        if isinstance(facts, str):
            raise DragonbeeError(facts)
        if isinstance(facts, dict):
            raise UnusableError(**facts)
    return Master(*facts)._replace(packed=packed)


def refusal(error: DragonbeeError) -> bytes:
    return json.dumps(error.parts if isinstance(error, UnusableError) else error.cause).encode()


@lru_cache(maxsize=2)
def _remembered(request: bytes) -> bytes:
    return cache.recall(cache.key(request)) or _drawn(request)


def _drawn(request: bytes) -> bytes:
    # A start that finds the set in the cache is spared the libraries for processes.
    from dragonbee.dragon.drawing.tilesets import confinement

    try:
        answer = confinement.run(_WORKER, request)
    except OutOfReachError as error:
        # The machine may be at fault, so the next start tries again.
        return refusal(error)
    except DragonbeeError as error:
        answer = refusal(error)
    cache.keep(cache.key(request), answer)
    return answer
