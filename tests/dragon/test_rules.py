import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dragonbee.dragon.board import Board, Refusal
from dragonbee.dragon.game import Deal, DragonGame
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.tiles import FACES, KIND_OF
from dragonbee.errors import DragonbeeError
from tests.support.dragon import board_of, boards, is_free, legal_pairs, row_of, solved_deal
from tests.support.shared import shared


def test_the_dragon_has_144_tiles_in_five_layers_with_35_free():
    board, _ = solved_deal(1)
    assert (board.count, DRAGON.layers, len(board.free)) == (144, 5, 35)
    assert Counter(map(KIND_OF.get, board.faces)) == dict.fromkeys(set(KIND_OF.values()), 4)
    assert set(board.faces) == set(FACES)


def test_the_dragon_is_the_reference_shape():
    assert [list(slot) for slot in DRAGON.slots] == json.loads(shared("data/dragon-layout.json").read_text())[
        "slots"
    ]


@given(boards(), st.randoms(use_true_random=False))
def test_free_tiles_and_moves_agree_with_a_plain_reading_of_the_rules(board, random):
    while True:
        tiles = range(len(board.faces))
        assert list(board.free) == [tile for tile in tiles if is_free(board, tile)]
        assert list(board.free) == [tile for tile in tiles if board.obstacle(tile) is None]
        legal = legal_pairs(board)
        assert sorted(board.pairs) == sorted(legal)
        assert {(a, b) for a in tiles for b in tiles[a:] if isinstance(board.without(a, b), Board)} == legal
        if not legal:
            break
        board = board.without(*random.choice(board.pairs))


def test_a_tile_under_an_air_gap_is_covered():
    assert board_of({(0, 0, 0): "b1", (1, 1, 3): "b1"}).obstacle(0) is Refusal.COVERED


def test_a_half_offset_neighbour_blocks_a_side():
    board = board_of({(0, 0, 0): "b1", (2, 1, 0): "b2", (4, 2, 0): "b1", (8, 8, 0): "b2"})
    assert board.obstacle(1) is Refusal.HEMMED_IN


@pytest.mark.parametrize(
    ("faces", "match"),
    [("f1 f4", True), ("s2 s3", True), ("f1 s1", False), ("b1 d1", False), ("dr dg", False)],
)
def test_which_faces_match(faces, match):
    assert row_of(faces).matches(0, 1) is match


@given(
    boards(),
    st.lists(st.sampled_from(["take", "take", "backup", "redo", "shuffle"])),
    st.randoms(use_true_random=False),
)
def test_no_sequence_of_steps_changes_the_set_of_faces(board, steps, random):
    game = DragonGame.begin(Deal(board, 1))
    for step in steps:
        if step == "take" and game.board.pairs:
            game = game.take(*random.choice(game.board.pairs))
        elif step == "shuffle":
            left = iter(random.sample([face for face in game.board.faces if face != "--"], game.board.count))
            game = game.shuffled(
                Board(board.layout, tuple(f if f == "--" else next(left) for f in game.board.faces))
            )
        else:
            game = game.backed_up() if step == "backup" else game.redone()
        pairs = [(at, step) for at, step in enumerate(game.log[: game.done]) if isinstance(step, tuple)]
        taken = [game.boards[at].faces[tile] for at, pair in pairs for tile in pair]
        assert sorted([*taken, *(face for face in game.board.faces if face != "--")]) == sorted(board.faces)
        assert DragonGame.replay(game.deal, game.log).boards == game.boards


def test_penalties_and_what_restart_does_to_them():
    board = row_of("b1 b2 b2 b1")
    game = DragonGame.begin(Deal(board, 1)).hinted().shuffled(board).take(0, 3).backed_up().rewound(0)
    assert game.penalty == 30 + 60 + 60
    assert (game.restarted().penalty, game.restarted().log, game.restarted().repeated) == (0, (), True)


@pytest.mark.parametrize(
    "log", [[(0, 1)], [(1, 2)], [(0, 3), (0, 3)], [(0, 9)], [(0, 0)], [row_of("b1 b3 b3 b1")]]
)
def test_a_log_with_an_illegal_step_is_refused(log):
    with pytest.raises(DragonbeeError, match=f"move {len(log)} is illegal"):
        DragonGame.replay(Deal(row_of("b1 b2 b2 b1"), 1), log)


def test_layouts_are_equal_by_shape_wherever_they_lie():
    assert Layout.of("one", [(4, 6, 1), (6, 6, 1)]) == Layout.of("other", [(2, 0, 0), (0, 0, 0)])


def test_the_dragons_shape_is_the_one_that_stored_hiscores_name():
    assert DRAGON.shape == "e5d8188f1ff0d22cb4b9c87f7e2c5acebd6a4b781944821ce8cbb9fa4c56c6fe"
