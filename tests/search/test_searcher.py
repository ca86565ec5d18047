import asyncio
import os
import subprocess
import sys

import psutil
import pytest

from dragonbee.dragon.dealing import dealt_board
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.solver.solve import solve
from dragonbee.errors import DragonbeeError
from dragonbee.session.search.searcher import ProcessSearcher, SearchError
from tests.support import jobs
from tests.support.pads import until
from tests.support.shared import REPOSITORY
from tests.support.terminal import PATIENCE

GAME = """
import asyncio, os, sys
sys.path.append(os.getcwd())
from dragonbee.session.search.searcher import ProcessSearcher
from tests.support import jobs

async def play():
    searcher = ProcessSearcher()
    assert await searcher.run(jobs.chatter) == "quiet"
    print((await searcher.run(jobs.describe))["pid"], flush=True)
    searching = asyncio.create_task(searcher.run(jobs.deaf, sys.argv[1]))
    print(await asyncio.to_thread(input))

asyncio.run(play())
"""


@pytest.fixture
def searcher():
    searcher = ProcessSearcher()
    yield searcher
    searcher.close()


def is_dead(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_one_low_priority_process_solves_without_textual(searcher):
    first, board = await searcher.run(jobs.describe), dealt_board(DRAGON, 1)
    assert await searcher.run(solve, board) == solve(board)
    second = await searcher.run(jobs.describe)
    assert first["pid"] == second["pid"] != os.getpid()
    assert second["niceness"] == min(19, os.nice(0) + 10)
    assert not second["modules"] & {"textual", "rich", "asyncio"}


async def test_jobs_finish_in_order_whatever_their_size(searcher):
    done = []

    async def ask(value):
        done.append(await searcher.run(jobs.echo, value))

    values = ["x" * 1_000_000, 1, 2, 3]
    await asyncio.gather(*map(ask, values))
    assert done == values


async def test_cancelling_stops_the_search_and_its_answer_goes_to_nobody(searcher, tmp_path):
    running = asyncio.create_task(searcher.run(jobs.until_stopped, tmp_path / "running"))
    queued = asyncio.create_task(searcher.run(jobs.until_stopped, tmp_path / "queued"))
    await until((tmp_path / "running").exists)
    queued.cancel()
    running.cancel()
    assert await searcher.run(jobs.echo, "next") == "next"
    assert running.cancelled()
    assert not (tmp_path / "queued").exists()


async def test_a_time_limit_stops_the_job_and_keeps_its_answer(searcher, tmp_path):
    assert await searcher.run(jobs.until_stopped, tmp_path / "running", seconds=0.05) == "stopped"


async def test_a_jobs_error_reaches_the_caller(searcher):
    with pytest.raises(DragonbeeError, match="file: cause"):
        await searcher.run(jobs.fail, DragonbeeError("cause", "file"))
    assert await searcher.run(jobs.echo, 1) == 1


async def test_a_crashed_helper_is_restarted_once_for_each_job(searcher, tmp_path):
    assert await searcher.run(jobs.crash_unless, tmp_path / "crashed") == "second try"
    with pytest.raises(SearchError):
        await searcher.run(jobs.crash_unless, None)
    assert await searcher.run(jobs.echo, 1) == 1


async def test_a_helper_killed_while_idle_is_replaced(searcher):
    pid = (await searcher.run(jobs.describe))["pid"]
    psutil.Process(pid).kill()
    assert (await searcher.run(jobs.describe))["pid"] != pid


async def test_a_helper_that_cannot_start_is_an_error(searcher, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    with pytest.raises(SearchError):
        await searcher.run(jobs.echo, 1)


async def test_modules_in_the_players_folder_are_not_imported(searcher, monkeypatch, tmp_path):
    (tmp_path / "queue.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert await searcher.run(jobs.echo, 1) == 1


async def test_closing_does_not_wait_for_a_search(searcher, tmp_path):
    pid = (await searcher.run(jobs.describe))["pid"]
    searching = asyncio.create_task(searcher.run(jobs.deaf, tmp_path / "running"))
    await until((tmp_path / "running").exists)
    searcher.close()
    for job in (searching, searcher.run(jobs.echo, 1)):
        with pytest.raises(SearchError):
            await job
    await until(lambda: not psutil.pid_exists(pid))


@pytest.mark.parametrize("killed", [True, False], ids=["SIGKILL", "exit without closing"])
async def test_the_helper_dies_with_the_game_and_leaves_its_streams_alone(killed, tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", GAME, tmp_path / "running"]
    with subprocess.Popen(command, cwd=REPOSITORY, text=True, **pipes) as game:
        pid = int(game.stdout.readline())
        await until((tmp_path / "running").exists)
        if killed:
            game.kill()
        streams = game.communicate("typed\n", timeout=PATIENCE)
    assert streams == ("" if killed else "typed\n", "")
    assert killed or game.returncode == 0
    await until(lambda: is_dead(pid))
