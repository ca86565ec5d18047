"""The two rows above the fields: the deal, clock and tally, and a bar that shows who leads."""

from math import ceil

from dragonbee.core.clock import clock_text
from dragonbee.drawing.canvas import Box, first_fitting, width_of
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look
from dragonbee.language import tr, tr_as, tr_count
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.screens.versus.model import MatchModel
from dragonbee.moped.versus.match import Match
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import View

_ROOM_FOR_ALL = 68
_HALFWAY_LEAD = 60
"""The lead that pushes the marker halfway to the end of the bar."""


def player_colour(look: Look, player: int) -> Colour:
    colours = look.palette.of(MopedColours)
    return look.palette.readable((colours.yellow, colours.blue)[player], colours.background)


def tally_text(match: Match, with_draws: bool = True) -> str:
    first, second, draws = match.tally
    wins = f"{first}-{second}"
    if draws and with_draws:
        return tr_count("Tally {wins}, {count} draw", "Tally {wins}, {count} draws", draws, wins=wins)
    # Translators: the matches that each player has won, as in "Tally 2-1".
    return tr("Tally {wins}", wins=wins)


def seconds_until(moment: float, match: Match) -> int:
    return ceil(round(moment - match.seconds, 2))


class Scoreboard(View):
    def __init__(self, model: MatchModel) -> None:
        super().__init__(rows=2)
        self._model = model

    def draw(self, sheet: Sheet) -> None:
        match, ui = self._model.game, sheet.ui
        sheet.fill(Box(0, 0, sheet.width, 1), ui.bar)
        clock = clock_text(match.seconds)
        if match.deadline is not None and not match.finished:
            # Translators: a countdown. At most 14 cells.
            clock = tr("{time} to go", time=clock_text(seconds_until(match.deadline, match)))
        deal, aside = self._captions(sheet.width, (sheet.width - width_of(clock)) // 2 - 2)
        sheet.text(1, 0, deal, ui.on_bar)
        sheet.text(sheet.width - width_of(aside) - 1, 0, aside, ui.on_bar)
        if match.finished or match.deadline is not None or not self.host.settings.hide_clock:
            sheet.centred(0, f" {clock} ", ui.bar_accent, bold=True)
        sheet.fill(Box(0, 1, sheet.width, 1), sheet.look.palette.of(MopedColours).background)
        _draw_lead(sheet, Box(2, 1, sheet.width - 4, 1), match)

    def _captions(self, width: int, room: int) -> tuple[str, str]:
        """For the left and the right of the clock, with `room` for each."""
        match = self._model.game
        level = tr("Level {level}", level=match.level)
        ruled = tr("{level} strict", level=level) if match.strict else level
        deals = [ruled, f"{level}!" if match.strict else level]
        asides = [tally_text(match, with_draws=False), f"{match.tally.first}-{match.tally.second}"]
        if width >= _ROOM_FOR_ALL:
            deals.insert(0, f"{ruled}  " + tr("Deal {number}", number=match.number))
            asides.insert(0, tr("Par") + f" {self._model.par}  {tally_text(match)}")
        return first_fitting(room, *deals), first_fitting(room, *asides)


def _draw_lead(sheet: Sheet, box: Box, match: Match) -> None:
    """A tug of war: the leader's colour pushes the marker towards the other side."""
    look, (first, second) = sheet.look, match.scores
    lead = first - second
    leader = player_colour(look, lead < 0) if lead else look.palette.of(MopedColours).muted
    # Translators: neither player leads.
    standing = f"+{abs(lead)}" if lead else tr_as("scores", "even")
    label = f" {standing} "
    split = round(box.width * (1 + lead / (abs(lead) + _HALFWAY_LEAD)) / 2)
    heavy, light = look.glyph("━", "=", "═"), look.glyph("─", "-")
    sheet.text(box.x, box.y, (light if lead < 0 else heavy) * split, player_colour(look, 0))
    rest = (light if lead > 0 else heavy) * (box.width - split)
    sheet.text(box.x + split, box.y, rest, player_colour(look, 1))
    sheet.text(box.x + split - width_of(label) // 2, box.y, label, leader, bold=True)
