import os
import signal
import sys

import psutil
import pytest

from dragonbee.session.search.aside import begun_aside

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks"),
    # The program forks before it has threads, which cannot be said of pytest.
    pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning"),
]


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1})


def test_a_long_answer_comes_whole_from_a_process_that_is_then_gone():
    worker, text = begun_aside(lambda: (os.getpid(), "tile" * 100_000))()
    assert (psutil.pid_exists(worker), text) == (False, "tile" * 100_000)


@pytest.mark.parametrize("job", [lambda: 1 / 0, sys.exit, lambda: signal.raise_signal(signal.SIGKILL)])
def test_a_job_that_fails_gives_nothing_and_says_nothing(job, capfd):
    assert begun_aside(job)() is None
    assert capfd.readouterr() == ("", "")


def test_there_is_no_answer_when_the_system_refuses_a_process(monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(os, "fork", refuse)
    assert begun_aside(os.getpid)() is None


def test_one_core_is_left_to_the_program(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0})
    assert begun_aside(os.getpid)() is None
