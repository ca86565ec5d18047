from itertools import pairwise

import pytest

from dragonbee.moped.dealing import Change
from dragonbee.moped.game import Fire
from dragonbee.moped.moper import DIRECTIONS
from dragonbee.moped.planner.plan import plan
from dragonbee.moped.versus.computer import Computer
from dragonbee.moped.versus.match import STRENGTHS, Match
from tests.support.duel import duel, result, wins
from tests.support.matches import match_on


@pytest.mark.parametrize("strict", [False, True])
def test_it_presses_one_key_at_a_time_at_a_human_pace(strict):
    start = Match.begin(2, 3, strict=strict)
    moments = [start, *duel(start, "hard", "easy")]
    key_times = []
    for before, after in pairwise(match.games[0] for match in moments):
        shots = after.shots - before.shots
        if after.moper != before.moper:
            assert after.moper in [before.moper.steered(direction) for direction in DIRECTIONS]
            assert shots == 0
        if shots or after.moper != before.moper:
            key_times.append(after.seconds)
    assert moments[-1].games[0].finished
    assert min(later - earlier for earlier, later in pairwise(key_times)) >= 0.18
    assert len(key_times) / key_times[-1] < 3


def test_it_waits_for_a_plan_that_fits_its_field():
    match = match_on("BR", "GY")
    computer = Computer(1, STRENGTHS["hard"])
    assert computer.needs_plan(match)
    assert computer.played(match.advanced(9)) == (computer, match.advanced(9))
    field = match.games[1].field
    computer = computer.given(field, plan(field), 0)
    assert computer.played(match)[1] == match
    assert computer.played(match.advanced(1))[1] != match.advanced(1)
    changed = match.advanced(70)
    assert computer.needs_plan(changed)
    assert computer.played(changed)[1] == changed


def test_with_no_finish_it_waits_for_a_colour_change():
    match = match_on("RYYY", *["YYYY"] * 15)
    computer = Computer(1, STRENGTHS["hard"]).given(match.games[1].field, None, 0)
    assert not computer.needs_plan(match)
    assert computer.played(match.advanced(9))[1] == match.advanced(9)
    assert computer.needs_plan(match.advanced(70))


def test_it_finishes_through_changes_and_conversions():
    end = result(5, 2, "easy", "easy")
    finisher = next(game for game in end.games if game.finished)
    assert sum(isinstance(event, Change) for event in finisher.log) > 15
    assert isinstance(finisher.log[-1], Fire)


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(STRENGTHS)))
def test_each_strength_beats_the_one_below(weaker, stronger):
    assert wins(stronger, weaker, 1) == 1
