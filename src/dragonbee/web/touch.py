"""What the page and the game tell each other about fingers. The page's half is page/touch.js."""

from typing import Any

from dragonbee.drawing.themes.look import Look
from dragonbee.ui.internals.updates import widgets_in_sight
from dragonbee.ui.shell.page import Page
from dragonbee.ui.shell.touch import Drag, Tap

_FARTHEST = 1000


def gesture_from(report: Any) -> Tap | Drag | None:
    """None unless it is well formed."""
    match report:
        case ["tap", [x, y]] if _are_numbers(x, y):
            return Tap(x, y)
        case ["drag", [x, y, across, down, scale]] if _are_numbers(x, y, across, down, scale) and scale > 0:
            return Drag(int(x), int(y), round(across), round(down), scale)
    return None


def touchables(page: Page[Any], look: Look) -> dict[str, object]:
    """The parts that the page handles itself: a text field, a picture to drag, and text to share."""
    found: dict[str, object] = {}
    if text := getattr(page, "shared_text", ""):
        ui = look.palette.ui
        colours = {"ink": ui.text, "paper": ui.panel, "button": ui.focus, "on-button": ui.on_focus}
        found["share"] = {"text": text, "colours": {name: each.hex for name, each in colours.items()}}
    for widget, region in widgets_in_sight(page):
        if look.touch and hasattr(widget, "retyped"):
            field: Any = widget
            found["field"] = {
                "id": id(field),
                "box": region,
                "text": field.value,
                "hint": field.placeholder,
                "limit": field.max_length,
                "ink": look.palette.ui.on_bar.hex,
                "paper": look.palette.ui.bar.hex,
                # A keyboard must not spring up over a result that the player has yet to read.
                "wanted": field.has_focus and not (page.guard and page.guard.unasked),
            }
        elif look.cell and (leeway := getattr(widget, "leeway", None)):
            found["picture"] = {"box": region, **leeway._asdict()}
    return found


def retype(page: Page[Any], text: str) -> None:
    for widget, _ in widgets_in_sight(page):
        if retyped := getattr(widget, "retyped", None):
            retyped(text)


def _are_numbers(*values: object) -> bool:
    return all(isinstance(value, int | float) and abs(value) < _FARTHEST for value in values)
