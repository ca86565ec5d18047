"""Checks what the page reports of its gamepads, and hands it to the joystick bridge."""

from dragonbee.devices.joystick.fed import FedPads

_MAX_BUTTONS = 16
_MAX_VALUE = 32767


def feed_report(pads: FedPads, report: object) -> None:
    """Anything that the page's script would not have sent is ignored."""
    match report:
        case ["connect", int(key), str(name), None]:
            pads.connect(key, name)
        case ["connect", int(key), str(name), int(buttons)]:
            pads.connect(key, name, numbered_buttons=max(1, min(_MAX_BUTTONS, buttons)))
        case ["events", int(key), list(events)] if all(map(_is_event, events)):
            pads.feed(key, [(kind, code, value) for kind, code, value in events])
        case ["release", int(key)]:
            pads.release(key)
        case ["disconnect", int(key)]:
            pads.disconnect(key)


def _is_event(event: object) -> bool:
    return (
        isinstance(event, list)
        and len(event) == 3
        and all(type(number) is int and abs(number) <= _MAX_VALUE for number in event)
    )
