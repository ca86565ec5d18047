"""A source for macOS and Windows, where SDL reads the controllers."""

import asyncio
import ctypes
import sys
import sysconfig
import warnings
from collections.abc import Callable
from ctypes import byref
from importlib import import_module
from typing import Any, NamedTuple

from dragonbee.devices.joystick import events as ev
from dragonbee.devices.joystick.description import NUMBERED_BUTTONS, plain_stick, standard_pad
from dragonbee.devices.joystick.hub import Hub, Pad, UnsupportedError
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr

_CORE_FOUNDATION = "/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation"


def _run_loop_turner() -> Callable[[float], object]:
    """Gives a function that turns macOS's run loop for some seconds, or once for 0.

    macOS tells through it of the pads that its own framework drives, and a window would keep it turning.
    Without one, SDL turns it only in a private mode, and finds no Xbox pad (SDL's issue 11742).
    """
    if sys.platform == "darwin":
        library = ctypes.CDLL(_CORE_FOUNDATION)
        mode = ctypes.c_void_p.in_dll(library, "kCFRunLoopDefaultMode")
        return lambda seconds: library.CFRunLoopRunInMode(mode, ctypes.c_double(seconds), False)
    return lambda seconds: None


# SDL must be asked, on the thread that started it; it offers nothing to wait on.
POLL_WITH_PADS = 1 / 60
POLL_WITHOUT = 1.0
_DISCOVERY_SECONDS = 0.1

# In the order of SDL_GameControllerButton.
_BUTTONS = (
    *(ev.BTN_SOUTH, ev.BTN_EAST, ev.BTN_WEST, ev.BTN_NORTH, ev.BTN_SELECT, ev.BTN_MODE, ev.BTN_START),
    *(ev.BTN_THUMBL, ev.BTN_THUMBR, ev.BTN_TL, ev.BTN_TR),
    *(ev.BTN_DPAD_UP, ev.BTN_DPAD_DOWN, ev.BTN_DPAD_LEFT, ev.BTN_DPAD_RIGHT),
)
_STICK = {0: ev.ABS_X, 1: ev.ABS_Y}
_TRIGGERS = {4: ev.BTN_TL2, 5: ev.BTN_TR2}
_TRIGGER_PULLED, _TRIGGER_LET_GO = 20000, 10000


def load_sdl() -> Any:
    # The import warns of which binaries it took, which would be written over the game.
    warnings.filterwarnings("ignore", module=r"sdl2(\.|$)")
    warnings.filterwarnings("ignore", message="Using SDL2 binaries")
    try:
        return import_module("sdl2")
    except (ImportError, RuntimeError, OSError) as error:
        remedy = "'pip install pysdl2 pysdl2-dll'"
        if sysconfig.get_platform() == "win-arm64":
            remedy = "set PYSDL2_DLL_PATH to a folder with an ARM64 SDL2.dll"
        raise UnsupportedError(f"joysticks need SDL: {remedy} ({error})") from error


class _Opened(NamedTuple):
    pad: Pad
    handle: Any
    is_controller: bool
    """SDL knows where its buttons are. Otherwise it is a plain stick, with numbered ones."""


class SdlPads:
    def __init__(self, hub: Hub, sdl: Any) -> None:
        self._hub = hub
        self._sdl = sdl
        self._opened: dict[int, _Opened] = {}
        self._next: asyncio.TimerHandle
        # A terminal program has no window of its own to be in front, and keeps its own signals.
        sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        sdl.SDL_SetHint(b"SDL_NO_SIGNAL_HANDLERS", b"1")
        sdl.SDL_SetHint(b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS", b"0")
        # Windows reports Xbox pads in window messages, which only this thread of SDL's would collect.
        # See SDL's issues 5380 and 10576.
        sdl.SDL_SetHint(b"SDL_JOYSTICK_THREAD", b"1")
        part = sdl.SDL_INIT_GAMECONTROLLER
        if not sdl.SDL_WasInit(part) and sdl.SDL_InitSubSystem(part) != 0:
            raise DragonbeeError(tr("joysticks cannot be read: {cause}", cause=self._error()), "SDL")
        self._turn_run_loop = _run_loop_turner()
        self._turn_run_loop(_DISCOVERY_SECONDS)
        for index in range(sdl.SDL_NumJoysticks()):
            self._open(index)
        self._poll()

    def close(self) -> None:
        """SDL is left running until the process ends, because stopping it can crash under Wine."""
        self._next.cancel()
        for instance in list(self._opened):
            self._close(instance)

    def _poll(self) -> None:
        self._turn_run_loop(0)
        sdl, event = self._sdl, self._sdl.SDL_Event()
        batches: dict[int, list[tuple[int, int, int]]] = {}
        while sdl.SDL_PollEvent(byref(event)):
            # Every joystick and controller event names its device in the same place.
            which = event.jdevice.which
            if event.type == sdl.SDL_JOYDEVICEADDED:
                self._open(which)
            elif event.type == sdl.SDL_JOYDEVICEREMOVED and which in self._opened:
                self._close(which).disconnect()
            elif opened := self._opened.get(which):
                convert = self._from_controller if opened.is_controller else self._from_stick
                batches.setdefault(which, []).extend(convert(event))
        for which in batches.keys() & self._opened.keys():
            self._opened[which].pad.feed(batches[which])
        self._next = self._hub.loop.call_later(POLL_WITH_PADS if self._opened else POLL_WITHOUT, self._poll)

    def _open(self, index: int) -> None:
        sdl = self._sdl
        instance = sdl.SDL_JoystickGetDeviceInstanceID(index)
        if instance < 0 or instance in self._opened:
            return
        name = (sdl.SDL_JoystickNameForIndex(index) or b"").decode(errors="replace")
        is_controller = bool(sdl.SDL_IsGameController(index))
        handle = (sdl.SDL_GameControllerOpen if is_controller else sdl.SDL_JoystickOpen)(index)
        if not handle:
            self._hub.listener.failed(
                DragonbeeError(tr("cannot be opened: {cause}", cause=self._error()), name)
            )
            return
        if is_controller:
            device = standard_pad(name)
            if not sdl.SDL_GameControllerHasButton(handle, sdl.SDL_CONTROLLER_BUTTON_START):
                device = device._replace(keys=device.keys - {ev.BTN_START})
            device = device._replace(keys=device.keys & {*_BUTTONS, *_TRIGGERS.values()})
        elif buttons := max(0, sdl.SDL_JoystickNumButtons(handle)):
            device = plain_stick(name, buttons)
        else:
            # Pedals and the like, whose axes rest at one end.
            sdl.SDL_JoystickClose(handle)
            return
        self._opened[instance] = _Opened(self._hub.connect(device, "SDL"), handle, is_controller)

    def _close(self, instance: int) -> Pad:
        pad, handle, is_controller = self._opened.pop(instance)
        (self._sdl.SDL_GameControllerClose if is_controller else self._sdl.SDL_JoystickClose)(handle)
        return pad

    def _from_controller(self, event: Any) -> list[tuple[int, int, int]]:
        sdl = self._sdl
        if event.type in (sdl.SDL_CONTROLLERBUTTONDOWN, sdl.SDL_CONTROLLERBUTTONUP):
            return _button(_BUTTONS, event.cbutton)
        if event.type != sdl.SDL_CONTROLLERAXISMOTION:
            return []
        axis, value = event.caxis.axis, event.caxis.value
        if axis in _TRIGGERS and not _TRIGGER_LET_GO < value < _TRIGGER_PULLED:
            return [(ev.EV_KEY, _TRIGGERS[axis], int(value >= _TRIGGER_PULLED))]
        return _stick(event.caxis)

    def _from_stick(self, event: Any) -> list[tuple[int, int, int]]:
        sdl = self._sdl
        if event.type in (sdl.SDL_JOYBUTTONDOWN, sdl.SDL_JOYBUTTONUP):
            return _button(NUMBERED_BUTTONS, event.jbutton)
        if event.type == sdl.SDL_JOYHATMOTION and event.jhat.hat == 0:
            hat = event.jhat.value
            x = bool(hat & sdl.SDL_HAT_RIGHT) - bool(hat & sdl.SDL_HAT_LEFT)
            y = bool(hat & sdl.SDL_HAT_DOWN) - bool(hat & sdl.SDL_HAT_UP)
            return [(ev.EV_ABS, ev.ABS_HAT0X, x), (ev.EV_ABS, ev.ABS_HAT0Y, y)]
        return _stick(event.jaxis) if event.type == sdl.SDL_JOYAXISMOTION else []

    def _error(self) -> str:
        return str(self._sdl.SDL_GetError().decode(errors="replace"))


def _button(codes: tuple[int, ...], change: Any) -> list[tuple[int, int, int]]:
    return [(ev.EV_KEY, codes[change.button], change.state)] if change.button < len(codes) else []


def _stick(change: Any) -> list[tuple[int, int, int]]:
    return [(ev.EV_ABS, _STICK[change.axis], change.value)] if change.axis in _STICK else []
