"""The Options menu."""

from functools import partial
from weakref import WeakSet

from dragonbee.art.canvas import Box
from dragonbee.art.chrome import draw_frame
from dragonbee.audio.sound import MAX_VOLUME, Sound
from dragonbee.moped.art.title import logo_box, logo_scale, scenery
from dragonbee.moped.changes import MEAN_SECONDS
from dragonbee.moped.dealing import SHAPES_AT_START
from dragonbee.moped.field import LEVELS
from dragonbee.moped.game import MopedGame
from dragonbee.moped.screens import routes as moped
from dragonbee.moped.screens.sounds import TITLE_TUNE, settle_music
from dragonbee.storage.savefile import SavedGame
from dragonbee.ui import routes
from dragonbee.ui.kit.footer import draw_keys
from dragonbee.ui.kit.menu import Item, Menu, cycled
from dragonbee.ui.kit.page import SheetPage
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.kit.timers import after

_WIDTH = 46
_PLAYERS = {
    ("none", ""): "One",
    ("human", ""): "Two",
    ("computer", "easy"): "Easy computer",
    ("computer", "normal"): "Normal computer",
    ("computer", "hard"): "Hard computer",
}
_PLAYER_NOTES = {
    "none": "Play alone, or against a friend or the computer",
    "human": "A match side by side, on one keyboard or with joysticks",
    "computer": "A match against the computer, on the same deal",
}
_SECONDS_TO_FIND_A_DEVICE = 1.0

_apologised_for: WeakSet[Sound] = WeakSet()


class OptionsPage(SheetPage[None]):
    tune = TITLE_TUNE

    def __init__(self) -> None:
        super().__init__()
        unfinished = (self.app.saves.unfinished(kind) for kind in ("moped", "versus"))
        self._continues = [self._continue(saved) for saved in unfinished if saved]
        labels = [item.label for item in self._items()]
        self.menu = Menu(self._items, 0 if self._continues else labels.index("Start Game"))
        self._sound_problem = ""

    def on_mount(self) -> None:
        settle_music(self.app)
        after(_SECONDS_TO_FIND_A_DEVICE, self, self.redraw)

    def leaving(self) -> None:
        settle_music(self.app)

    def draw(self, sheet: Sheet) -> None:
        colours, rows = sheet.look.palette.moped, len(self._items())
        sheet.rows = scenery(sheet.width, sheet.height, sheet.look).copy().rows
        logo, scale = logo_box(sheet.width, sheet.height), logo_scale(sheet.width, sheet.height)
        height = rows * scale - scale + 5
        frame = Box((sheet.width - _WIDTH) // 2, logo.y + logo.height + scale - (rows > 7), _WIDTH, height)
        draw_frame(sheet, frame, sheet.look, "Options")
        self.menu.draw(sheet, Box(frame.x + 2, frame.y + 2, frame.width - 4, height - 4), scale)
        sheet.centred(frame.y + height, f" {self.menu.current.note} ", colours.text)
        if problem := self._problem():
            sheet.centred(frame.y + height + 1, f" {problem} ", colours.accent)
        draw_keys(sheet, [("fire", "Choose"), "rules", "theme", ("back", "Home")], self.perform)

    def perform(self, action: str, pad: int | None = None) -> None:
        if self.menu.perform(action):
            self.app.sound.effect("menu")
        else:
            super().perform(action, pad)

    def wheeled(self, down: int) -> None:
        self.menu.move(down)

    def action_back(self) -> None:
        routes.home(self.app)

    def action_rules(self) -> None:
        moped.rules(self.app)

    def _problem(self) -> str:
        """Why there is no sound, on the first visit that knows."""
        sound = self.app.sound
        if sound.problem and sound not in _apologised_for:
            _apologised_for.add(sound)
            self._sound_problem = sound.problem
        return self._sound_problem

    def _continue(self, saved: SavedGame) -> Item:
        about = saved.summary
        label = "Continue" if saved.game.kind == "moped" else "Continue match"
        return Item(
            label,
            partial(routes.resume, self.app, saved),
            about.board,
            note=f"{about.label}: {about.progress}",
        )

    def _items(self) -> list[Item]:
        settings = self.app.settings
        level, volume = settings.moped_level, settings.music_volume
        about_level = (
            f"{SHAPES_AT_START[level]} shapes, and a colour change about every {MEAN_SECONDS[level]} seconds"
        )
        strictly = ", by the strict rule" if settings.moped_strict else ""
        return [
            *self._continues,
            Item("Level", None, str(level), self._change_level, about_level),
            Item(
                "Music Vol",
                None,
                str(volume),
                self._change_volume,
                f"From 0, which is silent, to {MAX_VOLUME}",
            ),
            Item(
                "Players",
                None,
                _PLAYERS[self._players()],
                self._change_players,
                _PLAYER_NOTES[settings.moped_opponent],
            ),
            Item("Start Game", self._start, note=f"A new deal at level {level}{strictly}"),
            Item("Hiscore", self._show_hiscores, note="The top scores of each level"),
            Item("Quit", self.app.exit, note="End the program"),
        ]

    def _players(self) -> tuple[str, str]:
        settings = self.app.settings
        return settings.moped_opponent, settings.computer_strength * (settings.moped_opponent == "computer")

    def _change_level(self, step: int) -> None:
        self.app.change_settings(moped_level=cycled(LEVELS, self.app.settings.moped_level, step))

    def _change_volume(self, step: int) -> None:
        self.app.change_settings(
            music_volume=cycled(range(MAX_VOLUME + 1), self.app.settings.music_volume, step)
        )

    def _change_players(self, step: int) -> None:
        opponent, strength = cycled(list(_PLAYERS), self._players(), step)
        self.app.change_settings(
            moped_opponent=opponent, computer_strength=strength or self.app.settings.computer_strength
        )

    def _start(self) -> None:
        settings = self.app.settings
        rival = None if settings.moped_opponent == "none" else settings.moped_opponent
        moped.start(self.app, settings.moped_level, rival=rival)

    def _show_hiscores(self) -> None:
        routes.hiscores(self.app, MopedGame.begin(self.app.settings.moped_level, 1))
