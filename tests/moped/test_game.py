import tomllib
from dataclasses import replace
from itertools import pairwise

import pytest
import tomli_w

from dragonbee.core.record import Record
from dragonbee.core.rng import Rng
from dragonbee.errors import DragonbeeError
from dragonbee.moped.dealing import Change, Due
from dragonbee.moped.field import is_complete, parse_position
from dragonbee.moped.game import MopedGame
from dragonbee.moped.records import MAX_EVENTS, from_record, to_record
from dragonbee.moped.rules import Refusal


def random_games(seed: int):
    rng = Rng("test", seed)
    game = MopedGame.begin(1 + seed % 5, seed + 1, strict=seed % 3 == 0)
    for _ in range(200):
        game = game.advanced(game.seconds + rng.below(400) / 97).sent_to(rng.below(16))
        if not isinstance(after := game.fired(), Refusal):
            game = after
        yield game


@pytest.mark.parametrize("seed", range(15))
def test_random_play_keeps_its_invariants(seed):
    for game in random_games(seed):
        assert game.field.shapes + bool(game.field.carried) + game.field.wasted == game.start.shapes
    frames = list(game.frames())
    assert frames[-1].field == game.field
    for before, after in pairwise(frames):
        if isinstance(after.event, Change):
            assert not is_complete(before.field.rows[after.event.place.row])
            assert after.field.rows != before.field.rows
            assert after.field.carried == before.field.carried


@pytest.mark.parametrize("seed", range(6))
def test_a_saved_game_replays_to_the_same_game(seed):
    for game in list(random_games(seed))[::40]:
        game = replace(game, helped=bool(seed % 2), repeated=seed > 3).steered("left")
        assert from_record(Record(tomllib.loads(tomli_w.dumps(to_record(game))))) == game


def test_a_full_one_colour_row_never_changes():
    field = parse_position("1 YYYY BBBB RG" + " -" * 13)
    assert {Due(1, seed).strike(field).place.row for seed in range(50)} == {2}
    assert Due(1, 1).strike(field.with_row(2, "")) is None


def test_reloading_dodges_no_change():
    game = MopedGame.begin(5, 9)
    for tenths in range(0, 1001, 7):
        game = from_record(Record(to_record(game))).advanced(tenths / 10)
    assert len(game.log) >= 7
    assert game.advanced(101) == MopedGame.begin(5, 9).advanced(101)


def test_a_change_can_finish_the_level_and_stops_the_clock():
    start = parse_position("5 YB" + " -" * 15)
    game = MopedGame(1, start, start).advanced(10_000)
    assert game.finished
    assert game.seconds == game.log[-1].seconds < 10_000
    assert game.fired() is Refusal.FINISHED


def test_a_save_needs_neither_generator():
    table = {"deal": 1, "start": "2 yb" + " -" * 15, "log": [" 1  CHANGE 0 0 r", "2.5 Take 0", "3 join 1"]}
    game = from_record(Record(table))
    assert (game.field.rows[:2], game.finished, game.seconds) == (("R", "B"), True, 3)


def test_restart_gives_the_same_deal_marked_as_repeated():
    game = MopedGame.begin(2, 4, strict=True)
    assert game.fired().advanced(99).restarted() == replace(game, repeated=True)


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"log": ["1 take 1"]}, "move 1 is illegal: fire at row 1 would not take"),
        ({"log": ["1 take 0", "2 join 2"]}, "move 2 is illegal"),
        ({"log": ["5 take 0", "2 join 1"]}, "earlier"),
        ({"log": ["1 change 1 0 G"]}, "no shape there"),
        ({"log": ["1 take 16"]}, "is not like"),
        ({"log": ["nan take 0"]}, "is not like"),
        ({"log": ["1 take 0"] * (MAX_EVENTS + 1)}, "more than"),
        ({"log": ["1 take 0", "2 join 1"], "strict": True}, "move 2 is illegal"),
        ({"start": "1 YY"}, "'start' is wrong"),
        ({"moper": {"x": 4, "y": 0, "facing": "up"}}, "moper.x"),
        ({"seconds": float("nan")}, "seconds"),
    ],
)
def test_a_damaged_save_names_its_cause(wrong, cause):
    with pytest.raises(DragonbeeError, match=cause):
        from_record(Record(to_record(MopedGame.begin(1, 1)) | wrong))
