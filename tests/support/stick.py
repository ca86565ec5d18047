"""A stick with four directions and one button, plugged into an app in this process."""

import pytest

from dragonbee.devices.joystick import events as ev
from tests.support.pads import click, key, taps


class Stick:
    def __init__(self, game):
        self.game, self.fed = game, game.app.pads.fed
        self.fed.connect(0, "Stick", numbered_buttons=1)
        self._done, perform = 0, game.app.perform

        async def counted(*args):
            await perform(*args)
            self._done += 1

        game.app.perform = counted

    async def push(self, *actions):
        for action in actions:
            await self._send(click(ev.BTN_TRIGGER) if action == "fire" else taps(action))

    async def hold(self):
        await self._send(key(ev.BTN_TRIGGER, 1))
        self.fed.feed(0, key(ev.BTN_TRIGGER, 0))

    async def go_to(self, label):
        menu = self.game.page.menu
        for _ in menu.items():
            if menu.current.label.startswith(label):
                return
            await self.push("down")
        pytest.fail(f"no way to {label}:\n{self.game.text}")

    async def choose(self, label):
        await self.go_to(label)
        await self.push("fire")

    async def _send(self, events):
        before = self._done
        self.fed.feed(0, events)
        await self.game.wait_until(lambda: self._done > before or self.game.app.return_code is not None)
