import asyncio
import os
import random

import pytest

from dragonbee.devices.joystick import events as ev
from dragonbee.devices.joystick import sources
from dragonbee.devices.joystick.events import Unpacker
from tests.support.pads import axis, make_fifo, raw, taps, until
from tests.support.unix import needs_unix


@pytest.fixture
async def fifo(hub, tmp_path):
    path = make_fifo(tmp_path)
    await sources.start(hub, str(path))
    return path


async def test_a_writer_that_only_presses_and_lets_go_fires_once_each_visit(fifo, heard):
    for visit in range(1, 30):
        fifo.write_bytes(raw([(ev.EV_KEY, ev.BTN_SOUTH, 1), (ev.EV_KEY, ev.BTN_SOUTH, 0)]))
        await until(lambda visit=visit: heard.actions == ["fire"] * visit)
    assert heard.news == [("arrived", 0, "pad")]


async def test_a_direction_repeats_while_its_writer_stays_and_stops_when_it_goes(fifo, hub, heard):
    with fifo.open("wb", buffering=0) as writer:
        writer.write(raw(axis(ev.ABS_X, -32768)))
        await until(lambda: len(heard.gestures) >= 3)
    await until(lambda: hub.pads[0].translator.due is None)
    assert {gesture.action for _, gesture in heard.gestures} == {"left"}


async def test_a_closed_fifo_is_not_read_again_and_again(fifo, heard, monkeypatch):
    fifo.write_bytes(raw(taps("up")))
    await until(lambda: heard.actions)
    reads, read = [], os.read
    monkeypatch.setattr(os, "read", lambda *args: reads.append(args) or read(*args))
    for _ in range(200):
        await asyncio.sleep(0)
    assert len(reads) <= 2


async def test_half_a_record_does_not_spoil_the_next_writer(fifo, hub, heard):
    fifo.write_bytes(raw(axis(ev.ABS_HAT0Y, 1)) + raw(taps("fire"))[:20])
    await until(lambda: heard.actions and hub.pads[0].translator.due is None)
    fifo.write_bytes(raw(taps("left", "fire")))
    await until(lambda: heard.actions == ["down", "left", "fire"])


@pytest.mark.parametrize("seconds", [0, 1_700_000_000])
@pytest.mark.parametrize("together", [False, True])
def test_nor_when_the_next_writer_comes_before_the_close_is_seen(seconds, together):
    for length in range(1, 24):
        half, whole = raw(taps("fire"), seconds)[:length], raw(taps("left", "fire"), seconds)
        unpacker = Unpacker()
        events = unpacker.take(half + whole) if together else unpacker.take(half) + unpacker.take(whole)
        assert events == taps("left", "fire")


@pytest.mark.parametrize("seconds", [0, 1_700_000_000])
def test_records_may_arrive_in_pieces(seconds):
    for size in range(1, 60):
        events = taps("left", "fire", "down") + axis(ev.ABS_X, -32768)
        data, unpacker = raw(events, seconds), Unpacker()
        assert [
            event for at in range(0, len(data), size) for event in unpacker.take(data[at : at + size])
        ] == events


async def test_noise_and_a_flood_leave_the_pad_working(fifo, hub, heard):
    jitter = raw(axis(ev.ABS_Y, -314) + axis(ev.ABS_Y, -392)) * 25_000
    data = random.Random(1).randbytes(24 * 1000) + jitter + raw(taps("right", "fire"))
    await asyncio.to_thread(fifo.write_bytes, data)
    await until(lambda: heard.actions == ["right", "fire"])
    assert hub.pads[0].translator.due is None


async def test_a_fifo_that_is_removed_is_unplugged(fifo, heard):
    with fifo.open("wb"):
        fifo.unlink()
    await until(lambda: heard.news[-1][0] == "left")


async def test_a_shells_pipe_ends_with_its_only_writer(hub, heard):
    needs_unix("/dev/fd")
    reader, writer = os.pipe()
    await sources.start(hub, f"/dev/fd/{reader}")
    os.write(writer, raw(taps("up")))
    os.close(writer)
    await until(lambda: heard.news[-1][0] == "ended")
    os.close(reader)
    assert heard.actions == ["up"]
