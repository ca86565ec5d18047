"""The page on phones and a tablet. With SCREENSHOTS set to a folder, the pictures are kept there."""

import pytest

from tests.support.chromium import Window
from tests.support.web import Server, where
from tests.web.test_chromium import picture

pytestmark = pytest.mark.slow


def tap_on(window, text):
    window.wait_for(text)
    (x, y), box, (columns, rows) = where(text, window.text), window.box, window.size
    window.page.touchscreen.tap(
        box["x"] + (x + 1.5) * box["width"] / columns, box["y"] + (y + 0.5) * box["height"] / rows
    )


@pytest.mark.parametrize(("width", "height", "ratio"), [(390, 844, 3), (844, 390, 2), (820, 1180, 1)])
def test_a_tap_deals_and_turning_the_device_keeps_the_game(launch, width, height, ratio):
    with Server() as server:
        profile = launch(f"--force-device-scale-factor={ratio}").new_context(
            viewport={"width": width, "height": height}, device_scale_factor=ratio, has_touch=True
        )
        window = Window(profile, server.url)
        tap_on(window, "▸ Dragon")
        window.wait_for("Tiles 144")
        window.wait_for("top or bottom" if height > width else "at a side")
        assert window.box["height"] / window.size[1] >= 16
        picture(window, f"touch-{width}")
        window.page.set_viewport_size({"width": height, "height": width})
        window.wait_for("at a side" if height > width else "top or bottom")
        assert "Tiles 144" in window.text
        assert window.errors == []
