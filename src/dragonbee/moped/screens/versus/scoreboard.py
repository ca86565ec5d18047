"""The two rows above the fields: the deal, clock and tally, and a bar that shows who leads."""

from math import ceil

from dragonbee.core.clock import clock_text
from dragonbee.drawing.canvas import Box, width_of
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.screens.versus.model import MatchModel
from dragonbee.moped.versus.match import Match
from dragonbee.text import counted
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import View

_ROOM_FOR_ALL = 68
_HALFWAY_LEAD = 60
"""The lead that pushes the marker halfway to the end of the bar."""


def player_colour(look: Look, player: int) -> Colour:
    colours = look.palette.of(MopedColours)
    return look.palette.readable((colours.yellow, colours.blue)[player], colours.background)


def tally_text(match: Match) -> str:
    first, second, draws = match.tally
    return f"{first}-{second}" + (f", {counted(draws, 'draw')}" if draws else "")


def seconds_until(moment: float, match: Match) -> int:
    return ceil(round(moment - match.seconds, 2))


class Scoreboard(View):
    def __init__(self, model: MatchModel) -> None:
        super().__init__(rows=2)
        self._model = model

    def draw(self, sheet: Sheet) -> None:
        match, ui = self._model.game, sheet.ui
        sheet.fill(Box(0, 0, sheet.width, 1), ui.bar)
        level = f"Level {match.level}{' strict' if match.strict else ''}"
        deal, aside = f"{level}  Deal {match.number}", f"Par {self._model.par}  Tally {tally_text(match)}"
        if sheet.width < _ROOM_FOR_ALL:
            deal, aside = level, f"Tally {tally_text(match).split(',')[0]}"
        sheet.text(1, 0, deal, ui.on_bar)
        sheet.text(sheet.width - width_of(aside) - 1, 0, aside, ui.on_bar)
        clock = clock_text(match.seconds)
        if match.deadline is not None and not match.finished:
            clock = f"{clock_text(seconds_until(match.deadline, match))} to go"
        if match.finished or match.deadline is not None or not self.host.settings.hide_clock:
            sheet.centred(0, f" {clock} ", ui.bar_accent, bold=True)
        sheet.fill(Box(0, 1, sheet.width, 1), sheet.look.palette.of(MopedColours).background)
        _draw_lead(sheet, Box(2, 1, sheet.width - 4, 1), match)


def _draw_lead(sheet: Sheet, box: Box, match: Match) -> None:
    """A tug of war: the leader's colour pushes the marker towards the other side."""
    look, (first, second) = sheet.look, match.scores
    lead = first - second
    leader = player_colour(look, lead < 0) if lead else look.palette.of(MopedColours).muted
    label = f" +{abs(lead)} " if lead else " even "
    split = round(box.width * (1 + lead / (abs(lead) + _HALFWAY_LEAD)) / 2)
    heavy, light = look.glyph("━", "=", "═"), look.glyph("─", "-")
    sheet.text(box.x, box.y, (light if lead < 0 else heavy) * split, player_colour(look, 0))
    rest = (light if lead > 0 else heavy) * (box.width - split)
    sheet.text(box.x + split, box.y, rest, player_colour(look, 1))
    sheet.text(box.x + split - len(label) // 2, box.y, label, leader, bold=True)
