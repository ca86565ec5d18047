"""`MONKEY_EVENTS=100000 scripts/test -m slow tests/ui/test_monkey.py` is the long run."""

import os

import pytest

from tests.support.monkey import run_monkey

SEEDS = range(1, 11)
OUTLETS = ("", "kitty", "", "sixel")


async def test_a_short_monkey_run():
    assert len(await run_monkey(0, 300)) >= 4


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
async def test_a_longer_monkey_run(seed):
    events = int(os.environ.get("MONKEY_EVENTS", "4000")) // len(SEEDS)
    seen = await run_monkey(seed, events, OUTLETS[seed % len(OUTLETS)])
    print(dict(seen))
    assert len(seen) >= 4
