"""After a lost game: the move that lost it or left the safe path, why, and what would have won."""

from typing import ClassVar

from dragonbee.dragon.drawing.characters.board import BoardView
from dragonbee.dragon.drawing.cutaway import cut_away
from dragonbee.dragon.events import Explained
from dragonbee.dragon.fair.sweeps import Sweep
from dragonbee.dragon.fair.wording import kinds_in, why_safe
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.screens.explanation import ExplanationPage, Slide, marks
from dragonbee.dragon.solver.why_lost import Reason, why_lost
from dragonbee.dragon.tiles import NAME_OF
from dragonbee.drawing.themes.look import Look
from dragonbee.language import sentences, tr
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.buttons import FOCUS_BINDINGS, Buttons


class LosingMovePage(ExplanationPage):
    """Closes with `rewind`, `show_me` or `back`."""

    CSS_PATH = styles(__file__, "dragon.tcss")
    BINDINGS: ClassVar[Bindings] = [
        *FOCUS_BINDINGS,
        *(bind(action, f"answer('{action}')") for action in ("rewind", "show_me", "back")),
    ]

    def __init__(self, game: DragonGame, told: Explained) -> None:
        super().__init__()
        self._fair = told.sweep is not None
        last = told.last_winnable
        reason = why_lost(game.boards[last], game.boards[last + 1], game.deal.fair)
        board, (pair, name) = game.boards[last], _move(game, last)
        lost = Slide(
            BoardView(board, twins=pair, crossed=reason.held),
            tr("Move {number} lost the game: {tile}", number=last + 1, tile=name),
            reason.words,
        )
        self.slides = {"move": lost, "inside": _dug_open(lost, reason, self.app.look)}
        self.slides |= (
            _off_the_path(game, told, told.sweep, reason) if told.sweep else _better_move(game, told)
        )

    def buttons(self) -> Buttons:
        return Buttons(
            # Translators: five buttons share one row, so at most 12 cells each.
            (tr("Safe way") if self._fair else tr("Better move"), "show('better')"),
            # Translators: a button. At most 12 cells.
            (tr("Look inside"), "show('inside')"),
            # Translators: a button. At most 14 cells.
            (tr("Rewind") if self.app.look.touch else tr("Rewind to here"), "answer('rewind')"),
            # Translators: a button, which lets the solver play. At most 10 cells.
            (tr("Show me"), "answer('show_me')"),
            (tr("Back"), "answer('back')"),
        )

    def action_show(self, slide: str) -> None:
        """Asked for again, it gives way to the move as it was made."""
        self.shown = "move" if slide == self.shown else slide

    def tiles_of_interest(self) -> tuple[int, ...]:
        view = self.slides[self.shown].view
        return view.only or view.hinted or view.twins


def _move(game: DragonGame, done: int) -> tuple[tuple[int, ...], str]:
    """Its tiles, and its name."""
    step = game.log[done]
    return (
        (step, tr(NAME_OF[game.boards[done].faces[step[0]]]))
        if isinstance(step, tuple)
        else ((), tr("a shuffle"))
    )


def _dug_open(lost: Slide, reason: Reason, look: Look) -> Slide:
    dug, tile_of = cut_away(lost.view.board, (*lost.view.twins, *reason.tiles))
    taken, held = marks(look)
    key = (
        tr(
            "Dug open, with stacked tiles slid apart: {taken} was taken, {held} is held in.",
            taken=taken,
            held=held,
        )
        if reason.held
        else tr("Dug open, with stacked tiles slid apart: {taken} was taken.", taken=taken)
    )
    inside = BoardView(
        dug,
        twins=tuple(tile_of[tile] for tile in lost.view.twins),
        crossed=tuple(tile_of[tile] for tile in reason.held),
        only=tuple(tile_of.values()),
    )
    return Slide(inside, lost.title, f"{reason.words}\n{key}")


def _better_move(game: DragonGame, told: Explained) -> dict[str, Slide]:
    board, (pair, lost) = game.boards[told.done], _move(game, told.done)
    face = board.faces[told.better[0]]
    if pair and face == board.faces[pair[0]]:
        title = tr("This would have won: another pair of {tile}", tile=lost)
    else:
        title = tr("This would have won: {tile}", tile=tr(NAME_OF[face]))
    view = BoardView(board, hinted=told.better)
    return {"better": Slide(view, title, tr("Move {number} took {tile}.", number=told.done + 1, tile=lost))}


def _off_the_path(game: DragonGame, told: Explained, sweep: Sweep, reason: Reason) -> dict[str, Slide]:
    board, (pair, name) = game.boards[told.done], _move(game, told.done)
    then = (
        reason.words
        if told.last_winnable == told.done
        else tr("Move {number} then lost the game.", number=told.last_winnable + 1)
    )
    guess = Slide(
        BoardView(board, crossed=pair, hinted=tuple(tile for tile in sweep.tiles if tile not in pair)),
        tr("Move {number} left the safe path: {tile}", number=told.done + 1, tile=name),
        sentences(
            tr("That was a guess, when all the {kinds} could have gone.", kinds=kinds_in(board, sweep)), then
        ),
    )
    rest = tuple(tile for tile in sweep.tiles if tile not in told.better)
    safe = Slide(
        BoardView(board, hinted=told.better, twins=rest), tr("This was the safe way"), why_safe(board, sweep)
    )
    return {"move": guess, "better": safe}
