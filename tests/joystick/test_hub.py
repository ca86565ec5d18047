from dragonbee.devices.joystick import events as ev
from dragonbee.devices.joystick.fed import MAX_PADS, FedPads
from tests.support.pads import axis, click, key, taps, until


async def test_pads_are_told_apart_and_one_that_returns_gets_its_number_back(hub, heard):
    fed = FedPads(hub)
    fed.connect("a", "First")
    fed.connect("b", "Second")
    fed.disconnect("a")
    fed.feed("a", taps("up"))
    fed.connect("c", "First again")
    fed.feed("b", taps("left"))
    fed.feed("c", taps("fire"))
    assert heard.news[2:] == [("left", 0, "First"), ("arrived", 0, "First again")]
    assert [(number, gesture.action) for number, gesture in heard.gestures] == [(1, "left"), (0, "fire")]


async def test_holding_is_timed_by_the_loop(hub, heard):
    fed = FedPads(hub)
    fed.connect(0, "Stick", numbered_buttons=1)
    fed.feed(0, key(ev.BTN_TRIGGER, 1))
    await until(lambda: heard.actions == ["menu"])


async def test_releasing_or_unplugging_stops_a_repeat_and_fires_nothing(hub, heard):
    fed = FedPads(hub)
    for number in range(3):
        fed.connect(number, "Stick", numbered_buttons=1)
        fed.feed(number, axis(ev.ABS_HAT0X, 1) + key(ev.BTN_TRIGGER, 1))
    fed.release(0)
    fed.disconnect(1)
    heard.gestures.clear()
    await until(lambda: "menu" in heard.actions)
    assert {number for number, _ in heard.gestures} == {2}


async def test_a_caller_cannot_connect_pads_without_end_or_name_them_with_escapes(hub):
    fed = FedPads(hub)
    for number in range(100):
        fed.connect(number, "\x1b[2J" + "x" * 1000)
    assert len(hub.pads) == MAX_PADS
    assert hub.pads[0].name.isprintable()
    assert len(hub.pads[0].name) < 60


async def test_remapping_reaches_connected_pads_and_reports_a_fault_once(hub, heard):
    fed = FedPads(hub)
    fed.connect(0, "Pad")
    for _ in range(2):
        hub.remap({"shuffle": ("l3", "purple")})
    fed.feed(0, click(ev.BTN_THUMBL))
    assert heard.actions == ["shuffle"]
    assert ["'purple'" in problem for problem in heard.problems] == [True]
