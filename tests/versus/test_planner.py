import pickle
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dragonbee.moped.dealing import Due, deal, recoloured
from dragonbee.moped.field import COLOURS, LEVELS, Field, parse_position
from dragonbee.moped.planner.ceiling import ceiling
from dragonbee.moped.planner.plan import QUICK, any_finish, plan
from dragonbee.moped.rules import fire, score

BOARDS = [
    (int(top), parse_position(position))
    for line in (Path(__file__).parents[1] / "data" / "moped-boards.txt").read_text().splitlines()
    for top, position in [line.split(maxsplit=1)]
]


def field_of(*rows, rest="", **state):
    return Field(1, (*rows, *[rest] * (16 - len(rows))), **state)


def played(field, fires, strict=False):
    for row in fires:
        assert not field.finished, "the level ends before the plan does"
        field = fire(field, row, strict)
        assert isinstance(field, Field), field
    return field


def assert_honest(found, field, strict=False):
    end = played(field, found.fires, strict)
    assert end.finished
    assert (found.score, found.wasted) == (score(end), end.wasted)
    assert found.score <= found.ceiling == ceiling(field)


def test_the_ceiling_agrees_with_every_recorded_board():
    assert [ceiling(field) for _, field in BOARDS] == [top for top, _ in BOARDS]


def test_the_ceiling_counts_the_carried_shape_and_the_waste_so_far():
    assert ceiling(field_of("YYY")) == 3 + 3 * 4
    assert ceiling(field_of("YYY", carried="Y", origin=0, wasted=2)) == 4 + 4 + 17 - 8


def test_every_recorded_board_is_played_to_its_ceiling():
    for top, field in BOARDS:
        found = plan(field, width=QUICK)
        assert_honest(found, field)
        assert found.score == top


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("strict", [False, True])
def test_fresh_deals_are_played_to_their_ceiling(level, strict):
    for number in range(1, 5):
        field = deal(level, number)
        found = plan(field, strict, QUICK)
        assert_honest(found, field, strict)
        assert found.score == found.ceiling


def test_a_wider_beam_saves_presses():
    fields = [field for _, field in BOARDS[::20]]
    assert sum(len(plan(field).fires) for field in fields) < sum(
        len(plan(field, width=QUICK).fires) for field in fields
    )


@st.composite
def odd_fields(draw):
    """Few colours, little room or plenty, and perhaps a shape in the Moper."""
    colours = draw(st.sampled_from(["Y", "YB", "YYYYYB", "YBP", COLOURS]))
    shortest = draw(st.sampled_from([0, 3, 4]))
    rows = st.lists(st.sampled_from(colours), min_size=shortest, max_size=4).map("".join)
    field = Field(draw(st.sampled_from(LEVELS)), tuple(draw(rows) for _ in range(16)))
    for row in draw(st.lists(st.integers(0, 15), max_size=3)):
        after = fire(field, row)
        field = after if isinstance(after, Field) else field
    return field


@given(odd_fields(), st.booleans())
def test_any_position_gets_a_valid_finish_even_when_stopped_at_once(field, strict):
    found = plan(field, strict, stop=lambda: True)
    if found is None:
        assert field.shapes >= 61
    else:
        assert_honest(found, field, strict)


@pytest.mark.parametrize("strict", [False, True])
def test_the_last_resort_finishes_crowded_boards(strict):
    for _, field in BOARDS[-5:]:
        assert played(field, any_finish(field, strict), strict).finished


@pytest.mark.parametrize("polls", [1, 7, 90, 250])
def test_stopping_part_way_is_obeyed_and_still_gives_a_finish(polls):
    field, asked = BOARDS[-1][1], count(1)
    assert_honest(plan(field, width=256, stop=lambda: next(asked) >= polls), field)
    assert next(asked) < polls + 10


def test_a_full_field_wastes_to_make_room():
    field = field_of(*["YBPG", "RYBP", "GRYB", "PGRY"] * 4)
    found = plan(field, width=QUICK)
    assert_honest(found, field)
    assert found.wasted >= 2


@pytest.mark.parametrize("first", ["RYYY", "RYY"])
@pytest.mark.parametrize("strict", [False, True])
def test_a_shape_that_cannot_be_dug_out_has_no_finish(first, strict):
    assert plan(field_of(first, rest="YYYY"), strict) is None


def test_a_shape_is_destroyed_on_the_row_it_came_from_if_nothing_else_will_do():
    assert plan(field_of("RY", rest="YYYY")).fires == (0, 0)


def test_a_finished_field_needs_no_press():
    found = plan(field_of("YY", "YY"))
    assert (found.fires, found.score) == ((), 12)


def test_it_gathers_full_rows_before_the_press_that_ends_the_level():
    found = plan(field_of("YY", "YY", "BR"))
    assert found.score == found.ceiling == 6 + 3 * 4 + 17


def test_the_strict_rule_keeps_a_carried_shape_out_of_its_arm():
    field = field_of("YYY", carried="Y", origin=0)
    assert plan(field).fires == (0,)
    assert_honest(plan(field, True, QUICK), field, True)


@pytest.mark.parametrize("level", LEVELS)
def test_following_hints_converges_through_colour_changes(level):
    field, advice, fresh_plans = deal(level, 11), None, 0
    for shot in count(1):
        earlier, advice = advice, advice and advice.rest(field)
        if advice:
            assert len(advice.fires) < len(earlier.fires)
        else:
            advice, fresh_plans = plan(field, width=QUICK), fresh_plans + 1
        field = fire(field, advice.fires[0])
        if field.finished:
            break
        if shot in (10, 31):
            change = Due(0, shot).strike(field)
            field = recoloured(field, change.place, change.colour)
    assert fresh_plans == 3
    assert score(field) == advice.score


def test_plans_cross_to_the_search_process_and_are_repeatable():
    found = pickle.loads(pickle.dumps(plan))(deal(2, 5), False, QUICK)
    assert pickle.loads(pickle.dumps(found)) == plan(deal(2, 5), False, QUICK)
