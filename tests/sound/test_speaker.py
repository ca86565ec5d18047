import subprocess
import sys
import threading
import time

import pytest

from dragonbee.devices.sound import speaker
from dragonbee.devices.sound.mixer import Mixer
from dragonbee.devices.sound.sound import Sound
from dragonbee.devices.sound.speaker import Speaker, open_sound
from dragonbee.games import SOUND_EFFECTS


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def heard(monkeypatch):
    """The peak of each block that the device pulls."""
    peaks = []
    read = Mixer.read

    def listen(mixer, count):
        samples = read(mixer, count)
        peaks.append(max(samples))
        return samples

    monkeypatch.setattr(Mixer, "read", listen)
    return peaks


@pytest.fixture
def sound(monkeypatch):
    monkeypatch.setattr(speaker, "_START_UP_SECONDS", 0)
    monkeypatch.setattr(speaker, "_LINGER_SECONDS", 0.05)
    monkeypatch.setattr(speaker, "_STALE_SECONDS", 60)
    sound = Speaker(SOUND_EFFECTS, ["NULL"])
    yield sound
    sound.close()


def test_the_device_runs_only_while_there_is_something_to_hear(sound, heard):
    for start, stop in [
        (lambda: sound.music(5), lambda: sound.set_volume(0)),
        (lambda: sound.set_volume(9), lambda: sound.music(None)),
        (lambda: sound.effect("match"), lambda: None),
    ]:
        heard.clear()
        start()
        wait_until(lambda: any(heard))
        stop()
        wait_until(lambda: not sound.playing)
    assert sound.problem is None


def test_no_thread_starts_until_something_is_to_be_heard(sound):
    before = set(threading.enumerate())
    sound.set_volume(0)
    sound.music(1)
    assert set(threading.enumerate()) <= before


def test_closing_lets_go_of_the_device(sound):
    sound.music(0)
    wait_until(lambda: sound.playing)
    sound.close()
    wait_until(lambda: not sound.playing)
    assert sound.problem is None


@pytest.mark.parametrize(
    ("setting", "over_ssh", "audible"),
    [("auto", False, True), ("auto", True, False), ("on", True, True), ("off", False, False)],
)
def test_who_gets_sound(monkeypatch, setting, over_ssh, audible):
    if over_ssh:
        monkeypatch.setenv("SSH_CONNECTION", "192.0.2.1 50000 192.0.2.2 22")
    assert type(open_sound(setting, {})) is (Speaker if audible else Sound)


def python(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)


def test_with_no_device_it_says_so_and_no_library_prints(monkeypatch, tmp_path):
    (config := tmp_path / "alsa.conf").write_text("")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(config))
    result = python(
        "import time; from dragonbee.devices.sound.speaker import Speaker\n"
        "sound = Speaker({}, ['ALSA']); sound.music(0)\n"
        "while not sound.problem: time.sleep(0.01)\n"
        "sound.effect('take'); sound.close(); print(sound.problem)"
    )
    assert (result.stdout, result.stderr) == ("No sound device.\n", "")


def test_opening_loads_neither_the_tunes_nor_the_library():
    result = python(
        "import sys; from dragonbee.devices.sound.speaker import open_sound\n"
        "open_sound('on', {}).set_volume(3)\n"
        "print({'miniaudio', 'ctypes', 'dragonbee.devices.sound.tunes'} & set(sys.modules))"
    )
    assert result.stdout == "set()\n"
