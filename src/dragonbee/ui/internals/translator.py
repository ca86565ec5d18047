"""Turns the terminal's events into Textual's, in place of its own parser."""

from collections.abc import Iterable, Iterator

from textual import events
from textual.keys import _character_to_key
from textual.message import Message
from textual.messages import TerminalSupportsSynchronizedOutput

from dragonbee.devices.terminal.events import Event, Focus, Key, Mouse, Paste, Reply
from dragonbee.devices.terminal.probe import Probe
from dragonbee.devices.terminal.questions import Answers

_BUTTONS = {"press": events.MouseDown, "release": events.MouseUp, "move": events.MouseMove}
_WHEEL = (events.MouseScrollUp, events.MouseScrollDown, events.MouseScrollLeft, events.MouseScrollRight)
_SHOWS_WHOLE_FRAMES = ("[?2026;1$y", "[?2026;2$y")


class Answered(Message):
    def __init__(self, answers: Answers) -> None:
        super().__init__()
        self.answers = answers


class Translator:
    """`feed` and `tick` are what Textual's drivers call."""

    def __init__(self, probe: Probe) -> None:
        self._probe = probe
        self._told = Answers()
        self._pointer = (0, 0)

    def feed(self, text: str) -> Iterator[Message]:
        return self.messages(self._probe.feed(text.encode("utf-8", "ignore")))

    def tick(self) -> Iterator[Message]:
        return self.feed("")

    def messages(self, arrived: Iterable[Event]) -> Iterator[Message]:
        if (answers := self._probe.questions.answers) != self._told:
            self._told = answers
            yield Answered(answers)
        for event in arrived:
            match event:
                case Key(name, text):
                    held, plus, last = name.rpartition("+") if name[-1] != "+" else (name[:-1], "", "+")
                    yield events.Key(
                        held + plus + (_character_to_key(last) if len(last) == 1 else last), text
                    )
                case Mouse():
                    yield self._mouse(event)
                case Paste(text):
                    yield events.Paste(text)
                case Focus(gained):
                    yield events.AppFocus() if gained else events.AppBlur()
                case Reply(text) if text in _SHOWS_WHOLE_FRAMES:
                    yield TerminalSupportsSynchronizedOutput()

    def _mouse(self, mouse: Mouse) -> events.MouseEvent:
        kind, x, y, button, shift, ctrl = mouse
        (last_x, last_y), self._pointer = self._pointer, (x, y)
        message, button = (_WHEEL[button - 1], 0) if kind == "wheel" else (_BUTTONS[kind], button)
        return message(None, x, y, x - last_x, y - last_y, button, shift, False, ctrl, x, y)
