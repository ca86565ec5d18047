"""What each kind of game shows in a replay."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from dragonbee.art.canvas import Box, Canvas
from dragonbee.dragon.art.board import BoardView
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.screens.board_widget import BoardWidget
from dragonbee.moped.art.corners import Corners, draw_deal, draw_score
from dragonbee.moped.art.field import draw_field
from dragonbee.moped.art.geometry import Geometry
from dragonbee.moped.art.scene import Scene
from dragonbee.moped.game import Fire, Frame, MopedGame
from dragonbee.moped.planner.ceiling import ceiling
from dragonbee.moped.screens.field_view import FieldView
from dragonbee.moped.versus.match import Match
from dragonbee.play.clock import clock_text
from dragonbee.storage.kinds import Game
from dragonbee.ui.kit.footer import Footer
from dragonbee.ui.kit.page import PageView
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.kit.view import View
from dragonbee.ui.records.playback import Playback
from dragonbee.ui.records.transport import TransportBar, draw_track, hints, state_text, step_text

_DRAGON_WAIT = 0.8
_SHORTEST_WAIT, _LONGEST_WAIT = 0.05, 1.0


class Reel:
    def __init__(self, waits: Sequence[float], view: View) -> None:
        self.playback = Playback(waits)
        self.view = view

    def views(self) -> Iterator[View]:
        yield TransportBar(self.playback, self.caption)
        yield self.view
        yield Footer(lambda: hints(self.playback))

    def caption(self) -> str:
        return "Replay"

    def stepped(self, before: int) -> None:
        """The playback has just moved."""


class DragonReel(Reel):
    """The pair that goes next is lit."""

    def __init__(self, game: DragonGame) -> None:
        self._game = game
        super().__init__([_DRAGON_WAIT] * game.done, BoardWidget(self._view, self._tile_in_play))

    def caption(self) -> str:
        if not self.playback.over and not self._next_pair():
            return "Replay: a shuffle comes next"
        return f"Replay of {self._game.deal.label.lower()}"

    def _tile_in_play(self) -> tuple[int, ...]:
        cursor = self._view().cursor
        return () if cursor is None else (cursor,)

    def _view(self) -> BoardView:
        first, second = self._next_pair() or (None, None)
        return BoardView(self._game.boards[self.playback.step], cursor=second, selected=first)

    def _next_pair(self) -> tuple[int, ...]:
        step = None if self.playback.over else self._game.log[self.playback.step]
        return step if isinstance(step, tuple) else ()


class MopedReel(Reel):
    """The field needs every row, so the controls go in its corners."""

    def __init__(self, game: MopedGame) -> None:
        self._game, self._frames, self._par = game, list(game.frames()), ceiling(game.start)
        self._field = FieldView(lambda: Scene.of(self._now()), decorate=self._draw_corners)
        super().__init__(_waits([frame.seconds for frame in self._frames]), self._field)

    def views(self) -> Iterator[View]:
        yield self.view

    def stepped(self, before: int) -> None:
        event = self._frames[self.playback.step].event
        if event and self.playback.step == before + 1:
            self._field.play(event, self._frames[before].field)
        else:
            self._field.still()

    def _now(self) -> MopedGame:
        return _at(self._game, self._frames[self.playback.step])

    def _draw_corners(self, sheet: Sheet, geometry: Geometry) -> None:
        corners, colours, playback = Corners.around(geometry), sheet.look.palette.moped, self.playback
        draw_deal(sheet, corners.deal, sheet.look, self._now())
        draw_score(sheet, corners.score, sheet.look, self._now(), self._par)
        box = corners.load
        sheet.fill(box, colours.background)
        sheet.text(box.x, box.y + 1, "Replay", colours.accent, bold=True)
        sheet.text(box.x + 8, box.y + 1, state_text(playback), colours.text)
        draw_track(sheet, Box(box.x, box.y + 2, box.width - 2, 1), playback, colours.accent, colours.muted)
        sheet.text(box.x, box.y + 3, step_text(playback), colours.text)
        event = self._frames[playback.step].event
        if event:
            what = event.shot.value.title() if isinstance(event, Fire) else "Colour change"
            sheet.text(box.x, box.y + 4, what, colours.muted)
        box = corners.keys
        sheet.fill(box, colours.background)
        for y, (action, words) in enumerate(hints(playback), min(box.y + 1, sheet.height - 6)):
            end = sheet.text(box.x + 3, y, f"{sheet.keymap.label(action):>6} ", colours.accent, bold=True)
            sheet.text(end, y, words, colours.text)
            sheet.spot(Box(box.x, y, box.width, 1), partial(self.view.app.page.perform, action))


class MatchReel(Reel):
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
        super().__init__(_waits(self._times), PageView(self._draw))

    def caption(self) -> str:
        return f"Replay of deal {self._match.number}, {clock_text(self._times[self.playback.step])}"

    def _draw(self, sheet: Sheet) -> None:
        colours, match, half = sheet.look.palette.moped, self._match, sheet.width // 2
        sheet.fill(sheet.box, colours.background)
        for player, frame in enumerate(self._moments[self.playback.step]):
            game = match.games[player] if self.playback.over else _at(match.games[player], frame)
            canvas = Canvas(half, sheet.height - 1, colours.background)
            draw_field(canvas, sheet.look, Scene.of(game))
            sheet.paste(player * half, 1, canvas)
            won = "  Winner" if self.playback.over and match.winner == player else ""
            words = f"{match.names[player]}  Score {game.score}  Wasted {game.field.wasted}{won}"
            sheet.text(player * half + (half - len(words)) // 2, 0, words, colours.text, bold=True)


def reel_of(game: Game) -> Reel:
    if isinstance(game, DragonGame):
        return DragonReel(game)
    if isinstance(game, MopedGame):
        return MopedReel(game)
    assert isinstance(game, Match)
    return MatchReel(game)


def _at(game: MopedGame, frame: Frame) -> MopedGame:
    return replace(game, field=frame.field, moper=frame.moper, seconds=frame.seconds)


def _waits(times: Sequence[float]) -> list[float]:
    """The player's own pace, without the long thinks."""
    return [min(max(after - before, _SHORTEST_WAIT), _LONGEST_WAIT) for before, after in pairwise(times)]
