import pytest

from dragonbee.errors import DragonbeeError
from dragonbee.moped.field import Field, parse_position
from dragonbee.moped.moper import DIRECTIONS, Moper
from dragonbee.moped.rules import Refusal, Shot, fire, score, score_lines, shot_at

MANUAL = "YYYY BBB B PPP  - GGG YYYY PPPP  - B GGGG RRR  GGGG RR RRRR -"


def holding(load: str | None, row: str, origin: int = 1) -> Field:
    return Field(1, (row, *[""] * 15), load, origin if load else None)


def test_the_manuals_example_scores_194_and_186():
    field = parse_position(f"1 {MANUAL}")
    assert field.finished
    assert [line.points for line in score_lines(field, 59.9)] == [40, 52, 102, 0, 0]
    assert score(field, 59.9) == 194
    assert score(field._replace(level=3, wasted=4), 179) == 186


def test_a_mixed_row_earns_only_its_shapes_and_a_score_may_be_negative():
    assert score(holding("R", "YYYB")) == 4
    assert score(holding(None, "")._replace(wasted=2), 60) == -10


@pytest.mark.parametrize(
    ("load", "row", "shot", "after", "carried", "wasted"),
    [
        (None, "YB", Shot.TAKE, "Y", "B", 0),
        (None, "YYYY", Shot.TAKE, "YYY", "Y", 0),
        ("R", "", Shot.JOIN, "R", None, 0),
        ("R", "YBR", Shot.JOIN, "YBRR", None, 0),
        ("R", "RRB", Shot.DESTROY, "RR", None, 2),
        ("R", "YYYB", Shot.SWAP, "YYYR", "B", 0),
        ("R", "YYYR", Shot.SWAP, "YYYR", "R", 0),
    ],
)
def test_the_four_shots(load, row, shot, after, carried, wasted):
    assert shot_at(holding(load, row), 0) is shot
    field = fire(holding(load, row), 0)
    assert (field.rows[0], field.carried, field.wasted) == (after, carried, wasted)


def test_an_empty_row_gives_nothing():
    assert fire(holding(None, ""), 0) is Refusal.EMPTY


def test_strict_bars_the_arm_that_the_load_last_left_by_a_swap_too():
    field = fire(parse_position("1 YB - - - RRRG - - - - - - - - - - -"), 0, strict=True)
    assert [fire(field, row, strict=True) for row in range(4)] == [Refusal.SAME_ARM] * 4
    assert shot_at(field, 1) is Shot.JOIN
    field = fire(field, 4, strict=True)
    assert shot_at(field, 5, strict=True) is Refusal.SAME_ARM
    assert shot_at(field, 1, strict=True) is Shot.JOIN


def test_the_level_ends_only_with_the_moper_empty():
    assert not holding("Y", "YY").finished
    assert fire(holding("Y", "YY"), 0).finished


def test_a_direction_turns_and_steps_if_there_is_room():
    assert Moper().aim == 0
    assert Moper().steered("left") == Moper(0, 0, "left")
    assert Moper().steered("right") == Moper(1, 0, "right")
    assert [Moper(1, 2, facing).aim for facing in DIRECTIONS] == [1, 6, 9, 14]


def test_routes_and_clicks_reach_every_row_from_everywhere():
    for start in (Moper(x, y, facing) for x in range(4) for y in range(4) for facing in DIRECTIONS):
        for row in range(16):
            moper, route = start, start.route(row)
            for direction in route:
                moper = moper.steered(direction)
            assert moper.aim == start.sent_to(row).aim == row
            assert len(route) <= 4


def test_a_position_reads_in_any_case_and_spacing():
    assert parse_position(f"\t2  {MANUAL.lower()} \r").position == "2 " + " ".join(MANUAL.split())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "starts with its level"),
        (f"6 {MANUAL}", "from 1 to 5, not '6'"),
        (f"1 {MANUAL} Y", "16 rows after its level, not 17"),
        ("1 YYYYY" + " -" * 15, "row 0, 'YYYYY', has 5 shapes"),
        ("1 - YQ" + " -" * 14, "row 1 has the unknown letter 'Q'"),
    ],
)
def test_a_bad_position_names_its_cause(text, cause):
    with pytest.raises(DragonbeeError, match=cause):
        parse_position(text)
