import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.pads import make_fifo, raw, taps
from tests.support.terminal import DRAGONBEE, Terminal, run
from tests.support.unix import WINDOWS

SAMPLE = Path(__file__).with_name("one-button.evemu")


def test_a_recording_is_echoed_to_its_end_without_textual():
    result = run("joystick", "--joystick", SAMPLE, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert result.returncode == 0
    assert result.stdout.splitlines() == [
        f"Pad 1 is One-button stick ({SAMPLE})",
        "Listening; Ctrl+C stops.",
        "Pad 1: right (stick)",
        "Pad 1: down (stick)",
        "Pad 1: fire (button1)",
        "Pad 1: menu (button1)",
        "End of the recording.",
    ]
    assert "textual" not in result.stderr


def test_the_echo_follows_the_settings_and_ends_quietly_on_an_interrupt(home, tmp_path):
    home.settings.parent.mkdir()
    home.settings.write_text('format = 1\n[buttons]\nshuffle = ["north"]\n')
    fifo = make_fifo(tmp_path)
    with Terminal("joystick", "--joystick", fifo) as echo:
        echo.wait_for("Listening")
        fifo.write_bytes(raw(taps("help")))
        echo.wait_for("Pad 1: shuffle (north)")
        echo.process.send_signal(signal.SIGINT)
        assert echo.wait_for_exit() == 0
        assert "Traceback" not in echo.text


def test_a_reader_that_has_had_enough_is_no_error(tmp_path):
    (tmp_path / "raw").write_bytes(raw(taps("up")) * 10_000)
    command = [DRAGONBEE, "joystick", "--joystick", tmp_path / "raw"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as echo:
        echo.stdout.readline()
        echo.stdout.close()
        assert (echo.stderr.read(), echo.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform != "linux" or Path("/dev/input").exists(), reason="a pad may be attached")
def test_with_no_joystick_and_no_terminal_it_says_so_and_ends():
    result = run("joystick")
    assert (result.returncode, result.stdout) == (0, "No joystick found.\n")


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("missing", "file"),
        (".", "a folder"),
        pytest.param("/dev/null", "not a joystick", marks=pytest.mark.skipif(WINDOWS, reason="needs /dev")),
        (__file__, "not a joystick"),
    ],
    ids=["missing", "folder", "device", "text"],
)
def test_a_path_that_is_no_joystick_is_refused_by_name(tmp_path, path, cause):
    result = run("joystick", "--joystick", tmp_path / path)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert str(tmp_path / path) in line
    assert cause in line.removeprefix(f"dragonbee: {tmp_path / path}").lower()
