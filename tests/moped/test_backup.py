from dataclasses import replace

from dragonbee.core.record import Record
from dragonbee.moped.game import MopedGame
from dragonbee.moped.records import from_record, to_record


def test_backup_restores_each_field_keeps_the_time_and_marks_the_game():
    games = [MopedGame.begin(5, 7)]
    for row in range(6):
        games.append(games[-1].advanced(row / 10).sent_to(row).fired())
    game = games.pop()
    assert not game.helped
    for earlier in reversed(games):
        game = game.backed_up()
        assert (game.field, game.log, game.seconds) == (earlier.field, earlier.log, 0.5)
        assert from_record(Record(to_record(game))) == game
    assert not game.can_backup
    assert game.helped and game.restarted().helped


def test_backup_stops_at_a_colour_change():
    game = MopedGame.begin(5, 7).fired()
    changed = game.advanced(game.next_change.seconds)
    assert changed.backed_up() == changed
    back = changed.sent_to(5).fired().backed_up()
    assert back == replace(changed.sent_to(5), helped=True)
    assert not back.can_backup
