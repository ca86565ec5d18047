import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dragonbee.devices.joystick import sources
from dragonbee.devices.joystick.recording import MAX_BYTES, parse_evemu, read_recording
from dragonbee.errors import DragonbeeError
from tests.support.pads import click, raw, taps, until
from tests.support.shared import shared

SAMPLE = Path(__file__).with_name("one-button.evemu")
TEXT = SAMPLE.read_text()


async def play(hub, heard, path):
    await sources.start(hub, str(path))
    await until(lambda: heard.problems or heard.news[-1][0] == "ended")
    return [gesture.action for _, gesture in heard.gestures]


async def test_the_real_pad_gives_down_up_up_and_one_button(hub, heard, monkeypatch):
    monkeypatch.setattr(hub.loop, "time", lambda: 50 * time.monotonic())
    assert await play(hub, heard, shared("data/evemu/madcatz-xbox360.evemu")) == [
        "down",
        "up",
        "up",
        "backup",
    ]
    assert heard.news[0] == ("arrived", 0, "Mad Catz Wired Xbox 360 Controller")


@pytest.mark.parametrize(("name", "kind"), [("k400-keyboard", "a keyboard"), ("wacom-remote", "a tablet")])
def test_the_real_devices_that_are_no_pads_are_refused(name, kind):
    with pytest.raises(DragonbeeError, match=f"{name}.evemu: not a joystick: .* is {kind}"):
        sources.check_path(str(shared(f"data/evemu/not-a-pad-{name}.evemu")))


@pytest.mark.parametrize("stall", [0, 0.8])
async def test_a_recording_plays_the_same_on_a_busy_machine(hub, heard, stall, monkeypatch):
    hub.loop.call_later(0.02, monkeypatch.setattr, hub.loop, "time", lambda: time.monotonic() + stall)
    assert await play(hub, heard, SAMPLE) == ["right", "down", "fire", "menu"]


async def test_a_raw_file_plays_whole_and_leaves_nothing_held(hub, heard, tmp_path):
    actions = ["left", "fire", "up"] * 500
    (tmp_path / "raw").write_bytes(raw(taps(*actions) + taps("down")[:2], 1_700_000_000) + bytes(11))
    await play(hub, heard, tmp_path / "raw")
    assert heard.actions == [*actions, "down"]
    assert hub.pads[0].translator.due is None


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", " \n\n\t").encode(),
        TEXT.replace("E:", "e:").replace("0b", "0B").encode(),
        (TEXT + "E: 0.710000 00").encode(),
    ],
    ids=["windows", "utf-16", "spaces", "case", "cut short"],
)
def test_a_recording_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / "pad").write_bytes(data)
    found, clean = read_recording(tmp_path / "pad"), read_recording(SAMPLE)
    assert (found.events, found.times, found.device.keys) == (clean.events, clean.times, clean.device.keys)


def test_stamps_of_the_date_and_joined_recordings_keep_their_pace():
    stamps = ("1478000000.5", "1478000001.5", "0.25", "0.75")
    recording = parse_evemu("".join(f"E: {stamp} 0003 0011 -001\n" for stamp in stamps), "pad")
    assert recording.times == [0, 1, 1, 1.5]
    assert recording.events[0] == (3, 0x11, -1)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"Shopping list\n", "not a joystick"),
        (b"# only a comment\n", "not a joystick"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a joystick"),
        (TEXT.replace("0.030000 0003", "soon 0003").encode(), "line 17"),
        (TEXT.replace("0.030000 0003", "nan 0003").encode(), "line 17"),
        (raw(click(30)), "none of its events"),
        (bytes(MAX_BYTES + 1), "limit"),
    ],
    ids=["empty", "text", "comment", "picture", "word", "nan", "raw keyboard", "huge"],
)
def test_a_file_that_is_no_recording_is_refused_by_name(tmp_path, data, cause):
    (tmp_path / "wrong").write_bytes(data)
    with pytest.raises(DragonbeeError, match=f"wrong: .*{cause}"):
        sources.check_path(str(tmp_path / "wrong"))


@given(st.integers(0, len(TEXT)), st.integers(0, 30), st.text("EABIPN:#-. \n019afx", max_size=9))
def test_a_damaged_recording_is_read_or_refused(start, length, patch):
    try:
        recording = parse_evemu(TEXT[:start] + patch + TEXT[start + length :], "pad")
    except DragonbeeError:
        return
    assert len(recording.times) == len(recording.events)


def test_an_axis_range_that_no_device_could_have_is_refused():
    with pytest.raises(DragonbeeError, match="line 2 is not evemu"):
        parse_evemu(f"N: Pad\nA: 00 {10**400} {10**400 + 1} 0 0 0\nE: 0.1 0003 0000 5\n", "pad")
