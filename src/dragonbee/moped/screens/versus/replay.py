"""A match played back."""

from dragonbee.core.clock import clock_text
from dragonbee.drawing.canvas import Canvas, first_fitting, width_of
from dragonbee.language import tr
from dragonbee.moped.drawing.characters.field import draw_field
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.drawing.scene import Scene
from dragonbee.moped.screens.replay import game_at, waits_between
from dragonbee.moped.screens.versus.side import stacks
from dragonbee.moped.versus.match import Match
from dragonbee.ui.records.replay import ReplayPage
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.widgets.drawing import Drawing


class MatchReplay(ReplayPage):
    """Both players' moves, in the order in which they were made."""

    def __init__(self, match: Match) -> None:
        self._match = match
        frames = [list(game.frames()) for game in match.games]
        moves = [(player, frame) for player, own in enumerate(frames) for frame in own[1:]]
        self._moments = [(frames[0][0], frames[1][0])]
        for player, frame in sorted(moves, key=lambda move: move[1].seconds):
            first, second = self._moments[-1]
            self._moments.append((first, frame) if player else (frame, second))
        self._times = [max(frame.seconds for frame in moment) for moment in self._moments]
        super().__init__(waits_between(self._times), Drawing(self._draw))

    def caption(self) -> str:
        return tr(
            "Replay of deal {number}, {time}",
            number=self._match.number,
            time=clock_text(self._times[self.playback.step]),
        )

    def _draw(self, sheet: Sheet) -> None:
        colours, match = sheet.look.palette.of(MopedColours), self._match
        stacked = stacks(self.app.size, sheet.look)
        width, height = (sheet.width, sheet.height // 2) if stacked else (sheet.width // 2, sheet.height)
        sheet.fill(sheet.box, colours.background)
        for player, frame in enumerate(self._moments[self.playback.step]):
            game = match.games[player] if self.playback.over else game_at(match.games[player], frame)
            x, y = (0, player * height) if stacked else (player * width, 0)
            canvas = Canvas(width, height - 1, colours.background)
            draw_field(canvas, sheet.look, Scene.of(game))
            sheet.paste(x, y + 1, canvas)
            won = "  " + tr("Winner") if self.playback.over and match.winner == player else ""
            name, score = tr(match.names[player]), tr("Score {score}", score=game.score)
            wasted = tr("Wasted") + f" {game.field.wasted}"
            words = first_fitting(
                width,
                f"{name}  {score}  {wasted}{won}",
                f"{name}  {score}{won}",
                f"{name}  {game.score}{won}",
            )
            sheet.text(x + (width - width_of(words)) // 2, y, words, colours.text, bold=True)
