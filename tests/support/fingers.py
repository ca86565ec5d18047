"""A touch screen in Chromium, under a finger that is never quite on target."""

import math
import random

from tests.support.chromium import Window
from tests.support.web import where

MISS = 10
"""The most pixels by which a tap is off centre."""


class Phone(Window):
    def __init__(self, launch, url, width, height, ratio):
        profile = launch(f"--force-device-scale-factor={ratio}").new_context(
            viewport={"width": width, "height": height}, device_scale_factor=ratio, has_touch=True
        )
        super().__init__(profile, url)
        self.ratio, self._random = ratio, random.Random(width)
        self._device = profile.new_cdp_session(self.page)

    @property
    def cell(self):
        """In CSS pixels."""
        box, (columns, rows) = self.box, self.size
        return box["width"] / columns, box["height"] / rows

    @property
    def picture(self):
        """What the game has said of its board."""
        return self.page.evaluate("dragonbee.slide.picture")

    @property
    def keyboard_is_up(self):
        return self.page.evaluate("document.activeElement.matches('input, textarea:not([inputmode=none])')")

    def point(self, x, y):
        """From cells, with fractions, to the window's pixels."""
        box, (across, down) = self.box, self.cell
        return box["x"] + x * across, box["y"] + y * down

    def tap(self, x, y):
        (x, y), angle = self.point(x, y), self._random.uniform(0, math.tau)
        miss = self._random.uniform(MISS / 2, MISS)
        self.page.touchscreen.tap(x + miss * math.cos(angle), y + miss * math.sin(angle))

    def tap_on(self, words, until=None):
        """Scrolls a list to them if need be. A dialog that came by itself ignores the first taps."""
        if words not in self.text:
            self.wait_for(words)
        x, y = where(words, self.text)
        self.tap(x + len(words) / 2, y + 0.5)
        if until:
            self.wait_for(until)

    def scroll_to(self, words, x):
        """Drags the list that lies in a column upwards, until the words show."""
        rows = self.size[1]

        def shows():
            if words not in self.text:
                self.drag([(x, rows * 0.6)], [(x, rows * 0.6 - 4)])
            # A tap that has no effect is answered only after every drag before it.
            return words in self.text

        self.wait_until(shows, repr(words))

    def drag(self, starts, ends, lift=True):
        """One finger or two, which come to rest before they lift."""
        steps = 4
        for step in (*range(steps + 1), steps):
            places = (
                self.point(x + (to_x - x) * step / steps, y + (to_y - y) * step / steps)
                for (x, y), (to_x, to_y) in zip(starts, ends, strict=True)
            )
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
            self._touch("touchMove" if step else "touchStart", points)
        if lift:
            self.lift()

    def lift(self):
        self._touch("touchEnd", [])

    def _touch(self, kind, points):
        self._device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
