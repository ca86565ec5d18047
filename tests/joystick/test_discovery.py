"""Discovery over a folder that stands for /sys and /dev. scripts/prove-joysticks uses a real kernel."""

import os
import shutil
import struct
import sys

import pytest

if not sys.platform.startswith("linux"):
    pytest.skip("event devices are Linux's", allow_module_level=True)

from dragonbee.devices.joystick import events as ev
from dragonbee.devices.joystick import sources
from dragonbee.devices.joystick.description import standard_pad
from dragonbee.devices.joystick.linux import device as device_module
from dragonbee.devices.joystick.linux import discovery, sysfs
from dragonbee.devices.joystick.recording import parse_evemu
from tests.support.pads import axis, key, raw, taps, until
from tests.support.shared import shared

PAD = standard_pad("Test pad")


class Machine:
    """Its nodes are FIFOs, and it answers the two ioctls."""

    def __init__(self, root, monkeypatch):
        self.sys, self.input = root / "sys", root / "dev/input"
        self.input.parent.mkdir()
        self.writers, self.opened, self.forbidden, self.held = {}, [], set(), set()
        self._real_open = os.open
        monkeypatch.setattr(sysfs, "SYS", self.sys)
        monkeypatch.setattr(discovery, "INPUT", self.input)
        monkeypatch.setattr(discovery, "SETTLE", 0.05)
        monkeypatch.setattr(device_module, "query", self._query)
        monkeypatch.setattr(os, "open", self._open)

    def plug(self, node, device):
        folder = self.sys / "class/input" / node / "device"
        masks = {
            "capabilities/key": device.keys,
            "capabilities/abs": device.axes,
            "properties": device.properties,
        }
        files = {"name": device.name, "id/vendor": f"{device.vendor:04x}"}
        for name, text in (files | {name: _words(bits) for name, bits in masks.items()}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text + "\n")
        self.input.mkdir(exist_ok=True)
        os.mkfifo(self.input / node)
        self.writers[node] = self._real_open(self.input / node, os.O_RDWR)

    def unplug(self, node):
        os.close(self.writers.pop(node))
        (self.input / node).unlink()
        shutil.rmtree(self.sys / "class/input" / node)
        if not self.writers:
            self.input.rmdir()

    def send(self, node, events):
        os.write(self.writers[node], raw(events))

    def _open(self, path, *args, **kwargs):
        if getattr(path, "parent", None) == self.input:
            self.opened.append(path.name)
            if path.name in self.forbidden:
                raise PermissionError
        return self._real_open(path, *args, **kwargs)

    def _query(self, _fd, request, size):
        if request < 0x40:
            return sum(1 << code for code in self.held).to_bytes(size, "little")
        return struct.pack("6i", 0, *PAD.axes.get(request - 0x40, (0, 255)), 0, 0, 0)


def _words(bits):
    mask = sum(1 << bit for bit in bits)
    return " ".join(
        f"{mask >> shift & 2**64 - 1:x}" for shift in reversed(range(0, mask.bit_length() or 1, 64))
    )


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine(tmp_path, monkeypatch)
    yield machine
    for writer in machine.writers.values():
        os.close(writer)


async def test_of_four_real_devices_only_the_two_pads_are_opened(machine, hub, heard):
    names = (
        "not-a-pad-k400-keyboard.evemu",
        "madcatz-xbox360.evemu",
        "not-a-pad-wacom-remote.evemu",
        "ps3-legacy.desc",
    )
    for number, name in enumerate(names, 8):
        machine.plug(f"event{number}", parse_evemu(shared(f"data/evemu/{name}").read_text(), name).device)
    await sources.start(hub)
    assert machine.opened == ["event9", "event11"]
    assert [name.split()[0] for _, _, name in heard.news] == ["Mad", "Sony"]


@pytest.mark.parametrize(
    "change",
    [
        {"keys": PAD.keys | {30}},
        {"keys": PAD.keys | {0x110}},
        {"properties": {6}},
        {"keys": frozenset()},
        {"keys": {ev.BTN_SOUTH}, "axes": {}},
    ],
    ids=["keyboard with pad buttons", "mouse", "accelerometer", "no buttons", "no stick"],
)
async def test_what_only_looks_like_a_pad_is_never_opened(machine, hub, change):
    machine.plug("event0", PAD._replace(**change))
    machine.plug("event1", PAD)
    await sources.start(hub)
    assert machine.opened == ["event1"]


async def test_a_pad_comes_and_goes_with_its_folder(machine, hub, heard):
    await sources.start(hub)
    for visit in (1, 2):
        machine.plug("event0", PAD)
        await until(lambda: hub.pads)
        machine.send("event0", taps("fire") + axis(ev.ABS_HAT0X, 1))
        await until(lambda visit=visit: heard.actions == ["fire", "right"] * visit)
        machine.unplug("event0")
        await until(lambda: not hub.pads)
    assert [news for news, *_ in heard.news] == ["arrived", "left"] * 2


async def test_no_permission_is_explained_once_and_mended_without_a_restart(machine, hub, heard):
    machine.forbidden.add("event4")
    machine.plug("event4", PAD)
    await sources.start(hub)
    (machine.input / "event4").chmod(0o600)
    await until(lambda: len(machine.opened) >= 3)
    (problem,) = heard.problems
    assert all(part in problem for part in ("event4", "Test pad", "usermod -aG input"))
    machine.forbidden.clear()
    (machine.input / "event4").chmod(0o660)
    await until(lambda: hub.pads)


async def test_the_moment_before_udev_gives_permission_is_no_problem(machine, hub, heard, monkeypatch):
    monkeypatch.setattr(discovery, "SETTLE", 600)
    await sources.start(hub)
    machine.forbidden.add("event0")
    machine.plug("event0", PAD)
    await until(lambda: machine.opened)
    machine.forbidden.clear()
    (machine.input / "event0").chmod(0o660)
    await until(lambda: hub.pads)
    assert heard.problems == []


async def test_after_dropped_events_the_device_is_asked_what_is_held(machine, hub, heard):
    machine.plug("event0", PAD)
    await sources.start(hub)
    machine.held = {ev.BTN_SOUTH, ev.BTN_START}
    dropped = [(ev.EV_SYN, ev.SYN_DROPPED, 0), *key(ev.BTN_EAST, 1)]
    machine.send("event0", axis(ev.ABS_HAT0X, 1) + key(ev.BTN_SOUTH, 1) + dropped)
    await until(lambda: "menu" in heard.actions)
    assert heard.actions == ["right", "fire", "menu"]
    assert hub.pads[0].translator.due is None
