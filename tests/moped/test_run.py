"""The run: its rules, its files and its screens."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from dragonbee.cli.dispatch import dispatch
from dragonbee.core.packing import Packer
from dragonbee.core.record import Record
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.moped import stars
from dragonbee.moped.field import LEVELS
from dragonbee.moped.game import MopedGame
from dragonbee.moped.run.game import Run
from dragonbee.moped.run.racing import RACING
from dragonbee.moped.run.records import RECORDS, TABLE
from dragonbee.moped.screens.run.result import RunResult
from dragonbee.session.results import Results
from dragonbee.session.sharing import Played, code_of, read_code, sealed
from dragonbee.storage.savefile import read_save
from tests.support import saves
from tests.support.app import playing
from tests.support.runs import nearly_won, run_of, sort_level, sorting
from tests.support.screens import stock
from tests.support.sessions import Headless, start

DEALS = """
1 B - BRG BG YGRR G PBPY BPRY PY BPY YRG GG YRR YRGY RPGP BYGB
2 RGR RG PYB GYYY YYBP BG BY BG PRBP GRPR GPYB GPP YG BBR GYY BYG
3 PY RGBG R GPGG BYRB BBYP PRY PRGG RYG BGG RYG YYYR GYP RBR RBYR RPR
4 YPYB PPB BYP PPP BGY GRPP YYG GGGP BBPB YGGR BYR RBB GRYB GBB PYBY PBGG
5 BGPR PYRB BRBB PBYR GGGP RP BYY PRGR GGRB BPPG GGYP PGY PYRR PPRB RGYY GRYP
"""


def test_a_runs_number_names_its_five_deals_for_good():
    dealt = [Run.begin(7).current, *(run_of(done).onward().current for done in LEVELS[:-1])]
    assert [level.start.position for level in dealt] == DEALS.strip().splitlines()


def test_the_total_and_the_clock_run_on_from_level_to_level():
    two = run_of(2)
    assert (two.between_levels, two.finished) == (True, False)
    third = two.onward()
    assert third.onward() == third
    assert (third.level, third.seconds) == (3, two.seconds)
    assert third.score == two.levels[0].score + two.levels[1].score + MopedGame.begin(3, 7).score
    assert run_of().finished
    assert run_of().onward() == run_of()
    assert third.restarted() == Run((replace(MopedGame.begin(1, 7), repeated=True),))


def test_a_new_planner_changes_no_star(home, monkeypatch):
    path, entry = saves.put(home, run_of(2)).path, saves.win(home, run_of(), run_of().seconds)
    before = run_of(2).results
    monkeypatch.setattr(stars, "_SHOTS_ALLOWED", 0.1)
    assert read_save(next(home.saves.glob(f"*{path.stem[-12:]}.toml")), GAMES).game.results == before
    [stored] = Results(home, GAMES).entries(TABLE)
    assert stored == entry
    assert [stored.figures[f"few_shots_{level}"] for level in LEVELS] == list(run_of().few_shots)
    assert stored.figures["stars"] == sum(stored.figures[f"stars_{level}"] for level in LEVELS) >= 10


def test_a_mark_on_any_level_marks_the_run():
    run = run_of()
    helped = replace(run, levels=(replace(run.levels[0], helped=True), *run.levels[1:]))
    assert Played(GAMES["run"], helped, run.seconds).result.marks == "helped"
    assert read_code(code_of(Played(GAMES["run"], helped, run.seconds)), GAMES).result.marks == "helped"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda levels: levels.clear(), "must have from 1 to 5"),
        (lambda levels: levels.append(levels[0]), "must have from 1 to 5"),
        (lambda levels: levels.pop(0), "starts at level 1, not 2"),
        (lambda levels: levels.pop(1), "level 3 cannot follow level 1"),
        (lambda levels: levels[1]["log"].pop(), "level 2 is not finished"),
        (lambda levels: levels[2]["log"].insert(0, "0 join 0"), "in level 3, move 1 is illegal"),
        (lambda levels: levels[3].update(deal=8), "level 4 has another deal"),
        (lambda levels: levels[4].update(few_shots="x"), "few_shots.* must be a whole number"),
    ],
)
def test_a_spoilt_save_is_refused_with_the_cause(spoil, cause):
    record = RECORDS.to_record(run_of())
    assert RECORDS.from_record(Record(record)) == run_of()
    spoil(record["level"])
    with pytest.raises(DragonbeeError, match=cause):
        RECORDS.from_record(Record(record))


def test_a_run_travels_as_a_code_with_its_pace():
    played = Played(GAMES["run"], run_of(), run_of().seconds, "Ann")
    arrived = read_code(code_of(played), GAMES)
    assert [level.field for level in arrived.game.levels] == [level.field for level in run_of().levels]
    assert arrived.result.score == run_of().score
    times = [seconds for seconds, _ in arrived.rival.pace]
    assert times == sorted(times)
    assert 40 <= arrived.rival.percent_at(run_of(2).seconds + 1) < 60


def test_a_mangled_code_with_a_good_checksum_is_refused_or_is_a_legal_run():
    packer, random, refused = Packer(), Random(1), 0
    packer.text("run")
    packer.text("Ann")
    RACING.pack(run_of(), run_of().seconds, packer)
    for _ in range(30):
        data = bytearray(bytes(packer))
        data[random.randrange(len(data))] ^= 1 << random.randrange(8)
        try:
            assert read_code(sealed(bytes(data)), GAMES).game.finished
        except DragonbeeError:
            refused += 1
    assert refused > 15


@pytest.mark.parametrize("flags", [["--level", "2"], ["--versus", "human"], ["--daily"]])
def test_flags_that_make_no_sense_with_a_run_are_bad_usage(flags, capsys):
    with pytest.raises(SystemExit) as ended:
        dispatch(["moped", "--run", *flags])
    assert ended.value.code == 2
    assert f"not allowed with argument {flags[0]}" in capsys.readouterr().err


def test_show_lists_the_levels(home, capsys):
    run = run_of(2).onward()
    saves.put(home, run, run.seconds)
    assert dispatch(["show"]) == dispatch(["saves"]) == 0
    shown = capsys.readouterr().out
    assert "Moped run, level 3 of 5, deal 7" in shown
    assert re.search(rf"Level 2 +Score {run.levels[1].score}, par \d+, stars \d", shown)
    assert dispatch(["show", "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["game"], facts["deal"], facts["level"], facts["score"]) == ("run", 7, 3, run.score)
    assert [level["finished"] for level in facts["levels"]] == [True, True, False]


def test_the_printed_table_has_the_stars_par_and_shots(home, capsys):
    entry = saves.win(home, run_of(), run_of().seconds)
    assert dispatch(["hiscores"]) == 0
    _, headings, row, _ = capsys.readouterr().out.splitlines()
    assert headings.split()[3:6] == ["Stars", "Par", "Shots"]
    assert row.split()[4:7] == [str(entry.figures[key]) for key in ("stars", "from_par", "shots")]


async def finish_level(game):
    page = game.app.pages[0]
    page.send(sorting(page.session.level))
    await game.wait_for("complete" if page.session.game.finished else "of 5 sorted!")
    await game.stop_playing()


async def test_options_start_a_run_which_shows_a_result_between_levels(home):
    stock(home, records=False)
    async with playing("moped") as game:
        await game.press("space", "end", "space")
        await game.wait_for("Level 1 of 5")
        await finish_level(game)
        first = game.app.pages[0].model.game
        assert f"Run total {first.score}" in game.text
        await game.press("escape")
        assert game.page.menu.current.label == "Continue"
        await game.press("space")
        await game.wait_for("Level 1 of 5 sorted!")
        await game.stop_playing()
        model = game.app.pages[0].model
        game.app.pause_games()
        await game.press("space")
        assert (model.game.level, model.session.running, game.page.tune) == (2, True, 2)
        await game.press("r")
        assert "from level 1" in game.text
        await game.press("y")
        assert "Level 1 of 5" in game.text


@pytest.mark.parametrize(("size", "settings"), [((80, 24), ""), ((44, 30), 'glyphs = "ascii"\n')])
async def test_the_finale_shows_the_levels_takes_a_name_and_shares(home, size, settings):
    stock(home, settings, records=False)
    with Headless(home) as player:
        sort_level(player.begin(nearly_won()))
    async with playing("moped", "--run", size=size) as game:
        await game.wait_for("Run 7 complete")
        assert isinstance(game.page, RunResult)
        run = game.app.pages[0].model.game
        await game.wait_for(f"Total {run.score} in")
        assert re.search(" +".join(str(level.score) for level in run.levels), game.text)
        assert game.text.isascii() == bool(settings)
        await game.stop_playing()
        await game.press(*"Ada", "enter")
        await game.click_on("Share")
        assert read_code(game.page.share.text, GAMES).game.score == run.score
        await game.press("escape")
        await game.click_on("Options")
        assert "Continue" not in game.text
    assert [(entry.name, entry.score, entry.table) for entry in saves.entries(home)] == [
        ("Ada", run.score, TABLE)
    ]


async def test_a_stick_and_one_button_lead_through_the_finale_to_a_new_run(home):
    stock(home, records=False)
    async with playing(lambda app: start(app, nearly_won())) as game:
        await finish_level(game)
        for _ in range(2):
            await game.app.perform("fire", pad=0)
            await game.settle()
        await game.wait_for("Level 1 of 5")
    assert len(saves.entries(home)) == 1


async def test_a_race_is_shown_on_the_last_level_and_in_the_finale(home):
    stock(home, records=False)
    rival = Played(GAMES["run"], run_of(), run_of().seconds, "Ann").rival
    async with playing(lambda app: start(app, nearly_won(), rival)) as game:
        await game.wait_for("Ann")
        await game.press(*" " * game.app.player.session.awaits_start)
        await finish_level(game)
        await game.wait_for(f"Ann: {run_of().score} points")
        assert isinstance(game.page, RunResult)


async def test_the_replay_goes_through_every_level():
    async with playing(lambda app: app.replay(run_of())) as game:
        await game.press("home")
        game.page.playback.go(len(run_of().levels[0].log))
        await game.press("right")
        assert "Level 2 of 5" in game.text
        await game.press("end")
        assert f"Total {run_of().score}" in game.text
        await game.press("n")
        assert game.page.model.game.levels[0].start == run_of().levels[0].start
