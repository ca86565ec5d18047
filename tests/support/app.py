"""The app in this process, driven by the same events that a terminal sends."""

import asyncio
import os
import time
from contextlib import asynccontextmanager

from textual import events
from textual.css.stylesheet import Stylesheet
from textual.keys import _character_to_key, key_to_character
from textual.strip import Strip

from dragonbee.cli.arguments import parse
from dragonbee.games import GAMES
from dragonbee.storage.home import Home
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.appearance import Appearance
from dragonbee.ui.launch import first_page
from dragonbee.ui.shell.guards import QUIET_SECONDS
from tests.support.reading import where
from tests.support.terminal import PATIENCE

_parse_rules, _parsed = Stylesheet._parse_rules, {}


def _parse_rules_once(stylesheet, *source, **options):
    """Textual keeps parsed styles only as long as an app, and the tests start hundreds with the same ones."""
    key = source, tuple(options.items()), tuple(stylesheet._variables.items())
    if key not in _parsed:
        _parsed[key] = _parse_rules(stylesheet, *source, **options)
    return _parsed[key]


Stylesheet._parse_rules = _parse_rules_once


class Player:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def page(self):
        return self.app.page

    @property
    def strips(self):
        """The whole screen, with the pages that show around a dialog."""
        update = self.app.screen._compositor.render_update(
            full=True, screen_stack=self.app._background_screens
        )
        return [Strip.join(strips) for strips in update.strips][: self.app.size.height]

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.strips)

    def cell_of(self, tile):
        """The middle of a Dragon tile on the screen."""
        widget = self.app.pages[0].board_widget
        assert widget.sheet
        box = widget.painter.box(tile)
        return widget.corner[0] + box.x + box.width // 2, widget.corner[1] + box.y + box.height // 2

    async def settle(self):
        await self.pilot.pause(0)
        await self.pilot.pause(0)

    async def press(self, *keys):
        """Textual's key names, or single characters."""
        for key in keys:
            character = key if len(key) == 1 else key_to_character(key)
            name = _character_to_key(key) if len(key) == 1 else key
            self.app.post_message(events.Key(name, character))
        await self._delivered()

    async def mouse(self, kind, x, y, button=1):
        self.app.post_message(kind(None, x, y, 0, 0, button, False, False, False, x, y))
        await self._delivered()

    async def click(self, x, y):
        """A single click, however soon after the last it comes."""
        self.app.inputs._double_clicks.interrupt()
        await self.clicks(x, y, 1)

    async def clicks(self, x, y, count):
        for kind in (events.MouseDown, events.MouseUp) * count:
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await self._delivered()

    async def stop_playing(self):
        """As if the player had kept still for as long as a dialog that came by itself waits for."""
        self.page.guard._last -= QUIET_SECONDS
        await self.settle()

    async def hover(self, x, y):
        await self.mouse(events.MouseMove, x, y, 0)

    async def click_on(self, text):
        await self.wait_until(lambda: where(text, self.text), repr(text))
        await self.click(*where(text, self.text))

    async def resize(self, columns, rows):
        await self.pilot.resize_terminal(columns, rows)
        await self.wait_until(lambda: self.app.screen.size == (columns, rows))
        await self.settle()

    async def wait_until(self, condition, what="the condition"):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert self.app.failure is None, self.app.failure
            assert time.monotonic() < deadline, f"never saw {what}:\n{self.text}"
            await asyncio.sleep(0.01)

    async def wait_for(self, text):
        await self.wait_until(lambda: text in self.text, repr(text))

    async def _delivered(self):
        done = asyncio.Event()
        if self.app.call_later(done.set):
            await self.wait_until(lambda: done.is_set() or self.app.return_code is not None)
        await asyncio.wait_for(self.app.inputs.drained(), PATIENCE)
        if self.app.return_code is None:
            await self.settle()


@asynccontextmanager
async def playing(*start, size=(80, 24), app_class=DragonbeeApp):
    """`playing("dragon", "--deal", 7)`, or `playing(function)` where the function opens the first page."""
    home = Home.find()
    opens = start[0] if start and callable(start[0]) else None
    args = parse([] if opens else [str(word) for word in start])
    appearance = Appearance(home, GAMES, os.environ, "utf-8", args.theme, args.force_colour, tiles=args.tiles)
    app = app_class(home, GAMES, appearance, opens or first_page(args, home, GAMES))
    async with app.run_test(size=size, notifications=True) as pilot:
        player = Player(app, pilot)
        await player.settle()
        yield player
