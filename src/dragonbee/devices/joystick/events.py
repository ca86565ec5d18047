"""The one language that every source speaks: Linux's input events, by their kernel names."""

from typing import NamedTuple


class Event(NamedTuple):
    type: int
    code: int
    value: int


EV_SYN, EV_KEY, EV_ABS, EV_MAX = 0x00, 0x01, 0x03, 0x1F
SYN_REPORT, SYN_DROPPED = 0, 3
KEY_MAX = 0x2FF
RELEASED, AUTOREPEAT = 0, 2

ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RZ = 0x00, 0x01, 0x02, 0x03, 0x05
ABS_HAT0X, ABS_HAT0Y = 0x10, 0x11

BTN_TRIGGER, BTN_TRIGGER_HAPPY = 0x120, 0x2C0
BTN_SOUTH, BTN_EAST, BTN_C, BTN_NORTH, BTN_WEST, BTN_Z = range(0x130, 0x136)
BTN_TL, BTN_TR, BTN_TL2, BTN_TR2 = range(0x136, 0x13A)
BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR = range(0x13A, 0x13F)
BTN_DPAD_UP, BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_DPAD_RIGHT = range(0x220, 0x224)

REPORT = Event(EV_SYN, SYN_REPORT, 0)
