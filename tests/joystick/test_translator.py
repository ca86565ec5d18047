import pytest
from hypothesis import given
from hypothesis import strategies as st

from dragonbee.core.actions import ACTIONS
from dragonbee.devices.joystick import events as ev
from dragonbee.devices.joystick.description import Axis, plain_stick, standard_pad
from dragonbee.devices.joystick.translator import MENU_HOLD, REPEAT_DELAY, REPEAT_INTERVAL, Translator
from tests.support.pads import axis, click, key, taps

DROPPED = (ev.EV_SYN, ev.SYN_DROPPED, 0)


@pytest.fixture
def pad():
    return Translator(standard_pad("Pad"))


@pytest.fixture
def stick():
    return Translator(plain_stick("Stick", 1))


def fed(translator, events, now=0.0):
    return [gesture.action for gesture in translator.feed(events, now)]


def waited(translator, until):
    actions = []
    while translator.due is not None and translator.due <= until:
        actions += [gesture.action for gesture in translator.tick(translator.due)]
    return actions


def tilts(*places):
    return [
        event for x, y in places for event in ((ev.EV_ABS, ev.ABS_X, x), (ev.EV_ABS, ev.ABS_Y, y), ev.REPORT)
    ]


def test_the_dead_zone_gives_nothing_and_sets_no_timer(pad):
    assert fed(pad, tilts((-1490, 7368), (15000, -15000), (0, 0))) == []
    assert pad.due is None


def test_a_stick_that_trembles_at_the_edge_steps_once(pad):
    assert fed(pad, tilts(*[(17000, 0), (15000, 0)] * 20)) == ["right"]
    assert fed(pad, tilts((9000, 0), (17000, 0))) == ["right"]


@pytest.mark.parametrize(
    ("value", "actions"), [(0, ["up"]), (127, []), (140, []), (255, ["down"]), (9999, ["down"])]
)
def test_an_axis_is_read_by_its_own_range(value, actions):
    device = plain_stick("Stick", 1)._replace(axes={ev.ABS_X: Axis(0, 0), ev.ABS_Y: Axis(0, 255)})
    assert fed(Translator(device), tilts((5, value))) == actions


def test_both_kinds_of_d_pad_steer(pad):
    ways = ["up", "down", "left", "right"]
    assert fed(pad, taps(*ways)) == ways
    assert (
        fed(pad, [event for code in range(ev.BTN_DPAD_UP, ev.BTN_DPAD_RIGHT + 1) for event in click(code)])
        == ways
    )


def test_a_d_pad_that_reports_both_ways_steps_once(pad):
    events = axis(ev.ABS_HAT0Y, -1) + key(ev.BTN_DPAD_UP, 1) + axis(ev.ABS_HAT0Y, 0) + key(ev.BTN_DPAD_UP, 0)
    assert fed(pad, events) == ["up"]


def test_a_drifting_stick_does_not_block_the_d_pad(pad):
    assert fed(pad, tilts((20000, 0)) + taps("up") + tilts((20100, 0))) == ["right", "up"]
    assert fed(pad, tilts((0, 0), (20000, 0))) == ["right"]


def test_a_diagonal_gives_its_stronger_half_and_keeps_to_it(pad):
    assert fed(pad, tilts((20000, 30000), (30000, 20000))) == ["down"]
    assert set(waited(pad, 2)) == {"down"}


def test_leaving_a_diagonal_one_half_at_a_time_adds_no_step(pad):
    assert fed(pad, axis(ev.ABS_HAT0X, 1) + axis(ev.ABS_HAT0Y, 1) + axis(ev.ABS_HAT0X, 0)) == ["right"]
    assert waited(pad, 0.03) + fed(pad, axis(ev.ABS_HAT0Y, 0), 0.03) + waited(pad, 9) == []


def test_rolling_through_a_diagonal_reaches_the_next_direction(pad):
    assert fed(pad, tilts((32000, 0), (23000, 23000), (0, 32000))) == ["right"]
    assert waited(pad, 0.2) == ["down"]


def test_a_held_direction_repeats_after_a_wait_until_it_is_let_go(pad):
    assert fed(pad, axis(ev.ABS_HAT0X, -1)) == ["left"]
    assert waited(pad, REPEAT_DELAY - 0.01) == []
    assert waited(pad, REPEAT_DELAY + 3.5 * REPEAT_INTERVAL) == ["left"] * 4
    fed(pad, axis(ev.ABS_HAT0X, 0), 1)
    assert pad.due is None


def test_a_late_tick_gives_no_burst(pad):
    fed(pad, axis(ev.ABS_HAT0X, 1))
    assert len(pad.tick(60) + pad.tick(60)) == 1


def test_a_pad_fires_on_the_press_and_never_repeats(pad):
    assert fed(pad, key(ev.BTN_SOUTH, 1)) == ["fire"]
    assert fed(pad, key(ev.BTN_SOUTH, 2) + key(ev.BTN_SOUTH, 1)) + waited(pad, 9) == []
    assert fed(pad, key(ev.BTN_SOUTH, 0), 9) == []


def test_fast_movement_repeats_but_backup_does_not(pad):
    assert fed(pad, key(ev.BTN_TR, 1) + key(ev.BTN_EAST, 1)) == ["fast_right", "backup"]
    assert set(waited(pad, 2)) == {"fast_right"}


def test_a_stick_with_no_menu_button_fires_on_release(stick):
    assert fed(stick, key(ev.BTN_TRIGGER, 1)) + waited(stick, MENU_HOLD - 0.01) == []
    assert fed(stick, key(ev.BTN_TRIGGER, 0), MENU_HOLD - 0.01) + waited(stick, 9) == ["fire"]


def test_holding_its_button_opens_the_menu_once_without_firing(stick):
    fed(stick, key(ev.BTN_TRIGGER, 1))
    assert waited(stick, MENU_HOLD) == ["menu"]
    assert waited(stick, 9) + fed(stick, key(ev.BTN_TRIGGER, 0), 9) == []


def test_dropped_events_let_go_of_everything_through_the_next_report(stick):
    fed(stick, axis(ev.ABS_HAT0X, 1) + key(ev.BTN_TRIGGER, 1))
    assert fed(stick, [DROPPED]) + fed(stick, axis(ev.ABS_HAT0Y, 1)) == []
    assert stick.due is None
    assert fed(stick, taps("right") + click(ev.BTN_TRIGGER)) == ["right", "fire"]


def test_a_keyboards_keys_mean_nothing(pad):
    assert fed(pad, [event for code in range(256) for event in click(code)]) == []


@given(st.lists(st.sampled_from(["left", "right", "up", "down", "fire"])), st.booleans(), st.integers(1, 9))
def test_taps_come_out_in_order_with_or_without_reports_however_they_are_cut(actions, reports, size):
    events = [event for event in taps(*actions) if reports or event != ev.REPORT]
    pad = Translator(standard_pad("Pad"))
    pieces = (events[start : start + size] for start in range(0, len(events), size))
    assert [action for piece in pieces for action in fed(pad, piece)] == actions


CODES = [0, 1, 3, ev.ABS_HAT0X, ev.ABS_HAT0Y, ev.BTN_SOUTH, ev.BTN_TRIGGER, ev.BTN_TL, ev.BTN_DPAD_UP]
EVENTS = st.tuples(st.integers(0, 4), st.sampled_from(CODES), st.sampled_from([0, 1, 2, -1, 20000, -(2**31)]))


@given(st.lists(EVENTS, max_size=200), st.sampled_from([standard_pad("Pad"), plain_stick("Stick", 8)]))
def test_after_any_events_a_pad_at_rest_is_silent(events, device):
    pad = Translator(device)
    assert set(fed(pad, events) + waited(pad, 1)) <= {*ACTIONS, None}
    fed(pad, [ev.REPORT, *((kind, code, 0) for kind in (ev.EV_KEY, ev.EV_ABS) for code in CODES)], 1)
    assert pad.due is None
