"""The map of the tour: every layout in order, with the stars of its three stages."""

from functools import lru_cache, partial
from math import ceil
from typing import ClassVar

from textual.app import ComposeResult
from textual.geometry import Offset

from dragonbee.core.stars import MAX_STARS, stars_text
from dragonbee.dragon.built_in_shapes import title_of
from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.drawing.previews import layout_preview
from dragonbee.dragon.layouts.library import built_in_layout
from dragonbee.dragon.tour.game import STAGES, STAGES_A_LAYOUT, TourGame, is_puzzle
from dragonbee.dragon.tour.stages import stage
from dragonbee.dragon.tour.wording import STARS, lesson_of
from dragonbee.drawing.canvas import Box, fitted, width_of
from dragonbee.drawing.chrome import wrapped
from dragonbee.language import labelled, later, tr, with_commas
from dragonbee.text import capitalised
from dragonbee.ui.page import MenuPage
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import InFocus
from dragonbee.ui.widgets.bars import Footer, TitleBar
from dragonbee.ui.widgets.drawing import Drawing, Flow

_LAYOUTS = STAGES // STAGES_A_LAYOUT
_PITCH = MAX_STARS + 1
"""From one stage's stars to the next one's."""
_LEAST_CARD = STAGES_A_LAYOUT * _PITCH + 1
_ACROSS = 6, 3
"""Layouts to a row, in a wide window and a narrow one."""

_picture = lru_cache(maxsize=_LAYOUTS)(layout_preview)


class TourMap(MenuPage[None]):
    """Every stage is open, so that a hard one never bars the way."""

    BINDINGS: ClassVar[Bindings] = [
        # Translators: to the stage before.
        bind("left", "step(-1)", later("Earlier")),
        bind("right", "step(1)", later("Later")),
        *(bind(action, f"step({-STAGES_A_LAYOUT})") for action in ("previous", "fast_left")),
        *(bind(action, f"step({STAGES_A_LAYOUT})") for action in ("next", "fast_right")),
        bind("up", "climb(-1)"),
        bind("down", "climb(1)"),
        bind("fire", "play", later("Play")),
        bind("rules"),
    ]

    def __init__(self, chosen: int | None = None) -> None:
        super().__init__()
        self._progress = self.app.player.scores.progress(TourGame.kind)
        self.chosen = chosen or self._progress.next_stage
        self._cards = Drawing(self._draw_cards)

    def compose(self) -> ComposeResult:
        progress = self._progress
        yield TitleBar(
            tr("The tour"),
            lambda: (
                # Translators: how many of the stages are won. Keep it short.
                tr("{won}/{stages} won", won=progress.won, stages=STAGES)
                + f"  ★ {progress.stars}/{progress.most_stars}"
            ),
        )
        yield from (self._cards, Flow(self._draw_words))
        yield Footer(["fire", "left", "right", "rules", "theme", "back"], ["left", "right", "fire", "back"])

    def on_mount(self) -> None:
        self.app.follow_player()

    def in_focus(self) -> InFocus:
        box = self._stars_box(self.chosen)
        stars = tr("{stars} of {most} stars", stars=self._progress.stars_of(self.chosen), most=MAX_STARS)
        words = with_commas(self._about(self.chosen), stars)
        return InFocus(words, self._cards.region.offset + Offset(box.x, box.y))

    def wheeled(self, down: int) -> None:
        self.action_step(down)

    def action_step(self, stages: int) -> None:
        self._choose(min(max(self.chosen + stages, 1), STAGES))

    def action_climb(self, rows: int) -> None:
        stages = rows * self._across * STAGES_A_LAYOUT
        if 1 <= self.chosen + stages <= STAGES + STAGES_A_LAYOUT:
            self.action_step(stages)

    def action_play(self) -> None:
        self.app.play(self.app.player.open(TourGame.kind, number=self.chosen))

    def action_rules(self) -> None:
        self.app.show_rules(TourGame.kind)

    def action_back(self) -> None:
        self.close(None)

    def _choose(self, number: int) -> None:
        if number != self.chosen:
            self.chosen = number
            self.redraw()

    def _pick(self, number: int) -> None:
        """The mouse chooses a stage by being over it. A finger chooses with one tap, and plays with two."""
        if number == self.chosen or not self.app.look.touch:
            self.chosen = number
            self.action_play()
        else:
            self._choose(number)

    @property
    def _across(self) -> int:
        return next(
            (count for count in _ACROSS if count * _LEAST_CARD <= self._cards.size.width), _ACROSS[-1]
        )

    def _card_box(self, index: int) -> Box:
        room, across = self._cards.size, self._across
        down = ceil(_LAYOUTS / across)
        width, height = room.width // across, room.height // down
        left, top = room.width % across // 2, room.height % down // 2
        return Box(left + index % across * width, top + index // across * height, width, height)

    def _stars_box(self, number: int) -> Box:
        index, nth = divmod(number - 1, STAGES_A_LAYOUT)
        card = self._card_box(index)
        left = card.x + (card.width - _LEAST_CARD) // 2
        return Box(left + nth * _PITCH, card.y + card.height - 1, _PITCH + 1, 1)

    def _draw_cards(self, sheet: Sheet) -> None:
        sheet.fill(sheet.box, sheet.look.palette.of(DragonColours).table)
        for index in range(_LAYOUTS):
            self._draw_card(sheet, index)
        box, stars = self._stars_box(self.chosen), stars_text(self._progress.stars_of(self.chosen))
        sheet.text(box.x, box.y, f"[{stars}]", sheet.ui.on_focus, sheet.ui.focus, bold=True)

    def _draw_card(self, sheet: Sheet, index: int) -> None:
        palette, ui, card = sheet.look.palette, sheet.ui, self._card_box(index)
        table, first = palette.of(DragonColours).table, index * STAGES_A_LAYOUT + 1
        numbers, name = range(first, first + STAGES_A_LAYOUT), stage(first).layout_name
        if (rows := card.height - 2) > 1:
            gap = rows > 4
            picture = _picture(built_in_layout(name), card.width - 2, rows - gap, sheet.look)
            sheet.paste(card.x + 1, card.y + gap, picture)
        here, label = self.chosen in numbers, fitted(capitalised(title_of(name)), card.width - 1)
        ink = palette.readable(ui.accent if here else ui.text, table)
        sheet.text(card.x + (card.width - width_of(label)) // 2, card.y + rows, label, ink, bold=here)
        to_win = next((number for number in numbers if not self._progress.stars_of(number)), first)
        self._spot(sheet, card, self.chosen if here else to_win)
        for number in numbers:
            box, stars = self._stars_box(number), self._progress.stars_of(number)
            ink = palette.readable(ui.accent if stars else ui.muted, table)
            sheet.text(box.x + 1, box.y, stars_text(stars), ink)
            self._spot(sheet, box._replace(x=box.x + 1, width=_PITCH), number)

    def _spot(self, sheet: Sheet, box: Box, number: int) -> None:
        hover = None if sheet.look.touch else partial(self._choose, number)
        sheet.spot(box, partial(self._pick, number), hover)

    def _about(self, number: int) -> str:
        chosen = stage(number)
        form = (
            later("Stage {number}, {layout} puzzle")
            if is_puzzle(number)
            else later("Stage {number}, the whole {layout}")
        )
        about = tr(form, number=number, layout=title_of(chosen.layout_name))
        return labelled(about, lesson_of(chosen).title) if chosen.lesson else about

    def _draw_words(self, sheet: Sheet) -> int:
        sheet.fill(sheet.box, sheet.ui.panel)
        sheet.centred(0, fitted(self._about(self.chosen), sheet.width), sheet.ui.accent, bold=True)
        lines = wrapped(tr(STARS), sheet.width - 2)
        for y, line in enumerate(lines, 1):
            sheet.centred(y, line, sheet.ui.muted)
        return 1 + len(lines)
