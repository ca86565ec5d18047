"""Where a stage is played: Dragon's own page, with a lesson above a puzzle, and the map as its way out."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from dragonbee.core.stars import stars_text
from dragonbee.dragon.built_in_shapes import title_of
from dragonbee.dragon.events import DragonAct, Help
from dragonbee.dragon.screens.help_menus import HelpMenus, Prices, free
from dragonbee.dragon.screens.model import Message
from dragonbee.dragon.screens.page import DragonPage
from dragonbee.dragon.screens.status import StatusBar
from dragonbee.dragon.settings import COACH
from dragonbee.dragon.tour.events import TourWhy, WentWrong
from dragonbee.dragon.tour.game import TourGame
from dragonbee.dragon.tour.session import TourSession
from dragonbee.dragon.tour.stages import stage
from dragonbee.dragon.tour.wording import Lesson, lesson_of
from dragonbee.drawing.chrome import draw_paragraph, draw_title_bar
from dragonbee.language import labelled, later, tr
from dragonbee.session.events import Act, Event, Refused
from dragonbee.ui import routes
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.timers import after
from dragonbee.ui.shell.view import InFocus
from dragonbee.ui.widgets.bars import Hint
from dragonbee.ui.widgets.drawing import Flow
from dragonbee.ui.widgets.item import Item

_SECONDS_STUCK = 1.2
"""To take in the dead end, before it is explained."""


class _StageStatus(StatusBar):
    def names(self) -> Sequence[str]:
        game = self._model.game
        assert isinstance(game, TourGame)
        stars = stars_text(game.stars_in_reach)
        return f"{title_of(game.board.layout.name)}   {game.label} {stars}", f"{game.label} {stars}", stars


class _StageHelp(HelpMenus):
    @property
    def prices(self) -> Prices:
        # Translators: the price of some help in the tour. At most 12 cells, as are "two stars", "every star".
        a_star = tr("a star")
        return Prices(
            hint=a_star,
            backup=a_star,
            rewind=tr("two stars"),
            shuffle=a_star,
            coach=a_star,
            reason=a_star,
            solver=tr("every star"),
            note=tr("All help together costs one star, and so do all Backups. A restart gives them back."),
        )


class _PuzzleHelp(_StageHelp):
    @property
    def prices(self) -> Prices:
        return super().prices._replace(shuffle=None, reason=free())

    def offer_ways_out(self, unasked: bool = False) -> None:
        """A puzzle that is stuck explains itself."""
        if not self._model.game.stuck:
            super().offer_ways_out(unasked)
        elif not unasked:
            self._page.send(DragonAct.EXPLAIN)


class StagePage(DragonPage):
    session: TourSession

    way_out = later("Map")
    another_game = later("Next stage")
    restart_question = later("Start this stage again, with all its stars in reach?")
    status_bar = _StageStatus

    def __init__(self, session: TourSession) -> None:
        super().__init__(session)
        game = session.game
        self._help = (_PuzzleHelp if game.puzzle else _StageHelp)(self, self.autoplay.how_to_stop)
        self._wants_coach = self.app.settings[COACH]
        if not (game.puzzle or game.log):
            self.model.message = Message(self._lesson.words, when_turned=self._lesson.when_turned)

    def compose(self) -> ComposeResult:
        if self.session.game.puzzle:
            lesson = Flow(self._draw_lesson)
            lesson.styles.height = "auto"
            yield lesson
        yield from super().compose()

    def in_focus(self) -> InFocus:
        focus = super().in_focus()
        if not self.session.game.puzzle:
            return focus
        return focus._replace(news=(self._lesson.title, self._lesson.words, *focus.news))

    def show(self, event: Event) -> None:
        match event:
            case WentWrong():
                explain = partial(self._explain, event, self.session.board)
                after(0 if event.asked else _SECONDS_STUCK, self, explain)
            case Refused(TourWhy() as why):
                self.model.message = Message(tr(why.value))
            case _:
                super().show(event)

    def places(self) -> Sequence[Item]:
        return [Item(tr("Map of the tour"), self.go_back)]

    def ended(self) -> None:
        # Textual's widgets are heavy, and a board is shown without them.
        from dragonbee.dragon.screens.tour.result import StageResult

        self.celebrate(StageResult(self, self.session.game))

    def action_new(self) -> None:
        """There is nothing to ask, since a stage that is left is kept."""
        self.app.play(self.app.player.open(TourGame.kind, number=self.session.game.next_stage))

    def go_back(self) -> None:
        from dragonbee.dragon.screens.tour.map import TourMap

        game = self.session.game
        routes.home(self.app)
        self.app.open(TourMap(game.next_stage if game.won else game.stage))

    def _hints(self) -> list[Hint]:
        if self.model.labels:
            return super()._hints()
        first = [self._why] if self.model.game.stuck else super()._hints()[:1]
        return [
            *first,
            "backup",
            "restart",
            "labels",
            "rules",
            ("new", tr("Skip")),
            "menu",
            ("back", tr(self.way_out)),
        ]

    def _buttons(self) -> list[Hint]:
        if self.model.paused or not self.session.game.puzzle:
            return super()._buttons()
        return [self._why if self.model.game.stuck else super()._buttons()[0], "backup", "restart", "menu"]

    @property
    def _lesson(self) -> Lesson:
        return lesson_of(stage(self.session.game.stage))

    @property
    def _why(self) -> Hint:
        return "fire", tr("Why?") if self.session.game.puzzle else tr("Ways out")

    def _explain(self, told: WentWrong, board: object) -> None:
        # Textual's widgets are heavy, and a board is shown without them.
        from dragonbee.dragon.screens.tour.wrong_move import WrongMovePage

        def chosen(action: str) -> None:
            if action == "new":
                self.action_new()
            elif action != "back":
                self.send(Act.RESTART)
            if action == "help":
                self.send(Help())

        if self.on_top and self.session.board is board:
            self.model.clear_prompts()
            self.app.open(WrongMovePage(told), chosen, unasked=not told.asked)

    def _draw_lesson(self, sheet: Sheet) -> int:
        sheet.fill(sheet.box, sheet.ui.panel)
        draw_title_bar(sheet, labelled(self.session.game.label, self._lesson.title), sheet.look)
        y = draw_paragraph(sheet, 1, 1, sheet.width - 2, self._lesson.words, sheet.ui.text)
        if self.session.game.stage == 1 and not sheet.look.touch:
            how = tr("Click each tile, or steer to it and press {key}.", key=sheet.keymap.label("fire"))
            y = draw_paragraph(sheet, 1, y, sheet.width - 2, how, sheet.ui.accent)
        return y
