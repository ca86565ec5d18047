"""The real SDL library, with its virtual devices for hardware."""

import ctypes
import sys
from types import SimpleNamespace

import pytest

from dragonbee.devices.joystick import sdl as source
from dragonbee.devices.joystick import sources
from tests.support.pads import until


@pytest.fixture
async def sdl(hub, heard, monkeypatch):
    monkeypatch.setattr(source, "POLL_WITHOUT", 0.01)
    library = source.load_sdl()
    with monkeypatch.context() as patch:
        if sys.platform == "linux":
            patch.setattr(sys, "platform", "win32")
        await sources.start(hub)
    assert heard.problems == []
    yield library
    for index in reversed(range(library.SDL_NumJoysticks())):
        library.SDL_JoystickDetachVirtual(index)


async def attach(sdl, hub, kind, axes, buttons, hats):
    before = len(hub.pads)
    index = sdl.SDL_JoystickAttachVirtual(kind, axes, buttons, hats)
    await until(lambda: len(hub.pads) > before)
    return index, sdl.SDL_JoystickFromInstanceID(sdl.SDL_JoystickGetDeviceInstanceID(index))


def tap(sdl, control, joystick, number, value, rest=0):
    for state in (value, rest):
        getattr(sdl, f"SDL_JoystickSetVirtual{control}")(joystick, number, state)
        sdl.SDL_JoystickUpdate()


async def test_a_controller_comes_plays_and_goes(sdl, hub, heard):
    index, pad = await attach(sdl, hub, sdl.SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0)
    for button in ("DPAD_UP", "A", "B", "X", "Y", "START", "BACK", "LEFTSHOULDER"):
        tap(sdl, "Button", pad, getattr(sdl, f"SDL_CONTROLLER_BUTTON_{button}"), 1)
    tap(sdl, "Axis", pad, sdl.SDL_CONTROLLER_AXIS_LEFTY, -1490)
    tap(sdl, "Axis", pad, sdl.SDL_CONTROLLER_AXIS_LEFTX, -32768)
    tap(sdl, "Axis", pad, sdl.SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767, rest=-32768)
    await until(lambda: "next" in heard.actions)
    assert heard.actions == [
        "up",
        "fire",
        "backup",
        "redo",
        "help",
        "menu",
        "pause",
        "fast_left",
        "left",
        "next",
    ]
    sdl.SDL_JoystickDetachVirtual(index)
    await until(lambda: heard.news[-1][0] == "left")


async def test_a_stick_that_sdl_has_no_map_for_plays_with_one_button(sdl, hub, heard):
    _, stick = await attach(sdl, hub, sdl.SDL_JOYSTICK_TYPE_UNKNOWN, 2, 1, 1)
    tap(sdl, "Hat", stick, 0, sdl.SDL_HAT_DOWN)
    tap(sdl, "Axis", stick, 0, 32767)
    tap(sdl, "Button", stick, 0, 1)
    sdl.SDL_JoystickSetVirtualButton(stick, 0, 1)
    await until(lambda: "menu" in heard.actions)
    assert heard.actions == ["down", "right", "fire", "menu"]


async def test_a_pad_that_is_already_there_arrives_once(sdl, hub, heard):
    await attach(sdl, hub, sdl.SDL_JOYSTICK_TYPE_UNKNOWN, 2, 1, 1)
    hub.sources.pop().close()
    hub.sources.append(source.SdlPads(hub, sdl))
    assert [news[0] for news in heard.news] == ["arrived", "arrived"]


async def test_sdl_collects_window_messages_itself(sdl):
    assert sdl.SDL_GetHint(sdl.SDL_HINT_JOYSTICK_THREAD) == b"1"


async def test_on_macos_the_run_loop_is_given_time_at_first_and_then_turned_at_every_poll(hub, monkeypatch):
    turns, library = [], source.load_sdl()
    core = SimpleNamespace(CFRunLoopRunInMode=lambda mode, time, _: turns.append((mode, time.value)))
    imitation = SimpleNamespace(
        CDLL=lambda _: core, c_double=ctypes.c_double, c_void_p=SimpleNamespace(in_dll=getattr)
    )
    core.kCFRunLoopDefaultMode = "default"
    monkeypatch.setattr("dragonbee.devices.joystick.sdl.ctypes", imitation)
    monkeypatch.setattr("dragonbee.devices.joystick.sdl.sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(source, "POLL_WITHOUT", 0.01)
    hub.sources.append(source.SdlPads(hub, library))
    await until(lambda: len(turns) >= 3)
    assert turns[:3] == [("default", 0.1), ("default", 0), ("default", 0)]


async def test_without_sdl_the_player_is_told_what_to_install(hub, heard, monkeypatch):
    monkeypatch.setitem(sys.modules, "sdl2", None)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        await sources.start(hub)
    assert "pip install pysdl2" in heard.problems[0]
