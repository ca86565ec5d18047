import pytest

from dragonbee.core.actions import ACTIONS
from dragonbee.devices.joystick import events as ev
from dragonbee.devices.joystick.buttons import USUAL_BUTTONS, remapping_faults
from dragonbee.devices.joystick.description import plain_stick, standard_pad
from dragonbee.devices.joystick.recording import read_recording
from dragonbee.devices.joystick.translator import Translator
from tests.support.pads import axis, click, key
from tests.support.shared import shared

PAD = standard_pad("Pad")


def pressing(device, *codes, remapping=None):
    events = [event for code in codes for event in click(code)]
    return [gesture.action for gesture in Translator(device, remapping).feed(events, 0)]


def test_the_usual_buttons_name_real_actions_and_buttons():
    assert USUAL_BUTTONS.keys() <= ACTIONS.keys()
    assert list(remapping_faults(USUAL_BUTTONS)) == []


def test_the_shortcuts():
    codes = (ev.BTN_EAST, ev.BTN_NORTH, ev.BTN_SELECT, ev.BTN_START, ev.BTN_TL, ev.BTN_TR, ev.BTN_THUMBL)
    assert pressing(PAD, *codes) == ["backup", "help", "pause", "menu", "fast_left", "fast_right", None]


@pytest.mark.parametrize("name", ["east", "EAST", "B"])
def test_a_remapped_button_leaves_its_old_action_and_replaces_the_usual_one(name):
    assert pressing(PAD, ev.BTN_EAST, ev.BTN_NORTH, remapping={"help": (name,)}) == ["help", None]


def test_no_remapping_leaves_a_pad_without_fire():
    assert pressing(PAD, ev.BTN_SOUTH, remapping={"fire": ()}) == ["fire"]
    remapping = {"fire": ("east",), "pause": ("button1",)}
    assert pressing(plain_stick("Stick", 1), ev.BTN_TRIGGER, remapping=remapping) == ["fire"]


def test_holding_for_the_menu_depends_on_whether_a_button_opens_it():
    assert Translator(plain_stick("Adapter", 12)).holds_for_menu
    assert not Translator(plain_stick("Adapter", 12), {"menu": ("button10",)}).holds_for_menu
    assert Translator(PAD, {"pause": ("start",)}).holds_for_menu


def test_unknown_names_are_reported():
    (fault,) = remapping_faults({"help": ("north", "purple")})
    assert "help: no button is called 'purple'" in fault


@pytest.mark.parametrize(("vendor", "action"), [(0x045E, "redo"), (0x054C, "help")])
def test_buttons_go_by_their_place_whichever_way_the_driver_names_them(vendor, action):
    assert pressing(PAD._replace(vendor=vendor), ev.BTN_NORTH) == [action]


def test_an_xbox_pads_triggers_are_buttons():
    pad = Translator(read_recording(shared("data/evemu/madcatz-xbox360.evemu")).device)
    events = [event for value in (20, 200, 140, 255, 0, 255) for event in axis(ev.ABS_RZ, value)]
    assert [gesture.action for gesture in pad.feed(events, 0)] == ["next", "next"]


def test_the_older_ps3_pad_fires_steers_and_reaches_the_menu():
    device = read_recording(shared("data/evemu/ps3-legacy.desc")).device
    up, cross = ev.BTN_TRIGGER + 4, ev.BTN_TRIGGER + 14
    assert pressing(device, ev.BTN_TRIGGER, up, cross) == ["fire", "up", "fire"]
    pad = Translator(device)
    assert pad.feed(axis(ev.ABS_Z, 255) + axis(ev.ABS_X, 128) + key(cross, 1), 0) == []
    assert [gesture.action for gesture in pad.tick(1)] == ["menu"]
