"""Fingers. A tap becomes a click on whatever it was meant for, and a drag moves whatever lies under it."""

from collections.abc import Iterator
from math import cos, floor, sin, tau
from typing import Any, NamedTuple

from textual.errors import NoWidget
from textual.geometry import Offset
from textual.screen import Screen
from textual.widget import Widget

# How far a finger may miss, in columns and rows: about 14 px each way on a phone.
_REACH = 1.6, 0.7
_RINGS, _SPOKES = 3, 8


class Tap(NamedTuple):
    """In cells, with fractions."""

    x: float
    y: float


class Drag(NamedTuple):
    """From a place, by whole cells. Two fingers also scale what they hold."""

    x: int
    y: int
    across: int
    down: int
    scale: float = 1.0


def cell_meant(screen: Screen[Any], tap: Tap) -> Offset:
    """The nearest cell within a finger's reach where a click does something, or else the one that was hit."""
    cells = (_target_at(screen, x, y) for x, y in _around(tap))
    return next((cell for cell in cells if cell is not None), Offset(floor(tap.x), floor(tap.y)))


def drag(screen: Screen[Any], by: Drag) -> None:
    """A widget with `dragged` moves itself. Otherwise the nearest one that can scroll does."""
    widget = _widget_at(screen, by.x, by.y)
    if dragged := getattr(widget, "dragged", None):
        dragged(by)
        return
    around = widget.ancestors_with_self if widget else []
    for each in (*around, *screen.query("*")):
        if isinstance(each, Widget) and each.allow_vertical_scroll and each.max_scroll_y:
            each.scroll_relative(y=-by.down, animate=False, immediate=True)
            return


def _around(tap: Tap) -> Iterator[tuple[float, float]]:
    yield tap
    for ring in range(1, _RINGS + 1):
        across, down = (reach * ring / _RINGS for reach in _REACH)
        for spoke in range(_SPOKES):
            yield tap.x + across * cos(tau * spoke / _SPOKES), tap.y + down * sin(tau * spoke / _SPOKES)


def _target_at(screen: Screen[Any], x: float, y: float) -> Offset | None:
    """Our own widgets answer with `target_at`. Textual's mark what can be clicked in the style."""
    cell = Offset(floor(x), floor(y))
    if (widget := _widget_at(screen, *cell)) is None:
        return None
    if target_at := getattr(widget, "target_at", None):
        corner = widget.region.offset
        found = target_at(x - corner.x, y - corner.y)
        return None if found is None else corner + Offset(*found)
    return cell if screen.get_style_at(*cell).meta.keys() & {"option", "row", "@click"} else None


def _widget_at(screen: Screen[Any], x: int, y: int) -> Widget | None:
    try:
        return screen.get_widget_at(x, y)[0]
    except NoWidget:
        return None
