"""Turns one pad's events into actions. It has no clock: it is told the time."""

from collections.abc import Iterable
from typing import NamedTuple

from dragonbee.core.actions import DIRECTIONS, MOVEMENT
from dragonbee.devices.joystick import events as ev
from dragonbee.devices.joystick.buttons import Remapping, button_actions, button_names, trigger_names
from dragonbee.devices.joystick.description import Description

ENGAGE = 0.5
"""How far a stick must tilt to count, as a share of its travel."""
LET_GO = 0.3
"""How far back it must come to stop counting, so that it cannot chatter at the edge."""


class Lever:
    """One stick or hat: the directions in which it is pushed, the strongest first."""

    def __init__(self) -> None:
        self.tilt = [0.0, 0.0]
        self._pushed: list[str] = []

    def pushed(self) -> list[str]:
        x, y = self.tilt
        if not self._pushed and abs(x) < ENGAGE and abs(y) < ENGAGE:
            return self._pushed
        pushes = dict(zip(DIRECTIONS, (-x, x, -y, y), strict=True))
        held = [way for way, push in pushes.items() if push >= (LET_GO if way in self._pushed else ENGAGE)]
        self._pushed = sorted(held, key=lambda way: -pushes[way])
        return self._pushed


class Turn(NamedTuple):
    direction: str | None
    from_diagonal: bool
    """The direction was already pushed, and the other half of its diagonal has been let go."""


class Compass:
    """Keeps to the direction that it has for as long as that is pushed."""

    def __init__(self) -> None:
        self._direction: str | None = None
        self._pushed: list[str] = []

    def turn(self, pushed: list[str]) -> Turn | None:
        """The change of direction, if there is one."""
        before, self._pushed = self._pushed, pushed
        if self._direction in pushed or not (pushed or self._direction):
            return None
        self._direction = pushed[0] if pushed else None
        return Turn(self._direction, self._direction in before)


REPEAT_DELAY = 0.35
REPEAT_INTERVAL = 0.11
MENU_HOLD = 0.5
DIAGONAL_GRACE = 0.08
"""A thumb leaves a diagonal one half at a time. The half that remains counts only if it stays this long."""

_TRIGGER_PULLED, _TRIGGER_LET_GO = 0.2, -0.4


class Gesture(NamedTuple):
    action: str | None
    """A name from actions.py, or None for a button that has no action."""
    control: str
    """`stick`, `d-pad` or a button's name."""
    repeat: bool = False


class _Timer(NamedTuple):
    due: float
    gesture: Gesture


class Translator:
    def __init__(self, device: Description, remapping: Remapping | None = None) -> None:
        self._axes = device.axes
        self._buttons = button_names(device)
        self._triggers = trigger_names(device)
        self.remap(remapping or {})

    def remap(self, remapping: Remapping) -> None:
        self.actions = button_actions([*self._buttons.values(), *self._triggers.values()], remapping)
        self.holds_for_menu = "menu" not in self.actions.values()
        self.release()

    def release(self) -> None:
        """Lets go of everything, and acts on none of it."""
        self._stick, self._hat, self._compass = Lever(), Lever(), Compass()
        self._levers = {
            ev.ABS_X: (self._stick, 0),
            ev.ABS_Y: (self._stick, 1),
            ev.ABS_HAT0X: (self._hat, 0),
            ev.ABS_HAT0Y: (self._hat, 1),
        }
        self._down: list[str] = []
        self._moved: set[int] = set()
        self._timers: dict[str, _Timer] = {}
        self._dropping = self._stick_overruled = False

    @property
    def due(self) -> float | None:
        """When `tick` next has something to give. None while nothing is held."""
        return min(timer.due for timer in self._timers.values()) if self._timers else None

    def tick(self, now: float) -> list[Gesture]:
        """What holding has earned by now. A late call gives one repeat, never a burst."""
        gestures = []
        for key, (due, gesture) in list(self._timers.items()):
            if due <= now:
                del self._timers[key]
                gestures.append(self._begin(key, gesture, now))
        return gestures

    def feed(self, events: Iterable[tuple[int, int, int]], now: float) -> list[Gesture]:
        """Axes are read together at each SYN_REPORT. A writer that sends no reports loses nothing."""
        gestures: list[Gesture] = []
        for kind, code, value in events:
            if kind == ev.EV_SYN and code == ev.SYN_DROPPED:
                self.release()
                self._dropping = True
            elif kind == ev.EV_SYN and code == ev.SYN_REPORT:
                self._dropping = False
                gestures += self._steer(now)
            elif self._dropping:
                continue
            elif kind == ev.EV_ABS and code in self._axes:
                gestures += self._move_axis(code, self._axes[code].tilt(value), now)
            elif kind == ev.EV_KEY and code in self._buttons and value != ev.AUTOREPEAT:
                gestures += self._move_button(code, self._buttons[code], value != ev.RELEASED, now)
        return gestures + self._steer(now)

    def _move_axis(self, code: int, tilt: float, now: float) -> list[Gesture]:
        if name := self._triggers.get(code):
            edge = _TRIGGER_LET_GO if name in self._down else _TRIGGER_PULLED
            return self._move_button(code, name, tilt > edge, now)
        if code not in self._levers:
            return []
        gestures = self._note_move(code, now)
        lever, index = self._levers[code]
        lever.tilt[index] = tilt
        return gestures

    def _move_button(self, code: int, name: str, down: bool, now: float) -> list[Gesture]:
        if down == (name in self._down):
            return []
        action = self.actions.get(name)
        gestures = self._note_move(code, now) if action in DIRECTIONS else self._steer(now)
        (self._down.append if down else self._down.remove)(name)
        if action in DIRECTIONS:
            return gestures
        waits = action == "fire" and self.holds_for_menu
        if not down:
            if self._timers.pop(name, None) and waits:
                gestures.append(Gesture(action, name))
        elif waits:
            self._timers[name] = _Timer(now + MENU_HOLD, Gesture("menu", name))
        else:
            gestures.append(self._begin(name, Gesture(action, name), now))
        return gestures

    def _note_move(self, code: int, now: float) -> list[Gesture]:
        """A control that moves twice has begun a new report, whether or not one was sent."""
        gestures = self._steer(now) if code in self._moved else []
        self._moved.add(code)
        return gestures

    def _steer(self, now: float) -> list[Gesture]:
        if not self._moved:
            return []
        self._moved.clear()
        # Some d-pads report as a hat and as buttons at once, so the two are one control.
        buttons = [way for name in self._down if (way := self.actions.get(name, "")) in DIRECTIONS]
        dpad, stick = self._hat.pushed() + buttons, self._stick.pushed()
        # A worn stick may never come back to its centre. After the d-pad, it is ignored until it does.
        self._stick_overruled = bool(stick and (dpad or self._stick_overruled))
        turn = self._compass.turn(dpad if dpad or self._stick_overruled else stick)
        if turn is None:
            return []
        self._timers.pop("direction", None)
        if turn.direction is None:
            return []
        gesture = Gesture(turn.direction, "d-pad" if dpad else "stick")
        if turn.from_diagonal:
            self._timers["direction"] = _Timer(now + DIAGONAL_GRACE, gesture)
            return []
        return [self._begin("direction", gesture, now)]

    def _begin(self, key: str, gesture: Gesture, now: float) -> Gesture:
        """Passes the gesture on, having set the time of its repeat."""
        if gesture.action in MOVEMENT:
            wait = REPEAT_INTERVAL if gesture.repeat else REPEAT_DELAY
            self._timers[key] = _Timer(now + wait, gesture._replace(repeat=True))
        return gesture
