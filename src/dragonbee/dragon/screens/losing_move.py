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
            f"Move {last + 1} lost the game: {name}",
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
                ("Safe way" if self._fair else "Better move", "show('better')"),
                ("Look inside", "show('inside')"),
                ("Rewind" if self.app.look.touch else "Rewind to here", "answer('rewind')"),
                ("Show me", "answer('show_me')"),
                ("Back", "answer('back')"),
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
    return (step, NAME_OF[game.boards[done].faces[step[0]]]) if isinstance(step, tuple) else ((), "a shuffle")


def marks(look: Look) -> tuple[str, ...]:
    """What stands on a tile that was taken, and on one that is held in."""
    return ("=", "x") if look.cell else tuple(mark.flanks(look)[0] for mark in (Mark.TWIN, Mark.REFUSED))


def _dug_open(lost: _Leaf, reason: Reason, look: Look) -> _Leaf:
    dug, tile_of = cut_away(lost.view.board, (*lost.view.twins, *reason.tiles))
    taken, held = marks(look)
    key = f"Dug open, with stacked tiles slid apart: {taken} was taken"
    if reason.held:
        key += f", {held} is held in"
    inside = BoardView(
        dug,
        twins=tuple(tile_of[tile] for tile in lost.view.twins),
        crossed=tuple(tile_of[tile] for tile in reason.held),
        only=tuple(tile_of.values()),
    )
    return _Leaf(inside, lost.title, f"{reason.words}\n{key}.")


def _better_move(game: DragonGame, told: Explained) -> dict[str, _Leaf]:
    board, lost = game.boards[told.done], _move(game, told.done)[1]
    instead = NAME_OF[board.faces[told.better[0]]]
    if instead == lost:
        instead = f"another pair of {lost}"
    view = BoardView(board, hinted=told.better)
    return {"better": _Leaf(view, f"This would have won: {instead}", f"Move {told.done + 1} took {lost}.")}


def _off_the_path(game: DragonGame, told: Explained, sweep: Sweep, reason: Reason) -> dict[str, _Leaf]:
    board, (pair, name) = game.boards[told.done], _move(game, told.done)
    then = (
        reason.words
        if told.last_winnable == told.done
        else f"Move {told.last_winnable + 1} then lost the game."
    )
    guess = _Leaf(
        BoardView(board, crossed=pair, hinted=tuple(tile for tile in sweep.tiles if tile not in pair)),
        f"Move {told.done + 1} left the safe path: {name}",
        f"That was a guess, when all the {kinds_in(board, sweep)} could have gone. {then}",
    )
    rest = tuple(tile for tile in sweep.tiles if tile not in told.better)
    safe = _Leaf(
        BoardView(board, hinted=told.better, twins=rest), "This was the safe way", why_safe(board, sweep)
    )
    return {"move": guess, "better": safe}
