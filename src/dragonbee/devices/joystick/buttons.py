"""The names of a pad's buttons, and the action of each."""

from collections.abc import Iterator, Mapping, Sequence

from dragonbee.devices.joystick import events as ev
from dragonbee.devices.joystick.description import NUMBERED_BUTTONS, Description
from dragonbee.language import later, tr
from dragonbee.text import quoted

Remapping = Mapping[str, Sequence[str]]
"""`[buttons]` in settings.toml: an action, and the buttons that replace its usual ones."""

# No numbered button opens the menu: adapters for old sticks declare a dozen and wire up one.
USUAL_BUTTONS: Remapping = {
    "fire": ("south", "button1"),
    "backup": ("east", "button2"),
    "redo": ("west",),
    "help": ("north", "button3"),
    "pause": ("select", "button4"),
    "menu": ("start",),
    "fast_left": ("l1", "button5"),
    "fast_right": ("r1", "button6"),
    "previous": ("l2",),
    "next": ("r2",),
    "up": ("up",),
    "down": ("down",),
    "left": ("left",),
    "right": ("right",),
}

_GAMEPAD = "south east c north west z l1 r1 l2 r2 select start mode l3 r3"
_NAMES = {
    **dict(enumerate(_GAMEPAD.split(), ev.BTN_SOUTH)),
    **{code: f"button{number}" for number, code in enumerate(NUMBERED_BUTTONS, 1)},
    **dict(enumerate(("up", "down", "left", "right"), ev.BTN_DPAD_UP)),
}
_ALIASES = {"a": "south", "b": "east", "x": "west", "y": "north"}
_ALIASES |= {"lb": "l1", "rb": "r1", "lt": "l2", "rt": "r2"}

_SONY, _NINTENDO = 0x054C, 0x057E
_OLD_PS3 = "up right down left l2 r2 l1 r1 north east south west"


def button_names(device: Description) -> dict[int, str]:
    """The device's buttons by their codes, the likeliest to be fire first."""
    names = dict(_NAMES)
    if device.vendor == _SONY and ev.BTN_SOUTH not in device.keys:
        names.update(enumerate(_OLD_PS3.split(), ev.BTN_TRIGGER + 4))
    elif device.vendor not in (0, _SONY, _NINTENDO):
        # Xbox drivers and their imitators go by the letters, and the kernel's BTN_X is BTN_NORTH.
        names[ev.BTN_NORTH], names[ev.BTN_WEST] = "west", "north"
    return {code: name for code, name in names.items() if code in device.keys}


def trigger_names(device: Description) -> dict[int, str]:
    """The axes that are an Xbox pad's triggers. On other pads the same codes are a stick or a throttle."""
    triggers = {ev.ABS_Z: "l2", ev.ABS_RZ: "r2"}
    axes = device.axes
    if ev.BTN_SOUTH not in device.keys or ev.BTN_TL2 in device.keys or ev.ABS_RX not in axes:
        return {}
    return {
        code: name for code, name in triggers.items() if code in axes and axes[ev.ABS_RX].low < axes[code].low
    }


def button_actions(names: Sequence[str], remapping: Remapping) -> dict[str, str]:
    """The action of each of these buttons that has one. One of them is always fire."""
    chosen = {
        action: [button for button in map(_canonical, buttons) if button in names]
        for action, buttons in remapping.items()
    }
    usual = {action: buttons for action, buttons in USUAL_BUTTONS.items() if action not in chosen}
    actions = {
        button: action
        for action, buttons in (usual | chosen).items()
        for button in buttons
        if button in names
    }
    if names and "fire" not in actions.values():
        # Settings made for one pad must not disarm another.
        actions[names[0]] = "fire"
    return actions


def remapping_faults(remapping: Remapping) -> Iterator[str]:
    for action, buttons in remapping.items():
        for button in buttons:
            if _canonical(button) not in _NAMES.values():
                words = later("[buttons] {action}: no button is called {name}; see 'dragonbee joystick'")
                yield tr(words, action=action, name=quoted(button))


def _canonical(button: str) -> str:
    name = button.lower()
    return _ALIASES.get(name, name)
