"""Deal numbers and their colour changes are promised for good: never edit the pinned values."""

from collections import Counter
from hashlib import sha256
from itertools import islice, pairwise

import pytest

from dragonbee.moped.dealing import MEAN_SECONDS, deal, schedule
from dragonbee.moped.field import LEVELS, parse_position
from dragonbee.moped.game import MopedGame
from dragonbee.moped.records import to_record
from tests.support.shared import shared


def test_deal_numbers_never_change():
    assert deal(1, 1).position == "1 BPR - RP YGG RGP RR BGB RYP PRRB PBGB PRRG G RBB GP GRBB RRR"
    last = "5 GBGY YBRY RBRY YPP YBYG PBPP BRG YYR PYYG YYBR YPPY BPYG YGBR GPPB PPB YPRP"
    assert deal(5, 4294967295).position == last
    positions = "\n".join(deal(level, number).position for level in LEVELS for number in range(1, 201))
    assert sha256(positions.encode()).hexdigest()[:16] == "a60705a89fb54e52"


def test_colour_changes_never_change():
    log = to_record(MopedGame.begin(3, 7).fired().advanced(70))["log"]
    assert log == ["0.00 take 0", "18.50 change 15 1 B", "59.30 change 7 3 B"]


@pytest.mark.parametrize(("level", "shapes"), list(zip(LEVELS, (44, 48, 52, 56, 60), strict=True)))
def test_a_deal_has_its_levels_shapes_and_is_not_finished(level, shapes):
    fields = [deal(level, number) for number in range(1, 51)]
    assert {(field.shapes, field.finished) for field in fields} == {(shapes, False)}


@pytest.mark.parametrize(("level", "mean"), list(zip(LEVELS, (45, 35, 25, 18, 12), strict=True)))
def test_changes_come_at_the_levels_pace(level, mean):
    times = [due.seconds for due in islice(schedule(level, 5), 200)]
    assert times[-1] / 200 == pytest.approx(mean, rel=0.01)
    assert min(b - a for a, b in pairwise(times)) >= MEAN_SECONDS[level] / 5 - 0.01
    assert [next(schedule(level, 5, after)).seconds for after in times[:-1]] == times[1:]


def test_rows_are_as_long_as_those_of_the_reference_boards():
    lines = shared("data/moped-boards.txt").read_text().splitlines()
    theirs = Counter(len(row) for line in lines for row in parse_position(line.split(" ", 1)[1]).rows)
    ours = Counter(len(row) for level in LEVELS for n in range(1, 101) for row in deal(level, n).rows)
    for length in range(5):
        assert ours[length] / ours.total() == pytest.approx(theirs[length] / theirs.total(), abs=0.02)
