"""A game of Dragon in hand: its moves, every kind of help, and what each costs."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from dragonbee.dragon.analysis import SEARCH_SECONDS, Analysis
from dragonbee.dragon.board import Board, Pair, Refusal
from dragonbee.dragon.events import (
    Coach,
    DragonAct,
    DragonWhy,
    Explained,
    Help,
    Hinted,
    Judged,
    Moved,
    NotShuffled,
    Select,
    Solved,
    Take,
)
from dragonbee.dragon.fair.advice import WayBack, fair_shuffle
from dragonbee.dragon.fair.sweeps import sweep_along
from dragonbee.dragon.game import GRADES, DragonGame
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.new_deal import choose_deal
from dragonbee.dragon.settings import COACH
from dragonbee.dragon.solver import advice
from dragonbee.dragon.solver.structure import Line
from dragonbee.language import tr
from dragonbee.session.events import NeedsConsent, Searching
from dragonbee.session.services import Services
from dragonbee.session.session import Session
from dragonbee.storage.autosave import Autosave

_SECONDS_AHEAD = 1
"""For a search that nobody has asked for yet."""


@dataclass
class _Hints:
    """What Help has found in one position."""

    winning: dict[Pair, Line] = field(default_factory=dict)
    all_sorted: bool = False
    step: int | None = None
    """Which move of the sweep it showed last."""


class DragonSession(Session[DragonGame]):
    def __init__(self, services: Services, autosave: Autosave) -> None:
        super().__init__(services, autosave)
        self.coaching = False
        self._analysis = Analysis(self._questions, self.game)
        self._hints: dict[Board, _Hints] = {}
        self._looked_at: Board | None = None
        self._started = autosave.seconds > 0
        # The tiles may not be studied with the clock stopped.
        self.waiting = self._in_play
        self.paused |= self.waiting
        self._let_coach_in()

    @classmethod
    def deal(
        cls,
        services: Services,
        number: int | None = None,
        layout: Layout | None = None,
        difficulty: str | None = None,
        deal_kind: str | None = None,
    ) -> DragonGame:
        return DragonGame.begin(choose_deal(services, layout, number, difficulty, deal_kind))

    def deal_another(self, number: int | None = None) -> DragonGame:
        """By the settings. A layout, kind or difficulty that was asked for holds for the next games too."""
        asked = self.request.get
        difficulty = None if number else asked("difficulty")
        return self.deal(self._services, number, asked("layout"), difficulty, asked("deal_kind"))

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def verdict(self) -> str:
        """The coach's word on the position, or nothing if there is no coach."""
        return self._analysis.verdict if self.coaching else ""

    @property
    def known_lost(self) -> bool:
        """The player can see that the game is lost, or Help has told them so."""
        return self.game.stuck or (bool(self.game.shown_here) and self._analysis.verdict == "unsolvable")

    @property
    def solution(self) -> Line:
        """A way to win from here. Only a game that has left the hiscores is told one."""
        return self._analysis.line if self.game.solver_played else ()

    @property
    def _in_play(self) -> bool:
        return self._started and not (self.game.finished or self.game.stuck)

    def _play(self, action: object, confirmed: bool) -> None:
        game = self.game
        if not confirmed and self._needs_consent(action):
            self._events.append(NeedsConsent(action))
            return
        match action:
            case Select(tile):
                self._select(tile)
            case Take(first, second):
                self._take(action, first, second)
            case Help(another):
                self._help(another)
            case Coach(on):
                self._coach(on)
            case DragonAct.BACKUP if game.can_backup:
                self._move(action, game.backed_up())
            case DragonAct.BACKUP:
                self._refuse(DragonWhy.NO_BACKUP)
            case DragonAct.REDO if game.can_redo:
                self._move(action, game.redone())
            case DragonAct.REDO:
                self._refuse(DragonWhy.NO_REDO)
            case DragonAct.FINISH if self.board.can_finish:
                self._take(action, *self.board.pairs[0])
            case DragonAct.FINISH:
                self._refuse(DragonWhy.NOT_ALL_FREE)
            case DragonAct.EXPLAIN if not self.known_lost:
                self._refuse(DragonWhy.NOT_STUCK)
            case DragonAct.EXPLAIN:
                self._look_back(action, self._explain)
            case DragonAct.REWIND:
                self._look_back(
                    action, lambda back: self._move(action, self.game.rewound(back.done), back.line)
                )
            case DragonAct.SHUFFLE:
                self._shuffle()
            case DragonAct.SOLVE:
                self._unless_answered(self._analysis.solve(self._solved), action)
            case _:
                raise TypeError(f"{action!r} is not an action of Dragon")

    def _needs_consent(self, action: object) -> bool:
        if action in (DragonAct.REWIND, DragonAct.SHUFFLE):
            return not self.known_lost
        if action == Coach(on=True):
            return not self._coach_may_join()
        return action is DragonAct.SOLVE and not self.game.solver_played

    def _restart(self) -> None:
        self.game, self._started, self._hints, self._looked_at = self.game.restarted(), False, {}, None
        self._analysis.follow(self.game)
        self._let_coach_in()

    def _look_ahead(self) -> None:
        if self._looked_at is self.board or not self.board.pairs:
            return
        self._looked_at = self.board
        if self.coaching:
            self._analysis.solve(self._judge, urgent=False)
        elif self.game.hints and not self._questions:
            # Someone who has asked for help will ask again, and should not have to wait.
            self._analysis.assess(lambda: None, _SECONDS_AHEAD, urgent=False)

    def _select(self, tile: int) -> None:
        if obstacle := self.board.obstacle(tile):
            self._refuse(obstacle, tile)
        else:
            self._started = True

    def _take(self, action: Take | DragonAct, first: int, second: int) -> None:
        after = self.game.take(min(first, second), max(first, second))
        if isinstance(after, Refusal):
            self._refuse(after, first if self.board.obstacle(first) else second)
        else:
            self._move(action, after)

    def _move(self, action: Take | DragonAct, game: DragonGame, winning_line: Line = ()) -> None:
        before = self.game
        self.game = game.timed(self.seconds) if game.done > before.done else game
        self._started, self._looked_at = True, None
        self._analysis.follow(self.game)
        if winning_line:
            self._analysis.learn("solvable", winning_line)
        self._events.append(Moved(action, before, self.game))

    def _unless_answered(self, at_once: bool, action: DragonAct) -> None:
        if not at_once:
            self._events.append(Searching(action))

    def _help(self, another: bool) -> None:
        """Shows a move at once, checked or not. Each move or sweep is charged for once in its position."""
        board, analysis = self.board, self._analysis
        if not board.pairs:
            self._refuse(DragonWhy.NO_MOVE)
            return
        hints, checking = self._hints.setdefault(board, _Hints()), False
        before = self.game.shown_here

        def checked() -> None:
            hints.winning = {**analysis.winning_moves(), **hints.winning}
            if checking:
                shown = self.game.shown_here[-1]
                pair = shown if shown in hints.winning else next(iter(hints.winning), shown)
                self._events.append(replace(self._show_sweep(hints) or self._show(hints, pair), late=True))

        def sorted_out(answer: advice.WinningPairs) -> None:
            hints.winning |= answer.lines
            hints.all_sorted = not answer.undecided

        checking = not analysis.assess(checked)
        if sweep := self._show_sweep(hints, another):
            self.game = self.game if before else self.game.hinted()
            self._events.append(replace(sweep, charged=not before))
            return
        if before and hints.winning and not hints.all_sorted:
            self._questions.ask(advice.winning_pairs, (board,), sorted_out, SEARCH_SECONDS)
        pair = advice.move_to_show(list(hints.winning or board.pairs), before, another)
        # After a reload the search may come up with another move, and the player did not ask for that.
        if charged := pair not in before and (another or not before):
            self.game = self.game.hinted()
        self._events.append(replace(self._show(hints, pair), charged=charged, checking=checking))

    def _show_sweep(self, hints: _Hints, onward: bool = False) -> Hinted | None:
        """None unless the position is fair. It keeps to a sweep that the player has begun."""
        if self._analysis.sweep is None:
            return None
        sweep = sweep_along(self.board, self.game.shown_line()) or self._analysis.sweep
        hints.step = (hints.step + 1) % len(sweep.moves) if onward and hints.step is not None else 0
        self.game = self.game.showing(*sweep.moves)
        return Hinted(sweep.moves[0], "solvable", sweep=sweep, step=hints.step)

    def _show(self, hints: _Hints, pair: Pair) -> Hinted:
        self.game = self.game.showing(pair)
        if pair not in hints.winning:
            return Hinted(pair, self._analysis.verdict)
        self._analysis.learn("solvable", hints.winning[pair])
        return Hinted(pair, "solvable", only=hints.all_sorted and len(hints.winning) == 1)

    def _look_back(self, action: DragonAct, then: Callable[[WayBack], object]) -> None:
        """Calls `then` with the position to go back to, if the game is lost now."""

        def found(answer: WayBack) -> None:
            if answer.last_winnable == self.game.done:
                self._analysis.learn("solvable", answer.line)
                self._refuse_with_verdict(DragonWhy.STILL_WINNABLE)
            elif answer.last_winnable is not None:
                then(answer)
            elif answer.verdict == "unsolvable":
                self._analysis.learn("unsolvable")
                self._refuse_with_verdict(DragonWhy.NEVER_WINNABLE)
            else:
                self._refuse(DragonWhy.TOO_HARD)

        self._unless_answered(self._analysis.look_back(found), action)

    def _refuse_with_verdict(self, why: DragonWhy) -> None:
        """That is the coach's word, however it was come by."""
        self.game = self.game.advised()
        self._refuse(why)

    def _explain(self, back: WayBack) -> None:
        assert back.last_winnable is not None
        self.game = self.game.advised()
        self._events.append(Explained(back.done, back.line[0], back.last_winnable, back.sweep))

    def _shuffle(self) -> None:
        def shuffled(answer: advice.Shuffle) -> None:
            if answer.board is None:
                self._events.append(NotShuffled(tr("No shuffle can help: {cause}.", cause=tr(answer.reason))))
            else:
                self._move(DragonAct.SHUFFLE, self.game.shuffled(answer.board), answer.line)

        deal, ask = self.game.deal, self._questions.ask
        seed = deal.number << 32 | self.game.shuffles
        if deal.fair:
            at_once = ask(fair_shuffle, (self.board, seed, deal.grade or GRADES[0]), shuffled, SEARCH_SECONDS)
        else:
            at_once = ask(advice.shuffle, (self.board, seed), shuffled, SEARCH_SECONDS)
        self._unless_answered(at_once, DragonAct.SHUFFLE)

    def _solved(self) -> None:
        if self._analysis.verdict == "solvable":
            self.game = replace(self.game, solver_played=True, helped=True)
            self._events.append(Solved())
        elif self._analysis.verdict == "unsolvable":
            self._refuse_with_verdict(DragonWhy.LOST)
        else:
            self._refuse(DragonWhy.TOO_HARD)

    def _coach_may_join(self) -> bool:
        """The setting marks a new game by itself, but one that is under way only with the player's leave."""
        return self.game.helped or (self._services.settings[COACH] and not self.game.log)

    def _let_coach_in(self) -> None:
        if self._services.settings[COACH] and self._coach_may_join() and not self.game.finished:
            self._coach(on=True)

    def _coach(self, on: bool) -> None:
        self.coaching, self._looked_at = on, None
        if on:
            self.game = self.game.advised()

    def _judge(self) -> None:
        self._events.append(Judged(self._analysis.verdict))
