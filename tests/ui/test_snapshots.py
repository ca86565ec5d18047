"""Each screen at 80x24, as a picture in __snapshots__ that a browser or a diff viewer shows."""

import time
from datetime import UTC, datetime
from itertools import count
from types import SimpleNamespace

import pytest

from tests.support.app import playing
from tests.support.screens import SCREENS, stock
from tests.support.svg import SvgSnapshot, svg_of


@pytest.fixture(autouse=True)
def stopped_clocks_and_plain_ids(monkeypatch):
    noon = datetime(2026, 3, 1, 12, tzinfo=UTC)
    monkeypatch.setattr("dragonbee.storage.autosave.now", lambda: noon)
    monkeypatch.setattr("dragonbee.storage.saves.now", lambda: noon)
    monkeypatch.setattr("dragonbee.ui.daily.model.today", noon.date)
    ids = (f"{number:012x}" for number in count(1))
    for module in ("autosave", "saves"):
        monkeypatch.setattr(f"dragonbee.storage.{module}.new_id", lambda: next(ids))
    monkeypatch.setattr("dragonbee.ui.app.time", SimpleNamespace(monotonic=lambda: 0.0))
    with monkeypatch.context() as zone:
        zone.setenv("TZ", "UTC")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize("name", SCREENS)
async def test_screen(name, home, snapshot):
    stock(home, records=name in ("hiscores", "saves"))
    start, keys = SCREENS[name]
    async with playing(*start) as game:
        await game.press(*keys)
        assert svg_of(game.strips) == snapshot.use_extension(SvgSnapshot)
