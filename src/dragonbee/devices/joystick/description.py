"""What a device says that it has, and whether that makes it a joystick."""

from collections.abc import Mapping
from typing import NamedTuple

from dragonbee.devices.joystick import events as ev
from dragonbee.text import plain

MAX_NAME = 48

_TYPING_KEYS = frozenset(range(2, 84))  # From the digit row to the number pad.
_PEN_AND_TOUCH = frozenset(range(0x140, 0x150))
_BTN_MOUSE = 0x110
_INPUT_PROP_ACCELEROMETER = 6
_FIRE_BUTTONS = frozenset(range(ev.BTN_TRIGGER, ev.BTN_THUMBR + 1))
_DPAD = frozenset(range(ev.BTN_DPAD_UP, ev.BTN_DPAD_RIGHT + 1))


class Axis(NamedTuple):
    low: int
    high: int

    def tilt(self, value: int) -> float:
        """From -1 to 1. The kernel does not clamp, so this does."""
        if self.high <= self.low:
            return 0.0
        return max(-1.0, min(1.0, (2 * value - self.low - self.high) / (self.high - self.low)))


STICK = Axis(-32768, 32767)
HAT = Axis(-1, 1)


class Description(NamedTuple):
    name: str
    keys: frozenset[int]
    axes: Mapping[int, Axis]
    properties: frozenset[int] = frozenset()
    vendor: int = 0

    @property
    def label(self) -> str:
        """The name, fit for a screen."""
        return plain(self.name, MAX_NAME) or "Joystick"

    @property
    def objection(self) -> str | None:
        """What this device is, if it is no joystick."""
        if self.keys & _TYPING_KEYS:
            return "a keyboard"
        if self.keys & _PEN_AND_TOUCH:
            return "a tablet or touch device"
        if _BTN_MOUSE in self.keys:
            return "a mouse"
        if _INPUT_PROP_ACCELEROMETER in self.properties:
            return "a motion sensor"
        if not self.keys & _FIRE_BUTTONS:
            return "a device with no fire button"
        pairs = ({ev.ABS_X, ev.ABS_Y}, {ev.ABS_HAT0X, ev.ABS_HAT0Y})
        if not (self.keys >= _DPAD or any(pair <= self.axes.keys() for pair in pairs)):
            return "a device with no stick or d-pad"
        return None

    @property
    def refusal(self) -> str:
        return f"not a joystick: '{self.label}' is {self.objection}"


_STANDARD_AXES = {ev.ABS_X: STICK, ev.ABS_Y: STICK, ev.ABS_HAT0X: HAT, ev.ABS_HAT0Y: HAT}


def standard_pad(name: str) -> Description:
    """What is assumed of a source that does not describe itself."""
    return Description(name, _FIRE_BUTTONS | _DPAD, _STANDARD_AXES)


def plain_stick(name: str, buttons: int) -> Description:
    """A stick whose buttons have numbers and no known places."""
    return Description(name, frozenset(NUMBERED_BUTTONS[: max(1, buttons)]), _STANDARD_AXES)


def usual_axis(code: int) -> Axis:
    return _STANDARD_AXES.get(code, STICK)


def set_bits(mask: int) -> frozenset[int]:
    return frozenset(bit for bit in range(min(mask.bit_length(), ev.KEY_MAX + 1)) if mask >> bit & 1)


NUMBERED_BUTTONS = (
    *range(ev.BTN_TRIGGER, ev.BTN_TRIGGER + 16),
    *range(ev.BTN_TRIGGER_HAPPY, ev.BTN_TRIGGER_HAPPY + 40),
)
