"""Fair deals: that they are fair, keep their boards, and say so where a shape has none."""

import hashlib
import json
import statistics
import sys

import pytest
from hypothesis import given

from dragonbee.dragon.built_in_shapes import BUILT_IN_SHAPES
from dragonbee.dragon.fair.deals import fair_deal, fair_deal_of_grade, fair_grades
from dragonbee.dragon.fair.sweeps import is_seen, moves_of, safe_path, sweep_along
from dragonbee.dragon.game import GRADES, Deal, DragonGame
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.layouts.library import built_in_entries
from dragonbee.dragon.screens.strategy import SWEEPS
from dragonbee.dragon.solver.random_play import random_share
from dragonbee.dragon.solver.structure import kinds_of, structure_of
from dragonbee.dragon.tiles import faces_for
from dragonbee.errors import DragonbeeError
from tests.support.commands import call
from tests.support.dragon import board_of, boards
from tests.support.shared import shared

LAYOUTS = [entry.playable() for entry in built_in_entries()]
TWO_STACKS = Layout.of("stacks", [(x, 0, z) for x in (0, 4) for z in range(2)])
LOOSE = Layout.of("loose", [(4 * x, 0, 0) for x in range(8)])


def depth_of(board):
    return max(len(sweep.kinds) for sweep in safe_path(board))


def referee_for(layout, monkeypatch):
    monkeypatch.syspath_prepend(shared("tools/fair_referee.py").parent)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    from fair_referee import Referee

    return Referee([tuple(slot) for slot in layout.slots])


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout.name)
def test_every_built_in_layout_has_each_grade_at_its_depth(layout):
    assert layout.shape[:16] in BUILT_IN_SHAPES
    for number, grade in enumerate(GRADES, 1):
        deal = fair_deal(layout, number)
        assert (deal.fair, deal.grade, depth_of(deal.board)) == (True, grade, number)
        assert sorted(deal.board.faces) == sorted(faces_for(len(layout.slots)))
        assert DragonGame.replay(deal, moves_of(safe_path(deal.board))).finished


def test_a_number_names_its_board_for_good():
    dealt = [fair_deal(layout, number) for layout in LAYOUTS for number in (1, 2, 3)]
    dealt += [fair_deal(DRAGON, number) for number in (1000, 20270101, 999_999_999)]
    assert (
        hashlib.sha256(str([str(each.board) for each in dealt]).encode()).hexdigest()[:16]
        == "a9d022aaea23ba2d"
    )


def test_the_referee_agrees_on_the_depth_of_deals(monkeypatch):
    for layout in LAYOUTS:
        referee = referee_for(layout, monkeypatch)
        assert [max(referee.sweep_sizes(fair_deal(layout, n).board.faces)) for n in (1, 2, 3)] == [1, 2, 3]


@given(boards(most=16))
def test_every_sweep_of_a_safe_path_is_seen_legal_and_whole(board):
    for sweep in safe_path(board) or ():
        assert all(is_seen(board.layout, board.present, tile) for tile in sweep.tiles)
        assert sweep_along(board, sweep.moves).tiles == sweep.tiles
        board = DragonGame.replay(Deal(board, 1), sweep.moves).board
    assert not board.present or safe_path(board) is None


@pytest.mark.parametrize(("cover", "seen"), [((0, 0, 1), False), ((1, 0, 1), True), ((1, 1, 1), True)])
def test_a_tile_is_seen_while_half_of_it_shows(cover, seen):
    board = board_of({(0, 0, 0): "b1", cover: "b1", (8, 0, 0): "b1", (12, 0, 0): "b1"})
    assert (is_seen(board.layout, board.present, 0), safe_path(board) is not None) == (seen, seen)


def test_careless_play_seldom_wins_a_normal_or_hard_deal():
    deals = [fair_deal(DRAGON, number) for number in range(1, 19)]
    structure = structure_of(DRAGON, deals[0].board.present)
    for grade in GRADES[1:]:
        wins = [random_share(structure, kinds_of(deal.board.faces)) for deal in deals if deal.grade == grade]
        assert statistics.median(wins) < 0.15


@pytest.mark.parametrize(("grade", "number"), [("easy", 7), ("normal", 5), ("hard", 6)])
def test_a_grade_picks_the_next_number_that_has_it(grade, number):
    assert fair_deal_of_grade(DRAGON, grade, 5) == fair_deal(DRAGON, number)


def test_a_shape_says_which_fair_deals_it_has():
    assert (fair_grades(TWO_STACKS), fair_grades(LOOSE)) == ([], ["easy"])
    assert fair_deal(LOOSE, 3).grade == "easy"
    with pytest.raises(DragonbeeError, match="stacks layout has no fair deal 1; it has shuffled deals"):
        fair_deal(TWO_STACKS, 1)
    with pytest.raises(DragonbeeError, match="loose layout has no hard fair deals; it has easy ones"):
        fair_deal_of_grade(LOOSE, "hard", 1)


def test_the_pictures_that_teach_sweeps_show_them():
    for tip, depth in zip(SWEEPS, (1, 1, 2), strict=True):
        first = safe_path(tip.board)[0]
        assert (len(first.kinds), set(first.moves[0]) <= set(tip.lit) <= set(first.tiles)) == (depth, True)


def test_the_commands_print_play_and_show_a_fair_deal():
    printed = call("deal", "dragon", "--fair", "--deal", 5, "--count", 2).stdout.splitlines()
    assert printed == [str(fair_deal(DRAGON, number).board) for number in (5, 6)]
    first = safe_path(fair_deal(DRAGON, 5).board)[0].moves[0]
    assert (
        "fair 5"
        in call("dragon", "--fair", "--deal", 5, "--plain", stdin="take {} {}\n".format(*first)).stdout
    )
    shown = json.loads(call("show", "--json").stdout)
    assert (shown["fair"], shown["deal"], shown["tiles"]) == (True, 5, 142)
    assert shown["slots"] == [list(slot) for slot in DRAGON.slots]
