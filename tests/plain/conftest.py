import pytest

from dragonbee.games import GAMES
from dragonbee.plain.console import Console
from dragonbee.plain.conversation import Conversation, plain_player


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
def play(home):
    """Plays a game in this process, on a clock of its own. Gives the answer to each step, and the save."""

    def played(game, *steps):
        console = Scripted(steps)
        player = plain_player(home, GAMES, console, console.monotonic)
        session = player.resume(game) if hasattr(game, "path") else player.begin(game)
        conversation = Conversation(player, GAMES, console, session)
        conversation.run()
        player.close()
        return console.answers[1:], conversation.play.session.saved

    return played
