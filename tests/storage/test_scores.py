from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import count

import pytest

from dragonbee.core import ranking
from dragonbee.core.settings import Settings
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.records import table_for
from dragonbee.games import GAMES
from dragonbee.moped.game import MopedGame
from dragonbee.moped.versus.match import Match
from dragonbee.session.results import Results
from dragonbee.storage.home import Home
from dragonbee.storage.saves import SaveStore
from tests.support.disks import dies_at
from tests.support.saves import (
    ROW,
    build_in_the_row,
    dragon,
    entries,
    moped,
    peek_at_tables,
    put,
    tables_of,
    win,
)


def test_dragon_ranks_by_time_with_penalties_and_moped_by_score(home):
    win(home, dragon(3).hinted(), 40, "Helped")
    win(home, dragon(3), 60, "Quick")
    win(home, dragon(3), 60, "Equal but later")
    win(home, replace(moped(2), seconds=200.0), name="Slow")
    win(home, moped(2), name="Fast")
    win(home, moped(2, level=2), name="Level 2")
    assert {
        table.title: [(e.name, e.result) for e in rows]
        for table, rows in tables_of(Results(home, GAMES)).items()
    } == {
        "Dragon: row layout": [("Quick", 60), ("Equal but later", 60), ("Helped", 70)],
        "Moped: level 1": [("Fast", 32), ("Slow", 26)],
        "Moped: level 2": [("Level 2", 33)],
    }


def test_tables_follow_the_shape_and_not_the_name(home):
    win(home)
    win(home, dragon(3, layout=Layout.of("renamed", ROW.slots)))
    win(home, dragon(3, layout=Layout.of("row", [(3 * x, 0, 0) for x in range(6)])))
    assert sorted(map(len, tables_of(Results(home, GAMES)).values())) == [1, 2]


def test_marks_and_the_whole_deal_are_kept(home):
    game = dragon(3).hinted()
    game = replace(game, deal=game.deal._replace(checked=False), helped=True, repeated=True)
    win(home, game)
    win(home, replace(moped(2), strict=True))
    first, second = entries(home)
    assert (first.marks, first.variants, first.deal) == (("repeated", "helped"), ("unchecked",), game.deal)
    assert (second.marks, second.variants, second.number) == ((), ("strict",), 9)


def test_an_entry_gives_its_deal_afresh(home):
    win(home, dragon(3).hinted())
    win(home, moped(2, level=2))
    settings = Settings().changed(moped_strict=True)
    games = [GAMES[entry.table.kind].records.game_for(entry, settings) for entry in entries(home)]
    assert games == [dragon(), MopedGame.begin(2, 9, strict=True)]
    assert [GAMES[game.kind].records.table_of(game).tab for game in games] == ["Row", "Moped 2"]


def test_matches_solver_games_and_other_peoples_wins_do_not_enter(home, tmp_path):
    assert win(home, replace(dragon(3), solver_played=True)) is None
    assert win(home, replace(Match.starting_with(moped()), games=(moped(2), moped(2)))) is None
    store, scores = SaveStore(home, GAMES), Results(home, GAMES)
    autosave = store.resume(put(Home.under(tmp_path / "friend"), dragon(3)))
    autosave.write(autosave.game, autosave.seconds)
    assert scores.enter(autosave, "Ann") is None
    autosave.close()
    assert scores.recover(store, "Ann") == entries(home) == []


def test_the_name_typed_after_a_win_replaces_the_first(home):
    entry = win(home, name="")
    assert entry.name == "Player"
    Results(home, GAMES).rename(entry, "\x1b[b]麻将 " + "x" * 30)
    assert [entry.name for entry in entries(home)] == ["[b]麻将 xxxxxxxxxx"]


def test_a_second_win_from_one_named_save_is_marked(home):
    named, store, scores = put(home, dragon(2), name="nearly"), SaveStore(home, GAMES), Results(home, GAMES)
    for seconds in (10, 20):
        autosave = store.resume(named)
        autosave.write(dragon(3), seconds)
        scores.enter(autosave, "Ann")
        assert scores.enter(autosave, "Ann") is None
        autosave.close()
    assert [entry.marks for entry in entries(home)] == [(), ("repeated",)]
    assert scores.tally(table_for(ROW))[:2] == (2, 2)


def test_restarting_after_a_win_keeps_the_win_to_replay(home):
    store, scores = SaveStore(home, GAMES), Results(home, GAMES)
    autosave = store.begin(dragon())
    autosave.write(dragon(3), 9)
    scores.enter(autosave, "Ann")
    autosave.write(dragon(3).restarted(), 0)
    assert [saved.game.finished for saved in store.listing().games] == [False, True]


def test_statistics_count_games_wins_and_streaks(home):
    scores = Results(home, GAMES)
    for number, seconds in enumerate([30, 50, None, 100], 1):
        if seconds:
            win(home, dragon(3, number), seconds)
        else:
            autosave = SaveStore(home, GAMES).begin(dragon(1, number))
            scores.started(autosave)
            Results(home, GAMES).started(autosave)
    assert scores.tally(table_for(ROW)).figures(table_for(ROW)) == {
        "Played": "4",
        "Won": "3 (75%)",
        "Won clean": "3",
        "Wins in a row": "1",
        "Most in a row": "2",
        "Best": "0:30",
        "Mean": "1:00",
    }
    assert scores.bests() == {table_for(ROW).key: 30}


def test_a_full_table_drops_its_worst_but_shows_the_newest(home, monkeypatch):
    monkeypatch.setattr(ranking, "PLACES", 3)
    for seconds in (50, 40, 30, 20, 99):
        win(home, seconds=seconds)
    assert [entry.seconds for entry in entries(home)] == [20, 30, 40, 99]


def test_visitors_share_the_tables_and_lose_no_score(home, tmp_path, monkeypatch):
    build_in_the_row(monkeypatch)
    homes = [Home.under(tmp_path / str(number))._replace(hiscores=home.hiscores) for number in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(win, homes * 2))
    assert len(entries(home)) == 12
    assert [Results(visitor, GAMES).tally(table_for(ROW)).won for visitor in homes] == [2] * 6


def _win_and_sign(home):
    store, scores = SaveStore(home, GAMES), Results(home, GAMES)
    autosave = store.resume(store.unfinished())
    autosave.write(dragon(3), 9)
    scores.rename(scores.enter(autosave, "Ann"), "Bob")
    autosave.close()


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_win_enters_once_wherever_the_kill_falls(tmp_path):
    outcomes = set()
    for step in count():
        home = Home.under(tmp_path / str(step))
        put(home, dragon(2))
        died = dies_at(step, partial(_win_and_sign, home))
        store, scores = SaveStore(home, GAMES), Results(home, GAMES)
        won = int(store.find().game.finished)
        assert sum(map(len, peek_at_tables(scores).values())) == won
        outcomes.add((won, len(scores.recover(store, "Ann")), *(entry.name for entry in entries(home))))
        assert scores.recover(store, "Ann") == []
        assert (len(entries(home)), scores.tally(table_for(ROW)).won) == (won, won)
        assert store.take_notices() == scores.take_notices() == []
        if not died:
            break
    assert outcomes == {(0, 0), (1, 1, "Ann"), (1, 0, "Ann"), (1, 0, "Bob")}
