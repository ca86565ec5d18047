"""The menus of help: all of it with its prices, and the ways out of a lost game."""

from functools import partial
from typing import NamedTuple

from dragonbee.dragon.events import Coach, DragonAct, Explained
from dragonbee.dragon.game import HINT_SECONDS, REWIND_SECONDS, SHUFFLE_SECONDS
from dragonbee.dragon.screens.model import DragonModel
from dragonbee.dragon.screens.wording import question_about
from dragonbee.language import sentences, tr, tr_as
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.shell.sheet import Response
from dragonbee.ui.widgets.item import Item


class Prices(NamedTuple):
    hint: str
    backup: str
    rewind: str
    shuffle: str | None
    """None where there is no shuffling."""
    coach: str
    reason: str
    solver: str
    note: str


def free() -> str:
    return tr_as("price", "free")


def _added(seconds: int) -> str:
    # Translators: the price of some help, in seconds added to the clock.
    return tr("+{seconds} s", seconds=seconds)


class HelpMenus:
    def __init__(self, page: GamePage[DragonModel], how_to_stop: str) -> None:
        """`how_to_stop` is a sentence about the solver's play."""
        self._page, self._model, self._how_to_stop = page, page.model, how_to_stop

    @property
    def prices(self) -> Prices:
        return Prices(
            hint=_added(HINT_SECONDS),
            backup=free(),
            rewind=_added(REWIND_SECONDS),
            shuffle=_added(SHUFFLE_SECONDS),
            coach=_added(0),
            reason=_added(0),
            # Translators: the price of letting the solver play. At most 12 cells.
            solver=tr("no hiscore"),
            note=tr("Only free help leaves a win clean."),
        )

    def offer_all(self) -> None:
        page, coached = self._page, self._model.session.coaching
        helps = [
            page.command("help", tr("Show a move"), bool(self._model.board.pairs), self.prices.hint),
            self._backup(),
            page.command("redo", tr("Redo"), self._model.game.can_redo, free()),
            page.command("counts", tr("Count the tiles left"), price=free()),
            *[page.command("labels", tr("Label the free tiles"), price=free())] * (not page.app.look.touch),
            self._rewind(),
            *self._shuffle(),
            Item(
                tr("Dismiss the coach") if coached else tr("Call the coach"),
                self._switch_coach,
                self.prices.coach,
            ),
            page.command("show_me", tr("Show me how to win"), price=self.prices.solver),
        ]
        page.offer(tr("Get help"), helps, self.prices.note)

    def offer_ways_out(self, unasked: bool = False) -> None:
        """For a game with no moves left, or one that Help has found to be lost."""
        page, game = self._page, self._model.game
        explain = partial(page.send, DragonAct.EXPLAIN) if game.can_backup else None
        rewind, reason = self._rewind(), Item(tr("Show the move that lost"), explain, self.prices.reason)
        ways = [
            *([self._backup(), rewind, reason] if game.stuck else [rewind, reason, self._backup()]),
            *self._shuffle(),
            page.command("restart", tr("Restart this deal")),
            page.command("new", tr(page.another_game)),
            Item(tr("Look at the board") if game.stuck else tr("Play on"), lambda: None, key="back"),
        ]
        heading = tr("No moves left") if game.stuck else tr("This game cannot be won")
        page.offer(heading, ways, unasked=unasked, typing=self._model.labelling)

    def show_losing_move(self, told: Explained) -> None:
        # A page of Textual's widgets, which a board is shown without.
        from dragonbee.dragon.screens.losing_move import LosingMovePage

        page = self._page

        def show() -> None:
            page.send(DragonAct.REWIND)
            page.send(DragonAct.SOLVE, confirmed=True)

        def chosen(action: str) -> None:
            if action == "rewind":
                page.send(DragonAct.REWIND)
            elif action == "show_me":
                self.ask_consent(DragonAct.SOLVE, show)

        self._model.clear_prompts()
        page.app.open(LosingMovePage(self._model.game, told), chosen)

    def ask_consent(self, action: object, given: Response) -> None:
        heading, words = question_about(action)
        self._page.app.ask(
            heading, sentences(words, tr(self._how_to_stop)) if action is DragonAct.SOLVE else words, given
        )

    def _backup(self) -> Item:
        return self._page.command(
            "backup", tr("Backup one move"), self._model.game.can_backup, self.prices.backup
        )

    def _rewind(self) -> Item:
        moved = self._model.game.can_backup
        return self._page.command("rewind", tr("Rewind until winnable"), moved, self.prices.rewind)

    def _shuffle(self) -> list[Item]:
        price = self.prices.shuffle
        return [self._page.command("shuffle", tr("Shuffle the tiles"), price=price)] if price else []

    def _switch_coach(self) -> None:
        """For this game only. The setting is for every game."""
        self._page.send(Coach(on=not self._model.session.coaching), confirmed=True)
