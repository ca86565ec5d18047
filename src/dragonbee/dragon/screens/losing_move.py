"""After a lost game: the move that lost it or left the safe path, why, and what would have won."""

from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical

from dragonbee.dragon.drawing.characters.board import BoardView
from dragonbee.dragon.drawing.characters.face import Mark
from dragonbee.dragon.drawing.cutaway import cut_away
from dragonbee.dragon.events import Explained
from dragonbee.dragon.fair.sweeps import Sweep
from dragonbee.dragon.fair.wording import kinds_in, why_safe
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.screens.board_widget import BoardWidget
from dragonbee.dragon.solver.why_lost import Reason, why_lost
from dragonbee.dragon.tiles import NAME_OF
from dragonbee.drawing.chrome import draw_paragraph, draw_title_bar, wrapped
from dragonbee.drawing.themes.look import Look
from dragonbee.language import tr
from dragonbee.ui.page import MenuPage
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import InFocus
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.buttons import FOCUS_BINDINGS, Buttons
from dragonbee.ui.widgets.drawing import Flow


class _Leaf(NamedTuple):
    view: BoardView
    title: str
    words: str


class LosingMovePage(MenuPage[str]):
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
        lost = _Leaf(
            BoardView(board, twins=pair, crossed=reason.held),
            tr("Move {number} lost the game: {tile}", number=last + 1, tile=name),
            reason.words,
        )
        self._leaves = {"move": lost, "inside": _dug_open(lost, reason, self.app.look)}
        self._leaves |= (
            _off_the_path(game, told, told.sweep, reason) if told.sweep else _better_move(game, told)
        )
        self._shown = "move"

    def compose(self) -> ComposeResult:
        yield BoardWidget(self._view, self._tiles_of_interest)
        with Vertical(id="words"):
            yield Flow(self._draw_words)
            yield Buttons(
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

    def in_focus(self) -> InFocus:
        _, title, words = self._leaves[self._shown]
        return super().in_focus()._replace(news=(title, *words.splitlines()))

    def action_answer(self, answer: str) -> None:
        self.close(answer)

    def action_show(self, leaf: str) -> None:
        """Asked for again, it gives way to the move as it was made."""
        self._shown = "move" if leaf == self._shown else leaf

    def _view(self) -> BoardView:
        return self._leaves[self._shown].view

    def _tiles_of_interest(self) -> tuple[int, ...]:
        view = self._view()
        return view.only or view.hinted or view.twins

    def _draw_words(self, sheet: Sheet) -> int:
        _, title, words = self._leaves[self._shown]
        sheet.fill(sheet.box, sheet.ui.panel)
        draw_title_bar(sheet, title, sheet.look)
        draw_paragraph(sheet, 1, 1, sheet.width - 2, words, sheet.ui.text)
        # Room for the longest, so that the board keeps its size.
        return 1 + max(len(wrapped(words, sheet.width - 2)) for *_, words in self._leaves.values())


def _move(game: DragonGame, done: int) -> tuple[tuple[int, ...], str]:
    """Its tiles, and its name."""
    step = game.log[done]
    return (
        (step, tr(NAME_OF[game.boards[done].faces[step[0]]]))
        if isinstance(step, tuple)
        else ((), tr("a shuffle"))
    )


def marks(look: Look) -> tuple[str, ...]:
    """What stands on a tile that was taken, and on one that is held in."""
    return ("=", "x") if look.cell else tuple(mark.flanks(look)[0] for mark in (Mark.TWIN, Mark.REFUSED))


def _dug_open(lost: _Leaf, reason: Reason, look: Look) -> _Leaf:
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
    return _Leaf(inside, lost.title, f"{reason.words}\n{key}")


def _better_move(game: DragonGame, told: Explained) -> dict[str, _Leaf]:
    board, (pair, lost) = game.boards[told.done], _move(game, told.done)
    face = board.faces[told.better[0]]
    if pair and face == board.faces[pair[0]]:
        title = tr("This would have won: another pair of {tile}", tile=lost)
    else:
        title = tr("This would have won: {tile}", tile=tr(NAME_OF[face]))
    view = BoardView(board, hinted=told.better)
    return {"better": _Leaf(view, title, tr("Move {number} took {tile}.", number=told.done + 1, tile=lost))}


def _off_the_path(game: DragonGame, told: Explained, sweep: Sweep, reason: Reason) -> dict[str, _Leaf]:
    board, (pair, name) = game.boards[told.done], _move(game, told.done)
    then = (
        reason.words
        if told.last_winnable == told.done
        else tr("Move {number} then lost the game.", number=told.last_winnable + 1)
    )
    guess = _Leaf(
        BoardView(board, crossed=pair, hinted=tuple(tile for tile in sweep.tiles if tile not in pair)),
        tr("Move {number} left the safe path: {tile}", number=told.done + 1, tile=name),
        tr("That was a guess, when all the {kinds} could have gone.", kinds=kinds_in(board, sweep))
        + f" {then}",
    )
    rest = tuple(tile for tile in sweep.tiles if tile not in told.better)
    safe = _Leaf(
        BoardView(board, hinted=told.better, twins=rest), tr("This was the safe way"), why_safe(board, sweep)
    )
    return {"move": guess, "better": safe}
