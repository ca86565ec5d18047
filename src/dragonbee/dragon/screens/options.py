"""The screen that begins a game of Dragon. What it shows is what Play and N deal."""

from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.containers import Container

from dragonbee.core.deal_numbers import MAX_DEAL
from dragonbee.dragon.built_in_shapes import title_of
from dragonbee.dragon.drawing.previews import layout_with_faces
from dragonbee.dragon.game import GRADES
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.layouts.finding import named_layout
from dragonbee.dragon.new_deal import grades_by_kind, usual_difficulty, usual_kind
from dragonbee.dragon.screens.tour.map import TourMap
from dragonbee.dragon.screens.wording import size_of
from dragonbee.dragon.settings import DEAL_KIND, DIFFICULTY, LAYOUT, TIP_SEEN
from dragonbee.dragon.tour.game import TourGame
from dragonbee.errors import DragonbeeError
from dragonbee.language import labelled, later, listed, sentences, tr, tr_as, with_full_stop
from dragonbee.ui.dialogs import TextDialog
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.page import MenuPage
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.bars import Footer
from dragonbee.ui.widgets.drawing import Drawing
from dragonbee.ui.widgets.field import DIGITS
from dragonbee.ui.widgets.item import Item, cycled
from dragonbee.ui.widgets.menu import Menu, Note
from dragonbee.ui.widgets.text import Frame

_ABOUT_KIND = {
    "fair": later("Can be won from what you see, with no luck."),
    "shuffled": later("Can always be won, but that may take luck."),
    "unchecked": later("Dealt as the original may have, so that a few cannot be won."),
}
_ABOUT_PLAY = later("Clear the pile, a matching pair at a time.")
_TO_A_NEWCOMER = later("Clear the pile, a matching pair at a time. New to it? The tour teaches you.")
_HELD = ("layout", "deal_kind", "difficulty")


class DragonOptions(MenuPage[None]):
    CSS_PATH = styles(__file__, "dragon.tcss")
    BINDINGS: ClassVar[Bindings] = [bind("rules"), bind("new", "play", later("Play"))]

    def __init__(self, game_page: GamePage[Any] | None = None) -> None:
        """Over a game, it also shows what the command line asked of that game, since N keeps to it."""
        super().__init__()
        self._game_page = game_page
        self._asked = game_page.session.request if game_page else {}
        self._unfinished = None if game_page else self.app.player.saves.to_continue("dragon")
        self._number: int | None = None
        self._grades = {"fair": list(GRADES), "shuffled": list(GRADES)}
        """Those that the layout gives, for each kind of deal."""
        self._usual_difficulty = usual_difficulty(self.app.settings, self.app.player.scores)
        self._layout_shown = self._find_layout()
        self._tour = self.app.player.scores.progress(TourGame.kind)
        self._newcomer = not (self._tour.won or self.app.settings[TIP_SEEN])
        self.menu = Menu(self._items)

    def compose(self) -> ComposeResult:
        with Container(id="table"):
            yield Drawing(self._draw_layout)
            yield Frame("Dragon", self.menu, Note(self.menu))
        yield Footer(["fire", "right", "rules", "theme", "back"], ["rules", "back"])

    def on_mount(self) -> None:
        self._look_for_grades()

    def action_back(self) -> None:
        self.close(None)

    def action_rules(self) -> None:
        self.app.show_rules("dragon")

    def action_play(self) -> None:
        request = {name: value for name, value in self._asked.items() if name in _HELD}
        if self._number:
            request |= {"number": self._number, "deal_kind": self._kind, "difficulty": None}

        def play() -> None:
            self.app.play(self.app.player.deal("dragon", **request))

        if self._game_page:
            self._game_page.leave_for(play)
        else:
            play()

    @property
    def _kind(self) -> str:
        kind = self._asked.get("deal_kind") or usual_kind(self.app.settings, self._asked.get("difficulty"))
        return kind if kind in self._kinds else "shuffled"

    @property
    def _kinds(self) -> list[str]:
        return [kind for kind in DEAL_KIND.choices if kind != "fair" or self._grades[kind]]

    @property
    def _difficulty(self) -> str:
        return str(self._asked.get("difficulty") or self.app.settings[DIFFICULTY] or self._usual_difficulty)

    def _items(self) -> list[Item]:
        layout = self._layout_shown
        tiles, layers = size_of(layout)
        # Translators: such as "144 tiles in 5 layers".
        about_layout = tr("{tiles} in {layers}. Pick another, or draw one.", tiles=tiles, layers=layers)
        about_kind = (
            tr(_ABOUT_KIND[self._kind]) if self._grades["fair"] else tr("This layout has no fair deals.")
        )
        items = [
            Item(tr("Play"), self.action_play, note=tr(_TO_A_NEWCOMER if self._newcomer else _ABOUT_PLAY)),
            Item(tr("Layout"), self._pick_layout, f"{title_of(layout.name)}  ", note=about_layout),
            Item(tr_as("kind of deal", "Deal"), None, tr(self._kind), self._change_kind, about_kind),
            self._difficulty_item(),
            Item(
                # Translators: the deal's number.
                tr("Number"),
                self._ask_number,
                str(self._number or tr_as("deal number", "any")) + "  ",
                note=tr("A number names the same board on every machine."),
            ),
            self._tour_item(),
        ]
        if saved := self._unfinished:
            about = saved.summary
            note = with_full_stop(labelled(about.label, about.progress))
            items.append(Item(tr("Continue"), partial(self.app.resume, saved), f"{about.board}  ", note=note))
        return items

    def _tour_item(self) -> Item:
        tour = self._tour
        # Translators: beside The tour, for a newcomer. At most 14 cells.
        value = f"★ {tour.stars}/{tour.most_stars}" if tour.won else tr("start here")
        note = tr(
            "Puzzles and boards on every layout, from easy to hard. {won} of {stages} are won.",
            won=tour.won,
            stages=tour.stages,
        )
        return Item(tr("The tour"), self._open_tour, f"{value}  ", note=note)

    def _open_tour(self) -> None:
        self.app.open(TourMap())

    def _difficulty_item(self) -> Item:
        if self._kind == "unchecked":
            return Item(tr("Difficulty"), value=tr("unknown") + "  ")
        if self._number:
            # Translators: the difficulty follows from the deal's number. At most 14 cells.
            return Item(tr("Difficulty"), value=tr("by its number") + "  ")
        grades = [tr(grade) for grade in self._grades[self._kind]]
        gives = (
            tr("This layout gives {grades} deals.", grades=listed(grades))
            if len(grades) > 1
            else tr("This layout gives only {grade} deals.", grade=grades[0])
        )
        meaning = (
            tr("How many kinds to plan at once.")
            if self._kind == "fair"
            else tr("How seldom random moves win.")
        )
        note = sentences(meaning, gives)
        return Item(tr("Difficulty"), None, tr(self._difficulty), self._change_difficulty, note)

    def _draw_layout(self, sheet: Sheet) -> None:
        sheet.paste(0, 0, layout_with_faces(self._layout_shown, sheet.width, sheet.height, sheet.look))
        sheet.spot(sheet.box, self._pick_layout)

    def _find_layout(self) -> Layout:
        try:
            return self._asked.get("layout") or named_layout(self.app.home, self.app.settings[LAYOUT])
        except DragonbeeError as error:
            self.app.notice(tr("Showing the dragon layout instead: {error}", error=error), trouble=True)
            return DRAGON

    def _choose(self, **changes: str) -> None:
        """A choice that is made here outranks the command line's. The other rows stay as they are shown."""
        if changes.keys() & {"deal_kind", "difficulty"} and self._asked.keys() & {"deal_kind", "difficulty"}:
            changes = {"deal_kind": self._kind, "difficulty": self._difficulty, **changes}
        for name in changes:
            self._asked.pop(name, None)
        self.app.change_settings(**changes)

    def _change_kind(self, step: int) -> None:
        self._choose(deal_kind=cycled(self._kinds, self._kind, step))
        self._drop_missing_grade()

    def _change_difficulty(self, step: int) -> None:
        self._choose(difficulty=cycled(["any", *self._grades[self._kind]], self._difficulty, step))

    def _drop_missing_grade(self) -> None:
        if self._difficulty not in ("any", *self._grades.get(self._kind, GRADES)):
            self._choose(difficulty="any")

    def _look_for_grades(self) -> None:
        self.run_worker(self._find_grades(), exclusive=True)

    async def _find_grades(self) -> None:
        try:
            self._grades = await self.app.searcher.run(grades_by_kind, self._layout_shown)
        except DragonbeeError:
            return
        self._drop_missing_grade()
        self.redraw()

    def _pick_layout(self) -> None:
        # The picker brings in the editor, which most visits do without.
        from dragonbee.dragon.screens.layout_manager import LayoutManager
        from dragonbee.dragon.screens.picker import LayoutPicker

        def picked(layout: Layout | None) -> None:
            if layout is not None:
                self._choose(layout=layout.name)
                self.menu.highlighted = 0
            # Even with none picked, the one on show may have been edited or deleted.
            self._layout_shown = self._find_layout()
            self._look_for_grades()
            self.redraw()

        self.app.open(LayoutPicker(self._layout_shown.name, LayoutManager), picked)

    def _ask_number(self, refused: str = "") -> None:
        def given(text: str | None) -> None:
            if text and not (text.isdecimal() and 1 <= int(text) <= MAX_DEAL):
                self._ask_number(text)
            elif text is not None:
                self._number, self.menu.highlighted = int(text) if text else None, 0
                self.redraw()

        words = (
            tr("It must be a whole number from 1 to {most}:", most=MAX_DEAL)
            if refused
            else tr("A number from 1 to {most}, or none for any deal:", most=MAX_DEAL)
        )
        suggestion = refused or str(self._number or "")
        self.app.open(TextDialog(tr("Deal by number"), words, suggestion, len(str(MAX_DEAL)), DIGITS), given)
