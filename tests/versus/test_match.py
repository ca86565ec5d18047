import tomllib
from dataclasses import replace
from itertools import islice

import pytest
import tomli_w

from dragonbee.core.record import Record
from dragonbee.errors import DragonbeeError
from dragonbee.moped.dealing import Change
from dragonbee.moped.field import Place
from dragonbee.moped.game import MopedGame
from dragonbee.moped.rules import Refusal
from dragonbee.moped.versus.match import Match, Tally, Threat
from dragonbee.moped.versus.records import from_record, to_record
from tests.support.duel import duel
from tests.support.matches import match_on, shoot

# Rows 1 then 0 complete a row. Rows 2 then 3 then finish the level.
ROWS = ("YYY", "Y", "BR")


def attacked():
    return shoot(match_on(*ROWS).advanced(1), 0, 1, 0)


def aimed_at(row, depth, colour):
    return replace(attacked(), threats=(Threat(1, Change(4, Place(row, depth), colour)),))


def reloaded(table):
    return from_record(Record(tomllib.loads(tomli_w.dumps(table))))


def test_both_players_get_the_solo_deal_and_its_colour_changes():
    first, second = Match.begin(5, 9).advanced(60).games
    assert first == second == MopedGame.begin(5, 9).advanced(60)
    assert len(first.log) >= 4


def test_a_key_moves_only_its_own_player():
    match = Match.begin(1, 9)
    after = match.steered(1, "right").fired(1)
    assert after.games[0] == match.games[0]
    assert after.games[1].field.carried


def test_a_full_row_converts_a_rival_shape_after_a_warning():
    match = attacked()
    ((victim, (seconds, (row, depth), colour)),) = match.threats
    assert (victim, seconds) == (1, 4)
    assert match.advanced(3.99).games[1].field == match.games[1].start
    after = match.advanced(4)
    assert after.games[1].field.rows[row][depth] == colour != match.games[1].field.rows[row][depth]
    assert after.games[0].field == match.games[0].field
    assert not after.threats


def test_full_rows_are_never_chosen():
    for number in range(1, 30):
        match = match_on(*ROWS, *["GGGG"] * 13)
        match = replace(match, games=tuple(replace(game, number=number) for game in match.games))
        (threat,) = shoot(match, 0, 1, 0).threats
        assert threat.change.place.row < 3


def test_completing_the_row_in_time_blocks_a_conversion():
    after = shoot(aimed_at(0, 1, "G"), 1, 1, 0).advanced(5)
    assert after.games[1].field.rows[0] == "YYYY"


def test_taking_the_shape_in_time_dodges_a_conversion():
    match = shoot(aimed_at(2, 1, "G"), 1, 2)
    assert match.advanced(5).games[1].field == match.games[1].field


def test_refilling_a_row_does_not_attack_again_even_after_a_reload():
    match = reloaded(to_record(shoot(attacked(), 0, 0)))
    assert len(shoot(match, 0, 0).threats) == 1


def test_a_row_that_was_dealt_full_does_not_attack():
    assert not shoot(match_on("GGGG", "BR"), 0, 0, 0).threats


def test_the_countdown_ends_the_match_and_the_field_scores_as_it_stands():
    match = shoot(match_on("YYYY", "BR").advanced(2), 1, 1, 2)
    assert match.deadline == 32
    assert match.fired(1) is Refusal.FINISHED
    assert (match.advanced(31.99).finished, match.advanced(31.99).winner) == (False, None)
    end = match.advanced(500)
    assert (end.finished, end.seconds, end.scores, end.winner) == (True, 32, (27, 35), 1)
    assert end.fired(0) is Refusal.FINISHED
    assert end.steered(0, "right") == end


def test_the_higher_score_wins_even_if_it_finishes_second():
    match = shoot(match_on(*ROWS), 0, 2, 3)
    end = shoot(match.advanced(10), 1, 1, 0, 2, 3)
    assert (end.finished, end.winner, end.threats) == (True, 1, ())
    assert end.games[0] == match.games[0]


def test_finishing_escapes_the_conversions_on_their_way():
    match = shoot(attacked(), 1, 2, 3)
    assert not match.threats
    assert match.advanced(10).games[1] == match.games[1]


def test_the_tally_runs_on_through_rematches_and_restarts():
    draw = shoot(shoot(match_on("BR", rival="hard", strict=True), 0, 0, 4), 1, 0, 4)
    assert (draw.winner, draw.tally) == (None, Tally(0, 0, 1))
    again = draw.rematch(8)
    assert again == replace(Match.begin(1, 8, "hard", strict=True), earlier=Tally(0, 0, 1))
    assert again.rematch(9).tally == again.restarted().tally == Tally(0, 0, 1)
    won = replace(shoot(match_on("BR"), 0, 0, 4), earlier=Tally(2, 1, 1)).advanced(30)
    assert won.tally == Tally(3, 1, 1)


def test_the_size_of_the_clock_ticks_changes_nothing():
    stepped = match = shoot(attacked(), 0, 2, 3)
    for tick in range(700):
        stepped = stepped.advanced(tick * 0.07)
    assert stepped == match.advanced(49)


def test_a_saved_match_loads_as_it_was_at_every_stage():
    moments = list(duel(replace(Match.begin(3, 4, "hard"), earlier=Tally(1, 2, 3)), "hard", "normal"))
    samples = [*moments[::60], *islice((match for match in moments if match.threats), 3), *moments[-2:]]
    assert sum(bool(match.threats) for match in samples) >= 3
    for match in samples:
        assert reloaded(to_record(match)) == match


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda table: table.update(rival="wizard"), "'rival' must be one of"),
        (lambda table: table.pop("second"), "'second' is missing"),
        (lambda table: table["second"].update(deal=8), "same deal"),
        (lambda table: table["second"].update(seconds=0.5), "same seconds"),
        (lambda table: table["second"].update(log=["1 join 0"]), "second player's game, move 1 is illegal"),
        (lambda table: table["earlier"].update(first=-1), "'earlier.first' must be from 0"),
        (lambda table: table["threats"][0].update(row=16), "row' must be from 0 to 15"),
        (lambda table: table["threats"][0].update(colour=""), "colour' must be one of"),
        (lambda table: table["threats"][0].update(seconds=0.5), "seconds' must be from"),
        (lambda table: table.update(threats=table["threats"] * 99), "more than 32"),
    ],
)
def test_a_spoiled_save_names_its_fault(spoil, cause):
    table = to_record(attacked())
    spoil(table)
    with pytest.raises(DragonbeeError, match=cause):
        reloaded(table)


def test_a_save_cannot_play_on_after_the_countdown():
    table = to_record(shoot(match_on("BR"), 0, 0, 4))
    table["second"]["log"] = ["31 take 0"]
    with pytest.raises(DragonbeeError, match="after the countdown"):
        reloaded(table)
