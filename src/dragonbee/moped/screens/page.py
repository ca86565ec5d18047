"""The field of a solo game."""

from collections.abc import Sequence
from typing import Any, ClassVar

from textual.app import ComposeResult

from dragonbee.drawing.canvas import Box
from dragonbee.language import later, tr
from dragonbee.moped.dealing import Change
from dragonbee.moped.drawing.characters.corners import (
    Corners,
    draw_banner,
    draw_deal,
    draw_load,
    draw_score,
    draw_words,
)
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.events import (
    Aim,
    BackedUp,
    Happened,
    Hinted,
    LevelBegan,
    MopedAct,
    MopedWhy,
    Shoot,
    Steer,
)
from dragonbee.moped.field import ROWS_IN_ARM, arm_of
from dragonbee.moped.rules import Shot
from dragonbee.moped.screens.field_page import TAP_AGAIN, FieldPage
from dragonbee.moped.screens.field_view import FieldView
from dragonbee.moped.screens.key_list import draw_key_list
from dragonbee.moped.screens.model import LevelModel
from dragonbee.moped.screens.sounds import effect_of, settle_music
from dragonbee.moped.screens.spoken import row_in_focus
from dragonbee.moped.session import LevelSession
from dragonbee.moped.settings import TIP_SEEN
from dragonbee.session.events import Event, Refused, Restarted, SearchFailed, Searching
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.page import Page
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import InFocus
from dragonbee.ui.widgets.bars import Footer, Hint
from dragonbee.ui.widgets.item import Item

_SHOTS_WITH_TIP = 6
_LONGEST_RIVAL = 6
_ADVICE = {
    # Translators: the place is as in "row 2 of the top arm". Use a colon if its case would differ.
    Shot.TAKE: later("Hint: take from {place}"),
    Shot.JOIN: later("Hint: join {place}"),
    Shot.SWAP: later("Hint: swap with {place}"),
    Shot.DESTROY: later("Hint: destroy in {place}"),
}
_PLACES = (
    # Translators: the field is a cross with four arms. This is the place in "Hint: take from {place}".
    later("row {number} of the top arm"),
    later("row {number} of the right arm"),
    later("row {number} of the bottom arm"),
    later("row {number} of the left arm"),
)


class MopedPage(FieldPage[LevelModel[Any]]):
    DEFAULT_CLASSES = "notices-in-corner"
    BINDINGS: ClassVar[Bindings] = [bind("backup")]

    def __init__(self, session: LevelSession[Any]) -> None:
        model = LevelModel(session)
        super().__init__(model)
        self.view = FieldView(lambda: model.scene, self._draw_corners, playable=True)
        self._wants_hint = False

    def compose(self) -> ComposeResult:
        yield self.view
        if self.app.look.touch:
            footer = Footer((), self._buttons)
            footer.follow(self.model, "paused")
            yield footer

    def on_mount(self) -> None:
        self.view.follow(self.model, "game", "paused", "covered", "hint", "message", "refusal")

    def redraw(self) -> None:
        super().redraw()
        if self.race:
            # A cross that needs every row keeps them, and the race goes in its corners.
            geometry = Geometry.fitting(*self.app.size, self.app.look.cell)
            fills = geometry.cross.height >= geometry.height and not self.app.look.touch
            self.race.display = not (fills and Corners.around(geometry).gaps)

    def leaving(self) -> None:
        super().leaving()
        # Writing the settings takes long enough to feel, so it waits until play has stopped.
        if self.model.current.shots >= _SHOTS_WITH_TIP:
            self._tip_seen()

    def in_focus(self) -> InFocus:
        return row_in_focus(self.view, self.model.scene, self.model.words)

    def commands(self) -> Sequence[Item]:
        live = not self.model.paused
        return (
            self.command("help", tr("Show a shot"), live, tr("counts as help")),
            self.command(
                "backup", tr("Backup"), live and self.model.current.can_backup, tr("counts as help")
            ),
        )

    def on_field_view_row_clicked(self, message: FieldView.RowClicked) -> None:
        if not self.model.paused:
            self.send(Aim(message.row))
        if message.fires:
            self.app.act("fire")
        else:
            self.model.refusal = tr(TAP_AGAIN)
            self.app.sound.effect("warning")

    def show(self, event: Event) -> None:
        model, sound = self.model, self.app.sound
        match event:
            case Happened(what, before):
                self.view.play(what, before)
                sound.effect(effect_of(event))
                wants_new_hint = self._wants_hint and isinstance(what, Change)
                self._clear_prompts()
                if wants_new_hint:
                    self.action_help()
            case Searching():
                model.hint, model.message, model.refusal = None, tr("Thinking..."), ""
            case Hinted(row, shot):
                where = tr(_PLACES[arm_of(row)], number=row % ROWS_IN_ARM + 1)
                model.hint, model.message, model.refusal = row, tr(_ADVICE[shot], place=where), ""
            case BackedUp():
                self._clear_prompts()
                self.view.still()
                sound.effect("backup")
            case Refused(MopedWhy.NO_FINISH as why):
                self._wants_hint, model.message = False, tr(why.value)
            case SearchFailed(error):
                self._wants_hint, model.message = False, tr("No hint: {cause}.", cause=error.cause)
            case Refused(why):
                if not model.current.finished:
                    model.refusal = tr(why.value)
                    sound.effect("blocked")
            case Restarted() | LevelBegan():
                self._clear_prompts()
                self.view.still()
                settle_music(self.app)
            case _:
                super().show(event)

    def action_steer(self, direction: str) -> None:
        self.model.refusal = ""
        self.send(Steer(direction))
        self.app.sound.effect("step")

    def action_fire(self) -> None:
        self.send(Shoot())

    def action_backup(self) -> None:
        self.send(MopedAct.BACKUP)

    def action_help(self) -> None:
        if not self._wants_hint:
            self._wants_hint = True
            self.send(MopedAct.HELP)

    def action_rules(self) -> None:
        self._tip_seen()
        super().action_rules()

    def ended(self) -> None:
        # Textual's widgets are heavy, and a board is shown without them.
        from dragonbee.moped.screens.result import MopedResult

        self.show_result(MopedResult(self))

    def show_result(self, result: Page[None]) -> None:
        self._tip_seen()
        self.app.open(result, unasked=True)

    def _clear_prompts(self) -> None:
        self._wants_hint = False
        self.model.clear_prompts()

    def _buttons(self) -> list[Hint]:
        if self.model.paused:
            return ["rules", "back", ("pause", tr("Go on")), "menu"]
        return ["help", "backup", "pause", "menu"]

    def _tip_seen(self) -> None:
        if not self.app.settings[TIP_SEEN]:
            self.app.change_settings(moped_tip_seen=True)

    def draw_deal(self, sheet: Sheet, box: Box) -> None:
        draw_deal(sheet, box, sheet.look, self.model.current, not self.app.settings.hide_clock)

    def _draw_corners(self, sheet: Sheet, geometry: Geometry) -> None:
        model, look, corners = self.model, sheet.look, Corners.around(geometry)
        message = model.words
        if not message and not self.app.settings[TIP_SEEN] and model.current.shots < _SHOTS_WITH_TIP:
            if look.touch:
                message = tr("Make every row one colour. Tap a row to fire at it.")
            else:
                message = tr("Make every row one colour. {key} shows how.", key=sheet.keymap.label("rules"))
        self.draw_deal(sheet, corners.deal)
        draw_score(sheet, corners.score, look, model.current, model.par)
        if self.race and not self.race.display and corners.gaps and not model.game.finished:
            colours = look.palette.of(MopedColours)
            self.race.draw_runners(sheet, corners.gaps, colours.accent, colours.muted, _LONGEST_RIVAL)
        if not model.hidden:
            draw_load(sheet, corners.load, look, model.current, "" if look.touch else message)
            if look.touch:
                draw_words(sheet, corners.keys, look, message)
        elif model.paused:
            # Translators: under "PAUSED". At most 24 cells.
            how = tr("Tap to go on") if look.touch else tr("{key} goes on", key=sheet.keymap.label("fire"))
            draw_banner(sheet, geometry, look, model.current.moper, tr("PAUSED"), how)
            sheet.spot(sheet.box, "pause")
        if model.current.finished:
            # Translators: the level is finished. At most 16 cells, so space the letters only if they fit.
            draw_banner(sheet, geometry, look, model.current.moper, tr("S O R T E D !"), "")
        if not look.touch:
            draw_key_list(sheet, corners.keys)
