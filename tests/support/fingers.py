"""A touch screen in Chromium, under a finger that is never quite on target."""

import math
import random
import time

from dragonbee.ui.shell.guards import DOUBLE_CLICK_SECONDS
from tests.support.chromium import Window

MISS = 10
"""The most pixels by which a tap is off centre."""

_SAME_PLACE = 60
"""In pixels. Two taps this close may be taken for the same cell, and so for a double tap."""

GRID = """() => {
  const { x, y, width, height } = document.querySelector(".xterm-screen").getBoundingClientRect();
  return [x, y, width / dragonbee.terminal.cols, height / dragonbee.terminal.rows];
}"""


class Phone(Window):
    def __init__(self, launch, url, width, height, ratio, emulated=False):
        """An `emulated` pixel ratio is one that the page is told of, but the browser's screen lacks."""
        profile = launch(f"--force-device-scale-factor={1 if emulated else ratio}").new_context(
            viewport={"width": width, "height": height}, device_scale_factor=ratio, has_touch=True
        )
        super().__init__(profile, url)
        self._random = random.Random(width)
        self._last_tap = (math.inf, math.inf)
        self._device = profile.new_cdp_session(self.page)

    @property
    def cell(self):
        """In CSS pixels."""
        return tuple(self.page.evaluate(GRID)[2:])

    @property
    def picture(self):
        """What the game has said of its board."""
        return self.page.evaluate("dragonbee.slide.picture")

    @property
    def keyboard_is_up(self):
        return self.page.evaluate("document.activeElement.matches('input, textarea:not([inputmode=none])')")

    def point(self, x, y):
        """From cells, with fractions, to the window's pixels."""
        left, top, across, down = self.page.evaluate(GRID)
        return left + x * across, top + y * down

    def rest(self, seconds):
        over = time.monotonic() + seconds
        self.wait_until(lambda: time.monotonic() > over)

    def tap(self, x, y):
        """A single tap, wherever the last one fell."""
        (x, y), angle = self.point(x, y), self._random.uniform(0, math.tau)
        if math.dist((x, y), self._last_tap) < _SAME_PLACE:
            self.rest(DOUBLE_CLICK_SECONDS)
        self._last_tap = x, y
        miss = self._random.uniform(MISS / 2, MISS)
        self.page.touchscreen.tap(x + miss * math.cos(angle), y + miss * math.sin(angle))

    def tap_on(self, words, until=None):
        x, y = self.find(words)
        self.tap(x + len(words) / 2, y + 0.5)
        if until:
            self.wait_for(until)

    def scroll_to(self, words, x, rows=-6):
        """Drags the list that lies in a column, upwards as a rule, until the words show."""
        y = self.size[1] * 0.6
        while words not in (before := self.text):
            # In one step, so that the list has finished moving as soon as it is seen to move.
            self.drag([(x, y)], [(x, y + rows)], steps=1)
            self.wait_until(lambda: _letters(self.text) != _letters(before), f"a list move to {words!r}")

    def drag(self, starts, ends, steps=3, lift=True):
        """One finger or two, which come to rest before they lift."""
        for step in range(steps + 1):
            places = (
                self.point(x + (to_x - x) * step / steps, y + (to_y - y) * step / steps)
                for (x, y), (to_x, to_y) in zip(starts, ends, strict=True)
            )
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
            self._touch("touchMove" if step else "touchStart", points)
        if lift:
            self.lift()

    def lift(self):
        self._touch("touchEnd", [], later=0.2)

    def _touch(self, kind, points, later=0):
        event = {"type": kind, "touchPoints": points, "timestamp": time.time() + later}
        self._device.send("Input.dispatchTouchEvent", event)


def _letters(text):
    """Without the clock, which moves by itself."""
    return list(filter(str.isalpha, text))
