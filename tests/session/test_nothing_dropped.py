"""What pruning, a newer release's files and a full disk must never cost the player."""

import errno
import sys
from datetime import date
from types import SimpleNamespace

import pytest

from dragonbee.dragon.events import Take
from dragonbee.games import GAMES
from dragonbee.session.daily import Days
from dragonbee.session.results import Results
from dragonbee.storage import files
from dragonbee.storage.folder import KEPT
from dragonbee.storage.savefile import now
from dragonbee.storage.saves import SaveStore
from tests.support.saves import WINNING_LINE, contents, dragon, entries, peek_at_tables, put, table_files, win
from tests.support.sessions import Headless


def clear(session):
    for pair in WINNING_LINE[session.game.done :]:
        session.do(Take(*pair))


def test_no_number_of_new_games_drops_a_half_played_one(home):
    for number in range(1, 56):
        put(home, dragon(1, number))
    assert {saved.game.deal.number for saved in SaveStore(home, GAMES).listing().games} == {*range(1, 56)}


def test_saves_of_an_unknown_game_are_left_alone_and_not_called_damaged(home):
    text = put(home, dragon(1)).text.replace('game = "dragon"', 'game = "chess"')
    for state, count in (("playing", 1), ("finished", KEPT["finished"] + 2)):
        for number in range(count):
            (home.saves / f"{state}-chess-{number:012}.toml").write_text(text)
    (home.saves / "chess.toml").write_text(text)
    before = {path: data for path, data in contents(home.saves).items() if "chess" in path.name}
    with Headless(home) as player:
        clear(player.begin(dragon()))
        causes = {problem.error.cause for problem in player.saves.listing().problems}
        assert not [notice for notice in player.take_notices() if notice.trouble]
    assert causes == {"its game, 'chess', needs a newer Dragonbee"}
    assert {path: data for path, data in contents(home.saves).items() if "chess" in path.name} == before


def test_entries_and_days_of_an_unknown_game_outlast_a_rewrite(home):
    win(home)
    table, days = table_files(home)[0], home.saves.with_name("days.toml")
    entry = {"game": "chess", "name": "Bo", "elo": 1200}
    newer = '[[entry]]\ngame = "chess"\nname = "Bo"\nelo = 1200\n[openings]\nbest = "e4"\n[end]\n'
    table.write_text(table.read_text().replace("[end]\n", newer))
    (chess := table.with_name("chess-1.toml")).write_text(f"format = 1\n{newer}")
    days.write_text('format = 1\nday = [{game = "chess", date = 2026-01-02, moves = 3}]\n[end]\n')
    notices = []
    win(home, dragon(3, 8))
    Days(home, GAMES, table.parent, notices).begin("moped", date(2026, 1, 3), "abc", now())
    scores = Results(home, GAMES)
    assert len(scores.entries(*scores.listed())) == 2 and not notices + scores.take_notices()
    assert entry in files.read_toml(table)["entry"] and files.read_toml(table)["openings"] == {"best": "e4"}
    assert {"game": "chess", "date": date(2026, 1, 2), "moves": 3} in files.read_toml(days)["day"]
    assert len(files.read_toml(days)["day"]) == 2
    assert chess.read_text() == f"format = 1\n{newer}" and not list(days.parent.rglob("*.damaged"))


@pytest.mark.parametrize("full_from", ["the win", "the name"])
def test_a_name_typed_on_a_nearly_full_disk_comes_back(home, monkeypatch, full_from):
    write = files._write_new

    def only_saves(path, *rest):
        if path.parent != home.saves:
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, *rest)

    with monkeypatch.context() as patch, Headless(home) as player:
        session = player.begin(dragon())
        if full_from == "the win":
            patch.setattr(files, "_write_new", only_saves)
        clear(session)
        patch.setattr(files, "_write_new", only_saves)
        session.sign("Al")
        assert player.not_saved == "Your win is not in the hiscores yet: No space left on device."
    with Headless(home) as player:
        assert [entry.name for entry in entries(home)] == ["Al"]
        assert player.scores.tally(entries(home)[0].table).won == 1


def test_a_trial_enters_nothing_even_when_it_is_resumed(home):
    with Headless(home) as player:
        player.try_out(dragon()).do(Take(*WINNING_LINE[0]))
    with Headless(home) as player:
        clear(session := player.resume(player.saves.to_continue()))
        assert session.game.finished and session.result.entry is None
    with Headless(home) as player:
        assert not peek_at_tables(player.scores) and not any(path.exists() for path in table_files(home))


@pytest.mark.parametrize("offered", [True, False])
def test_on_macos_a_durable_write_empties_the_drives_cache_where_it_can(tmp_path, monkeypatch, offered):
    calls = []

    def fcntl(_, command):
        if not offered:
            raise OSError(errno.ENOTSUP, "Not supported")
        calls.append(command)

    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
        patch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
        patch.setattr(files.os, "fsync", lambda _: calls.append("plain"))
        files.write_text(tmp_path / "save.toml", "x", durable=True)
    assert set(calls) == {"full" if offered else "plain"}


def test_a_half_played_daily_is_found_without_replaying_the_games_set_aside(home):
    day = date(2026, 1, 3)
    with Headless(home) as player:
        session = player.daily("dragon", day)
        session.do(Take(*session.board.pairs[0]))
    for number in range(1, 21):
        put(home, dragon(1, number))
    with Headless(home) as player:
        assert len(player.daily("dragon", day).game.log) == 1
        assert len(player.saves._cache) < 5
