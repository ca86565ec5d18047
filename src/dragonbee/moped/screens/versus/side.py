"""What stands around one player's cross: name and score, the countdown, the latest news and the keys."""

from typing import NamedTuple

from textual.geometry import Size

from dragonbee.drawing.canvas import Box, centred, width_of
from dragonbee.drawing.chrome import longest_word, wrapped
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look
from dragonbee.language import tr
from dragonbee.moped.drawing.characters.lettering import draw_small, small_width
from dragonbee.moped.drawing.characters.shapes import draw_shape
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.screens.versus.banner import Banner, banner_for
from dragonbee.moped.screens.versus.model import MatchModel
from dragonbee.moped.screens.versus.scoreboard import player_colour, seconds_until
from dragonbee.moped.screens.versus.seats import Seats, first_players_keys
from dragonbee.ui.shell.page import FULL_SIZE
from dragonbee.ui.shell.sheet import Sheet

GAP, GAP_FROM = 5, 100
"""The columns between the fields, in a window so wide that they grow to fill their halves."""

_BLOCK_WIDTH = 13
_HURRY_SECONDS = 10


class _Side(NamedTuple):
    """The two sides mirror each other, with the big figures towards the middle of the screen."""

    sheet: Sheet
    geometry: Geometry
    player: int

    def x(self, width: int, inner: bool) -> int:
        """Where to start in a corner. Whatever is narrower than a block lines up with the block's edge."""
        floor = self.geometry.floor
        inset = max(self.room - max(width, _BLOCK_WIDTH), 0) // 2
        inset = max(inset, inner and self.geometry.pictured, self.room >= floor.x)
        if inner != bool(self.player):
            return floor.x + floor.width + self.room - width - inset
        return floor.x - self.room + inset

    @property
    def room(self) -> int:
        """The width of a corner. Arms can be too short for words, so those reach further."""
        return max(
            self.geometry.size.arm, min(self.geometry.floor.x - (1 if self.geometry.pictured else 2), 17)
        )

    def write(self, y: int, *runs: tuple[str, Colour]) -> None:
        x = self.x(sum(width_of(text) for text, _ in runs), inner=False)
        for text, ink in runs:
            x = self.sheet.text(x, y, text, ink, bold=ink != self.sheet.look.palette.of(MopedColours).muted)

    def figures(self, y: int, number: int, colour: Colour) -> None:
        text, sheet = str(number), self.sheet
        if (sheet.look.cell or not sheet.look.ascii) and small_width(text) < self.room:
            draw_small(sheet, self.x(small_width(text), inner=True), y, sheet.look, text, [colour])


def stacks(window: Size, look: Look) -> bool:
    """Whether the two fields go one over the other: in a narrow window, or on an upright tablet."""
    return window.width < FULL_SIZE.width or (look.touch and 2 * window.height > window.width)


def draw_gap(sheet: Sheet) -> None:
    palette = sheet.look.palette
    colours = palette.of(MopedColours)
    sheet.fill(sheet.box, colours.background)
    for y in range(1, sheet.height - 1):
        sheet.text(sheet.width // 2, y, sheet.look.glyph("│", "|"), colours.muted)


def draw_side(model: MatchModel, seats: Seats, player: int, sheet: Sheet, geometry: Geometry) -> None:
    side, match, look = _Side(sheet, geometry, player), model.game, sheet.look
    colours, game = look.palette.of(MopedColours), match.games[player]
    cross, floor = geometry.cross, geometry.floor
    wall_rows = 1 + geometry.size.height // 4
    top = max(cross.y - wall_rows - 4, 0) if geometry.size.height == 1 else cross.y + geometry.size.height - 1
    top = min(top, max(floor.y - wall_rows - 3, 0))
    side.write(top, (tr(match.names[player]).upper(), player_colour(look, player)))
    side.write(top + 1, (tr("Score") + " ", colours.muted), (str(game.score), colours.text))
    side.write(top + 2, (tr("Wasted") + " ", colours.muted), (str(game.field.wasted), colours.text))
    side.figures(top, game.score, player_colour(look, player))
    corner = floor.y + floor.height + wall_rows + geometry.size.height // 2
    if match.deadline is not None and match.can_play(player):
        left = seconds_until(match.deadline, match)
        side.figures(corner, left, colours.red if left <= _HURRY_SECONDS else colours.accent)
    banner, keys = banner_for(model, player, look), _keys(model, seats, player, sheet)
    below = cross.y + cross.height + wall_rows
    if sheet.height - below >= 3:
        if game.field.carried and geometry.size.height == 1 and not (model.hidden or look.cell):
            _draw_load(side, corner + 1, game.field.carried)
        _draw_under(sheet, below + (sheet.height - below > 3), banner, keys)
    else:
        _draw_in_corner(side, corner, banner, keys)
    if model.paused:
        sheet.spot(sheet.box, "pause")


def _draw_load(side: _Side, y: int, letter: str) -> None:
    """The smallest Moper shows its load in a single cell, which is easy to miss."""
    # Translators: before a picture of the shape that the player carries. At most 9 cells.
    sheet, label, width = side.sheet, tr("Holds") + " ", side.geometry.size.width
    x = sheet.text(
        side.x(width_of(label) + width, inner=False), y, label, sheet.look.palette.of(MopedColours).muted
    )
    draw_shape(sheet, Box(x, y, width, 1), sheet.look, letter)


def _draw_under(sheet: Sheet, y: int, banner: Banner | None, keys: list[tuple[str, str]]) -> None:
    colours = sheet.look.palette.of(MopedColours)
    if banner:
        for line, text in enumerate(wrapped(banner.text, sheet.width - 2), y):
            sheet.centred(line, f" {text} ", *_inks(sheet, banner), bold=True)
    if _span(keys) > sheet.width:
        keys = [(key, "") for key, _ in keys]
    x = (sheet.width - _span(keys)) // 2
    for key, words in keys:
        x = sheet.text(sheet.text(x, y + 2, key, colours.text) + 1, y + 2, words, colours.muted) + 2


def _span(keys: list[tuple[str, str]]) -> int:
    return sum(width_of(key + words) + 3 for key, words in keys) - 2


def _draw_in_corner(side: _Side, y: int, banner: Banner | None, keys: list[tuple[str, str]]) -> None:
    sheet, colours = side.sheet, side.sheet.look.palette.of(MopedColours)
    if banner is None:
        for key, words in keys:
            runs = (f"{key} ", colours.text), (words, colours.muted)
            for part in [runs] if width_of(key + words) + 1 < side.room else [runs[:1], runs[1:]]:
                side.write(y, *part)
                y += 1
        return
    width = max(
        side.room - 4,
        min(side.room - 1, _BLOCK_WIDTH) * (side.geometry.pictured or side.room > side.geometry.size.arm),
    )
    width = min(width, side.geometry.floor.x - 2)
    lines = wrapped(banner.text, width - 2)
    longest = longest_word(banner.text)
    if y + len(lines) > sheet.height or longest > width - 2:
        width = max(width, min(longest, side.geometry.floor.x - 1))
        lines = wrapped(banner.text, width)
    corners = [(False, lines)]
    if y + len(lines) > sheet.height:
        # It is read from the left corner on to the right.
        half = (len(lines) + 1) // 2
        corners = [(bool(side.player), lines[:half]), (not side.player, lines[half:])]
    for inner, share in corners:
        for line, text in enumerate(share, y):
            sheet.text(side.x(width, inner), line, centred(text, width), *_inks(sheet, banner), bold=True)


def _inks(sheet: Sheet, banner: Banner) -> tuple[Colour, Colour]:
    paper = sheet.look.palette.of(MopedColours).background
    ink = sheet.look.palette.readable(banner.colour, paper)
    return (paper, ink) if banner.loud else (ink, paper)


def _keys(model: MatchModel, seats: Seats, player: int, sheet: Sheet) -> list[tuple[str, str]]:
    if player not in model.people:
        # Translators: how well the computer plays. At most 12 cells.
        return [(tr("Strength"), tr(model.game.rival))]
    if sheet.joystick and seats.has_pad(player):
        # Translators: at most 12 cells after the first word.
        return _first_word_as_key(tr("Joystick or keys"))
    if sheet.look.touch:
        # Translators: at most 12 cells after the first word.
        return _first_word_as_key(tr("Tap a row"))
    steering, fire = (tr("Arrows"), "Enter") if player else first_players_keys(sheet.keymap)
    if model.computer:
        steering, fire = (
            tr("Arrows") if sheet.keymap.keys("up")[:1] == ["up"] else steering,
            sheet.keymap.label("fire"),
        )
    # Translators: what keys do in Moped, after their names. At most 10 cells.
    return [(steering, tr("steer")), (fire, tr("fire"))]


def _first_word_as_key(words: str) -> list[tuple[str, str]]:
    first, _, rest = words.partition(" ")
    return [(first, rest)]
