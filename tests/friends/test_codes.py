import json
import textwrap
from base64 import b32decode
from dataclasses import replace
from email.message import EmailMessage
from itertools import pairwise, permutations
from pathlib import Path
from random import Random

import pytest

from dragonbee.core.attempt import MARKS
from dragonbee.core.racing import Result, Rival
from dragonbee.dragon.board import Board
from dragonbee.dragon.dealing import deal
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.layouts.library import built_in_entries
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.session.finding_codes import codes_in
from dragonbee.session.sharing import Played, code_of, find_played, read_code, sealed, share_of
from dragonbee.storage.saved_games import SavedGames
from dragonbee.storage.savefile import read_save
from tests.support.commands import call
from tests.support.friends import dragon_win, moped_win
from tests.support.saves import ROW, dragon, put
from tests.support.sessions import summary

WINS = [dragon_win, moped_win, lambda: moped_win(5)]


def payload(code):
    letters = code.split("-")[1]
    return b32decode(letters + "=" * (-len(letters) % 8))[:-4]


@pytest.mark.parametrize("win", WINS)
def test_a_short_code_gives_back_the_game_and_its_pace(win):
    code = code_of(played := win())
    back = read_code(code, GAMES)
    assert len(code) <= 320
    assert summary(back.game) == summary(played.game)
    assert (back.name, str(back.result), back.rival.pace) == ("Ann", str(played.result), played.rival.pace)


def test_codes_of_version_1_keep_their_meaning():
    for line in (Path(__file__).parents[1] / "data" / "codes.txt").read_text().splitlines():
        played = read_code(line, GAMES)
        assert line.startswith(f"{summary(played.game).line}: {played.result} ")


def test_the_largest_built_in_layout_has_a_code():
    layout = max((entry.playable() for entry in built_in_entries()), key=lambda layout: len(layout.slots))
    assert read_code(code_of(dragon_win(3, layout)), GAMES).game.board.layout == layout


@pytest.mark.parametrize("mark", MARKS)
def test_each_of_mopeds_marks_travels(mark):
    played = moped_win()._replace(game=replace(moped_win().game, **{mark: True}))
    assert read_code(code_of(played), GAMES).result.marks == mark


def test_help_seen_before_a_restart_travels():
    played = dragon_win()._replace(game=replace(dragon_win().game, repeated=True, helped=True))
    assert "helped" in read_code(code_of(played), GAMES).result.marks


def test_shuffles_and_marks_travel():
    won = dragon_win().game
    game = DragonGame.replay(won.deal, won.log[:-2]).hinted()
    left = [face for face in game.board.faces if face != "--"]
    faces = tuple(face if face == "--" else left.pop() for face in game.board.faces)
    game = game.shuffled(Board(game.board.layout, faces))
    while not game.finished:
        game = game.take(*game.board.pairs[0])
    back = read_code(code_of(Played(GAMES["dragon"], game, 100)), GAMES)
    assert (back.game.boards, back.result) == (game.boards, Result(190, None, "helped"))


@pytest.mark.parametrize(
    "mangle",
    [
        str.lower,
        lambda text: "\r\n> ".join(textwrap.wrap(text, 31)),
        lambda text: f"\ufeffLook! DB1-A-END `{text}` beat that\n",
        lambda text: "\u200b".join(text),
    ],
)
@pytest.mark.parametrize("address", ["", "http://db2-host:8000/"])
def test_a_code_outlasts_a_chat(mangle, address):
    text = share_of(dragon_win(name="DB9-X-END"), address).text
    assert read_code(mangle(text), GAMES).name == "DB9-X-END"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda code: code[:100], "cut short"),
        (lambda code: code[:50] + code[58:], "mistyped"),
        (lambda code: code[:50] + "8" + code[51:], "mistyped"),
        (lambda code: code.replace("DB1", "DB2", 1), "newer release"),
        (lambda code: f"DB1-{'A' * 2000}-END", "over the limit"),
        (lambda code: code * 1000, "over the limit"),
        (lambda code: sealed(payload(code)[20:]), "not a legal game"),
        (lambda code: "hello", "no code"),
    ],
)
def test_a_bad_code_is_refused_with_the_cause(spoil, cause):
    with pytest.raises(DragonbeeError, match=cause):
        read_code(spoil(code_of(dragon_win())), GAMES)


def reply(new, old, address=""):
    quoted = textwrap.indent(share_of(old, address).text, "> ")
    return f"{share_of(new, address).text}\n\nOn Monday, Ann wrote:\n{quoted}\n"


@pytest.mark.parametrize("address", ["", "http://host:8000/"])
@pytest.mark.parametrize("breaks", ["\n", " "])
def test_a_reply_gives_its_own_code_and_never_the_one_that_it_quotes(address, breaks):
    for new, old in permutations([dragon_win(name="Bo"), moped_win()]):
        text, code = reply(new, old, address).replace("\n", breaks), code_of(new)
        assert read_code(text, GAMES).name == new.name
        for damaged in (code[:50] + code[58:], code[:100]):
            with pytest.raises(DragonbeeError, match=r"mistyped|cut short"):
                read_code(text.replace(code, damaged), GAMES)


def test_the_stump_of_a_code_is_not_passed_over_for_a_quoted_one():
    with pytest.raises(DragonbeeError, match="cut short"):
        read_code(f"{code_of(moped_win())[:20]}\n> {code_of(dragon_win())}", GAMES)


def test_a_code_that_ends_as_one_begins_is_one_code():
    letters = "A" * 60 + "DB3"
    assert codes_in(f"DB1-{letters}-END and then {'many more words ' * 5}") == [(1, letters, True)]


@pytest.mark.parametrize("mark", ["", "> "])
def test_two_codes_are_refused_unless_they_are_the_same(mark):
    first, second = (f"{mark}{code_of(win())}\n" for win in WINS[:2])
    assert read_code(first + first, GAMES).game.kind == "dragon"
    with pytest.raises(DragonbeeError, match="there are 2 codes"):
        read_code(first + second, GAMES)


@pytest.mark.parametrize("encoding", ["7bit", "quoted-printable", "base64"])
def test_a_saved_mail_is_read(home, tmp_path, encoding):
    mail = EmailMessage()
    mail.set_content(reply(moped_win(name="Bo"), dragon_win()), cte=encoding, params={"format": "flowed"})
    mail.add_alternative(f"<blockquote>{code_of(dragon_win())}</blockquote>", subtype="html")
    path = tmp_path / "reply.eml"
    path.write_text(mail.as_string().replace("; format=", ";\n format="), newline="\r\n")
    assert find_played(str(path), SavedGames(home, GAMES)).name == "Bo"


@pytest.mark.parametrize("rounds", [25, pytest.param(200, marks=pytest.mark.slow)])
@pytest.mark.parametrize("win", WINS[:2])
def test_fuzzed_codes_are_refused_or_are_whole_games(win, rounds):
    """The sums are made right again, so that the damage reaches the rules."""
    random, code, refused = Random(rounds), code_of(win()), 0
    for _ in range(rounds):
        data = bytearray(payload(code))
        at = random.randrange(len(data))
        data[at : at + random.randrange(4)] = random.randbytes(random.randrange(4))
        at = random.randrange(len(code))
        for text in (sealed(bytes(data)), code[:at] + chr(random.randrange(0x3000)) + code[at + 1 :]):
            try:
                played = read_code(text, GAMES)
            except DragonbeeError:
                refused += 1
            else:
                assert played.game.finished
                assert played.name.isprintable()
                assert played.rival.pace[-1][1] == 100
    assert refused > rounds


def test_a_name_stays_text():
    assert read_code(code_of(dragon_win(name="\x1b[2J[b]A\u202e")), GAMES).name == "[2J[b]A"


def test_times_are_saved_and_a_save_without_them_races_at_an_even_pace(home):
    played = dragon_win()
    assert read_save(put(home, played.game, played.seconds).path, GAMES).game.times == played.game.times
    old = Played(GAMES["dragon"], replace(played.game, times=()), 144)
    assert {b - a for a, b in pairwise(read_code(code_of(old), GAMES).game.times)} == {2}


def test_a_move_made_again_takes_its_new_time():
    game = dragon(2).timed(10)
    assert (game.times, game.backed_up().redone().timed(30).times) == ((5, 10), (5, 30))


def test_other_layouts_and_altered_deals_travel_as_files(home):
    played = dragon_win(layout=ROW)
    assert share_of(played).code == ""
    assert (
        find_played(str(put(home, played.game, played.seconds).path), SavedGames(home, GAMES)).game
        == played.game
    )
    won = dragon_win().game
    altered = replace(won, deal=deal(won.board.layout, 7)._replace(number=8))
    assert share_of(Played(GAMES["dragon"], altered, 9)).code == ""


@pytest.mark.parametrize(
    ("own", "theirs", "verdict"),
    [
        (Result(50), Result(62), "You beat Ann by 0:12!"),
        (Result(50.9), Result(50.1), "A dead heat with Ann!"),
        (Result(10, 200), Result(90, 201), "Ann wins by 1 point."),
    ],
)
def test_the_verdict_ranks_as_the_hiscores_do(own, theirs, verdict):
    assert Rival("Ann", theirs, ()).verdict(own) == verdict


def test_share_gives_the_latest_finished_game_and_race_reads_it_from_a_file(home, tmp_path):
    assert "no finished solo game" in call("share").stderr
    put(home, moped_win().game)
    unfinished = put(home, dragon(1))
    share = json.loads(call("share", "--json").stdout)
    assert share["code"] in share["text"]
    (tmp_path / "chat.txt").write_text(share["text"], encoding="utf-16")
    assert (
        find_played(str(tmp_path / "chat.txt"), SavedGames(home, GAMES)).game.score == moped_win().game.score
    )
    with pytest.raises(DragonbeeError, match="not finished"):
        find_played(str(unfinished.path), SavedGames(home, GAMES))
