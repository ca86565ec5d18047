"""What one visitor may store, what all may, and what they may see of each other."""

import shutil
from dataclasses import replace

import pytest

from dragonbee.dragon.built_in_shapes import BUILT_IN_SHAPES
from dragonbee.dragon.dealing import deal
from dragonbee.dragon.events import Take
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.layouts.finding import named_layout
from dragonbee.dragon.layouts.library import built_in_entries
from dragonbee.dragon.solver.solve import solve
from dragonbee.games import GAMES
from dragonbee.session.results import Results
from dragonbee.storage import files, room
from dragonbee.storage.paths import bytes_used
from dragonbee.web.visitors import Visitors
from tests.support.saves import WINNING_LINE, contents, dragon, entries, put, table_files, win
from tests.support.sessions import Headless


@pytest.fixture
def visitors(home):
    yield Visitors(home)
    files.BOUNDED.clear()


def bounded(visitors, secret, megabytes=1000):
    own = visitors.home(secret)
    files.BOUNDED[visitors.folder] = room.Room(own, GAMES, room.Ceiling(visitors.folder, megabytes)).claim
    return own


def fill(player):
    """Half plays games until one cannot be saved, and gives the numbers of those that were."""
    for number in range(1, 60):
        player.begin(dragon(number=number)).do(Take(*WINNING_LINE[0]))
        if player.not_saved:
            return {*range(1, number)}
    raise AssertionError("nothing was refused")


def test_a_full_quota_drops_finished_games_and_then_refuses(visitors, monkeypatch):
    monkeypatch.setattr(room, "QUOTA", 100_000)
    own = bounded(visitors, "a")
    win(own)
    with Headless(own) as player:
        kept = fill(player)
        assert "no room left; delete a saved game" in player.not_saved
        games = player.saves.listing().games
        assert {saved.game.deal.number for saved in games} == kept and len(games) == len(kept) > 5
        assert bytes_used(own.saves.parent) <= 100_000
        player.delete_save(games[-1].path)
        assert player.can_leave() and not player.not_saved


def test_the_ceiling_holds_for_earlier_visitors_too(visitors):
    for secret in "ab":
        put(visitors.home(secret), dragon(1, 99))
    for secret in "ab":
        with Headless(bounded(visitors, secret, 0.1)) as player:
            fill(player)
            assert player.not_saved == "The game is not being saved: the server has no room left."
    assert bytes_used(visitors.folder) - files.on_disk(1) <= 0.1 * 1024 * 1024


def test_every_built_in_shape_is_known():
    assert {entry.playable().shape[:16]: entry.name for entry in built_in_entries()} == BUILT_IN_SHAPES


@pytest.mark.parametrize("visiting", [True, False])
def test_a_win_under_another_name_does_not_rename_a_built_in_table(home, visitors, visiting):
    winner, viewer = (visitors.home("a"), visitors.home("b")) if visiting else (home, home)
    game = DragonGame.begin(deal(replace(named_layout(home, "duck"), name="Rude"), 1))
    for pair in solve(game.board).moves:
        game = game.take(*pair)
    win(winner, game)
    (entry,) = entries(viewer)
    assert entry.table.title == "Dragon: duck layout" and entry.deal.board.layout.name == "duck"
    assert not any(b"Rude" in data for data in contents(viewer.hiscores.with_suffix("")).values())


def test_a_win_on_a_visitors_own_layout_is_in_their_own_folder_alone(visitors):
    ann, bo = visitors.home("a"), visitors.home("b")
    entry = win(ann)
    assert entries(ann) == [entry] and not entries(bo) and not Results(bo, GAMES).entries(entry.table)
    assert all(path.is_relative_to(ann.saves.parent) for path in contents(visitors.folder))


def test_a_table_that_was_once_shared_shows_each_winner_their_own_entries(visitors):
    ann, bo, cy = map(visitors.home, "abc")
    # Earlier releases wrote every table to the shared folder.
    shared = ann._replace(hiscores=ann.own_hiscores)
    win(shared, name="Ann")
    win(bo._replace(hiscores=ann.own_hiscores), name="Bo")
    shutil.move(table_files(shared)[0].parent, table_files(ann)[0].parent)
    before = table_files(ann)[0].read_bytes()
    win(ann, dragon(3, 8), 70, name="Ann again")
    assert [[entry.name for entry in entries(each)] for each in (ann, bo, cy)] == [
        ["Ann", "Ann again"],
        ["Bo"],
        [],
    ]
    assert not Results(cy, GAMES).listed() and table_files(ann)[0].read_bytes() == before
