import pytest

from dragonbee.plain import game as plain_game
from dragonbee.plain.console import Console
from dragonbee.plain.desk import Desk
from dragonbee.plain.session import Session


class Scripted(Console):
    """Each step is a line, a number of seconds to let pass, or a function to call."""

    def __init__(self, steps):
        super().__init__()
        self.now, self.answers, self._steps, self._waits = 0.0, [""], iter(steps), 0

    def monotonic(self):
        return self.now

    def hear(self):
        if not self._waits:
            step = next(self._steps, None)
            self.ended = step is None
            self.answers += [""] * (not self.ended)
            if not isinstance(step, int):
                return step() if callable(step) else step
            self._waits = step
        self._waits, self.now = self._waits - 1, self.now + 1
        return None

    def flush(self):
        if lines := self._unsaid:
            self.last_said, self._unsaid = lines, []
            self.answers[-1] = "\n".join([self.answers[-1], *lines]).strip()


@pytest.fixture
def play(home, monkeypatch):
    """Plays a game in this process, on a clock of its own. Gives the answer to each step, and the save."""

    def played(game, *steps):
        console = Scripted(steps)
        monkeypatch.setattr(plain_game, "time", console)
        desk = Desk(home, console)
        session = Session(desk, desk.resume(game) if hasattr(game, "path") else desk.begin(game), {})
        session.run()
        return console.answers[1:], session.play.autosave.saved

    return played
