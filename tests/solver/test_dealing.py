import hashlib
import json
from collections import Counter
from functools import cache

import pytest

from dragonbee.core.deal_numbers import MAX_DEAL
from dragonbee.core.rng import Rng
from dragonbee.dragon import dealing
from dragonbee.dragon.board import Board
from dragonbee.dragon.dealing import (
    check_clearable,
    deal,
    deal_of_grade,
    dealt_board,
    grades_of,
    unchecked_deal,
)
from dragonbee.dragon.game import GRADES
from dragonbee.dragon.layout import DRAGON, MAX_TILES, Layout
from dragonbee.dragon.layouts.files import read_layout_file
from dragonbee.dragon.layouts.library import built_in_entries
from dragonbee.dragon.solver.arranging import arrange
from dragonbee.dragon.solver.random_play import random_share
from dragonbee.dragon.solver.solve import solve
from dragonbee.dragon.solver.structure import kinds_of, structure_of
from dragonbee.dragon.tiles import FACES, FLOWERS, KIND_OF, SEASONS, faces_for
from dragonbee.errors import DragonbeeError
from tests.support.positions import block, can_be_won, heap, random_game, wins
from tests.support.shared import shared

# Players have these numbers in their hiscores. If this table fails, mend the code and never the table.
# The long rows and the towers are built, not shuffled.
PINNED = {
    "dragon": (DRAGON, "27dcaed83b8c9541", "6a44fe86cef06830", "nennnnnnnnnhhennhhehhnhnnnnnheennnnennnnnh"),
    "pair": (block(2, 1, 1), "e24f752ba8102ef4", "e24f752ba8102ef4", "eeeee"),
    "small": (block(3, 3, 2), "ae6b160e2d3007da", "e6900dfa64f2a233", "eeeee"),
    "rows": (block(24, 6, 1), "9cda12b9aba067d3", "41e0773f28c5d5ff", "hhhnn"),
    "towers": (block(2, 2, 16), "98720c39bbc4f704", "028da5bf828fe946", "hehhe"),
    "wide": (block(10, 5, 3), "3a87ca0655e19ebd", "d1633a44088f0e8f", "nehnn"),
    "largest": (block(12, 12, 4), "76c9b11ed7061336", "3c68be6c018c8114", "nnenn"),
}

dealt = cache(deal)


def digest(deals):
    return hashlib.sha256("\n".join(str(one.board) for one in deals).encode()).hexdigest()[:16]


def share_by_the_rules(board, games, rng):
    return sum(random_game(rng, board)[-1].count == 0 for _ in range(games)) / games


@pytest.mark.parametrize("name", PINNED)
def test_numbers_name_the_same_boards_for_good(name):
    layout, checked, unchecked, grades = PINNED[name]
    numbers = [*range(1, len(grades) - 1), 20261225, MAX_DEAL]
    deals = [dealt(layout, number) for number in numbers]
    assert digest(deals) == checked
    assert "".join(one.grade[0] for one in deals) == grades
    assert digest(unchecked_deal(layout, number) for number in numbers) == unchecked


def test_the_last_resort_of_building_is_pinned_too():
    """Random orders nearly always strand this tower, so the order comes from the search."""
    layout = Layout.of("tower", [(0, 0, z) for z in range(16)] + [(4 + 4 * x, 0, 0) for x in range(16)])
    board = dealt_board(layout, 1)
    assert wins(board, solve(board).moves)
    assert digest([deal(layout, 1)]) == "064eccf39fbfdea0"


def test_the_standard_set():
    assert Counter(faces_for(144)) == {face: 1 if face in FLOWERS + SEASONS else 4 for face in FACES}


def test_every_count_is_whole_fours_and_at_most_one_pair_spread_evenly():
    for count in range(2, MAX_TILES + 1, 2):
        sizes = Counter(KIND_OF[face] for face in faces_for(count)).values()
        assert sum(sizes) == count
        assert [size % 4 for size in sizes if size % 4] == ([2] if count % 4 else [])
        assert max(sizes) - min(sizes) <= 4
        assert len(sizes) == min(36, (count + 2) // 4)


def test_deals_can_be_won_and_differ():
    boards = [dealt(DRAGON, number).board for number in range(1, 41)]
    assert len(set(boards)) == 40
    for board in boards:
        assert sorted(board.faces) == sorted(faces_for(144))
        assert wins(board, solve(board).moves)


@pytest.mark.slow
def test_random_play_wins_few_numbered_deals():
    rng = Rng("random play")
    shares = [share_by_the_rules(dealt_board(DRAGON, number), 10, rng) for number in range(1, 201)]
    assert sum(shares) / 200 < 0.15


@pytest.mark.parametrize("games", [16, pytest.param(300, marks=pytest.mark.slow)])
def test_the_swarm_tells_how_often_random_play_wins(games):
    rng = Rng("swarm")
    for grade in GRADES:
        boards = [one.board for number in range(1, 41) if (one := dealt(DRAGON, number)).grade == grade][:5]
        guessed = sum(random_share(structure_of(DRAGON, b.present), kinds_of(b.faces)) for b in boards) / 5
        measured = sum(share_by_the_rules(board, games, rng) for board in boards) / 5
        assert guessed == pytest.approx(measured, abs=0.6 / games**0.5)


@pytest.mark.parametrize("grade", GRADES)
def test_a_difficulty_picks_a_number_that_names_the_board(grade):
    found = deal_of_grade(DRAGON, grade, 1000)
    assert found.grade == grade
    assert found == deal(DRAGON, found.number)


def test_the_search_for_a_grade_wraps_round():
    assert deal_of_grade(DRAGON, "easy", MAX_DEAL).number == 2


def test_a_grade_that_the_layout_does_not_give_is_refused():
    assert grades_of(block(2, 1, 1)) == ["easy"]
    with pytest.raises(DragonbeeError, match="gives no hard deals, only easy ones"):
        deal_of_grade(block(2, 1, 1), "hard", 7)


@pytest.mark.slow
@pytest.mark.parametrize("entry", built_in_entries(), ids=lambda entry: entry.name)
def test_the_grades_of_a_built_in_layout_are_its_samples_and_each_is_dealt(entry, monkeypatch):
    layout = entry.playable()
    listed = grades_of(layout)
    assert [deal_of_grade(layout, grade, 5000).grade for grade in listed] == listed
    assert layout.shape[:8] in dealing._BUILT_IN_GRADES
    monkeypatch.setattr(dealing, "_BUILT_IN_GRADES", {})
    assert grades_of(layout) == listed


def test_unchecked_deals_are_told_apart_and_may_be_lost():
    deals = [unchecked_deal(block(3, 2, 2), number) for number in range(1, 30)]
    assert {(one.checked, one.grade) for one in deals} == {(False, "")}
    assert {can_be_won(one.board) for one in deals} == {True, False}


@pytest.mark.parametrize("attempt", [check_clearable, deal, unchecked_deal, deal_of_grade])
def test_a_single_stack_is_refused(attempt):
    args = {check_clearable: (), deal_of_grade: ("easy", 1)}.get(attempt, (1,))
    with pytest.raises(DragonbeeError, match=r"no deal can clear the layout: .* one stack"):
        attempt(block(1, 1, 4), *args)


def test_a_wide_heap_on_a_narrow_neck_is_refused_within_the_budget():
    """An odd number of tiles must leave before the neck can, in more orders than could ever be tried."""
    heap_ = [(2 * x - z, 2 * y - z, z) for z in range(7) for x in range(z + 1) for y in range(z + 1)]
    with pytest.raises(DragonbeeError, match="no order was found"):
        check_clearable(Layout.of("top", heap_))


def test_exactly_the_shapes_that_can_be_cleared_are_dealt():
    rng, refused = Rng("shapes"), 0
    for _ in range(100):
        layout = heap(rng, 2 + 2 * rng.below(7))
        one_kind = Board(layout, ("b1",) * len(layout.slots))
        if can_be_won(one_kind):
            assert can_be_won(dealt_board(layout, 1))
        else:
            refused += 1
            with pytest.raises(DragonbeeError):
                check_clearable(layout)
    assert 10 < refused < 90


@pytest.mark.parametrize("name", PINNED)
def test_an_arrangement_comes_with_its_win(name):
    layout = PINNED[name][0]
    faces = faces_for(len(layout.slots))
    found = arrange(structure_of(layout, Board(layout, faces).present), faces, Rng(name))
    assert sorted(found.faces) == sorted(faces)
    assert wins(Board(layout, found.faces), found.line)


@pytest.mark.slow
def test_other_programs_layouts_are_dealt_and_solved():
    folder = shared("data/layouts")
    found = [
        one for name in json.loads((folder / "expected.json").read_text()) for one in read(folder / name)
    ]
    assert len(found) == 165
    for layout in found:
        board = dealt_board(layout, 1)
        assert wins(board, solve(board).moves), layout.name


def read(path):
    try:
        return [one.layout for one in read_layout_file(path) if not isinstance(one, DragonbeeError)]
    except DragonbeeError:
        return []
