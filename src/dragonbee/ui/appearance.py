"""Chooses the look from the terminal, the command line and the settings."""

from collections.abc import Callable, Container, Mapping
from copy import copy
from pathlib import Path
from typing import Protocol

from dragonbee.core.settings import GRAPHICS, Settings
from dragonbee.devices.outlets.choosing import choose
from dragonbee.devices.terminal.questions import Answers
from dragonbee.drawing.themes.colour import Depth
from dragonbee.drawing.themes.detect import detect_depth, detect_glyphs
from dragonbee.drawing.themes.library import ThemeLibrary, default_theme
from dragonbee.drawing.themes.look import Look
from dragonbee.drawing.themes.palette import Palette
from dragonbee.drawing.themes.sections import Section
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr
from dragonbee.storage import catalogues
from dragonbee.storage.files import stamp
from dragonbee.storage.home import Home
from dragonbee.ui.tile_choice import TileChoice, TileSets

_FORCED_THEME = "microbee-colour"


class Drawn(Protocol):
    """What a kind of game adds to the look."""

    colours: Section | None
    tile_sets: Callable[[], TileSets] | None


class Appearance:
    def __init__(
        self,
        home: Home,
        kinds: Mapping[str, Drawn],
        environ: Mapping[str, str],
        encoding: str | None = "utf-8",
        theme: str | None = None,
        force_colour: bool = False,
        tiles: str | None = None,
        graphics: str | None = None,
    ) -> None:
        """`theme` is from the command line, and is refused at once if it cannot be used."""
        self.library = ThemeLibrary(home, [kind.colours for kind in kinds.values() if kind.colours])
        self.tile_choice = TileChoice(
            home, next(kind.tile_sets for kind in kinds.values() if kind.tile_sets), tiles
        )
        self.problem: DragonbeeError | None = None
        """Why the last look is not in the theme that was wanted."""
        self.graphics = graphics
        """From the command line. It overrules the setting."""
        self.refusal = ""
        """Why the last look is without the pictures that the command line asked for."""
        self.fontless: Container[str] = ()
        """The languages that a visitor's browser has no font for."""
        self._environ = environ
        self._asked_for, self._force_colour = theme, force_colour
        self._depth = detect_depth(environ)
        self._colour_depth = detect_depth({**environ, "NO_COLOR": ""})
        if force_colour and self._colour_depth is Depth.NONE:
            self._colour_depth = Depth.SIXTEEN
        self.usual_glyphs, self._console = detect_glyphs(environ, encoding)
        self._wanted = theme or ""
        self._palette = self._load() if theme else None
        self._stamps: dict[Path, tuple[int, ...]] = {}

    def look(self, settings: Settings, terminal: Answers | None = None) -> Look:
        wanted = self._asked_for or settings.theme
        if self._palette is None or wanted != self._wanted:
            self._wanted, self._palette = wanted, None
            self._palette = self._load_or_fall_back()
        glyphs = self._glyphs(settings)
        tiles = self.tile_choice.tiles(settings.tiles)
        terminal, asked = terminal or Answers(), self.graphics
        plainest = glyphs == "ascii" or self._palette.depth is Depth.NONE
        outlet, cell, obstacle = choose(settings[GRAPHICS], asked, terminal, self._environ, plainest)
        refused = obstacle if asked in ("kitty", "sixel") else None
        self.refusal = ""
        if refused:
            # Translators: {cause} is a clause, such as "the terminal does not offer Sixel".
            self.refusal = tr(
                "--graphics {kind} cannot work here, because {cause}.", kind=asked, cause=refused.cause
            )
        return Look(self._palette, glyphs, self._console, settings.reduced_motion, cell, tiles, outlet)

    def letters(self, settings: Settings) -> int:
        """How far into Unicode the terminal's letters go."""
        if self._glyphs(settings) == "ascii":
            return catalogues.ASCII
        return catalogues.LATIN if self._console else catalogues.ANY_SCRIPT

    def languages(self, settings: Settings) -> list[str]:
        """Those that the terminal can show."""
        letters, codes = self.letters(settings), catalogues.languages()
        return [code for code in codes if catalogues.can_show(code, letters) and code not in self.fontless]

    def speak(self, settings: Settings) -> None:
        catalogues.take_up(settings.language, self._environ, self.letters(settings), self.fontless)

    def has_pictures(self, settings: Settings, terminal: Answers) -> bool:
        """Whether these settings would give pictures, were it not for the command line."""
        unforced = copy(self)
        unforced.graphics = None
        return unforced.look(settings, terminal).cell is not None

    def forget_command_line(self) -> None:
        """A theme that the player picks in the game overrules `--theme` and `+P`."""
        self._asked_for, self._force_colour, self._palette = None, False, None

    def watch_files(self) -> bool:
        """Notes the player's files that the theme is made from. False if there are none to watch."""
        self._stamps = (
            {path: stamp(path) for path in self.library.files(self._wanted)} if self._wanted else {}
        )
        return bool(self._stamps)

    def reload_if_saved(self) -> bool:
        """True if a watched file had changed. A faulty save leaves the colours as they were."""
        if all(stamp(path) == seen for path, seen in self._stamps.items()):
            return False
        self._palette = self._load_or_fall_back()
        return True

    def _glyphs(self, settings: Settings) -> str:
        return self.usual_glyphs if settings.glyphs == "auto" else settings.glyphs

    def _load_or_fall_back(self) -> Palette:
        try:
            self.problem = None
            return self._load()
        except DragonbeeError as error:
            self.problem = error
        if self._palette is not None:
            return self._palette
        # The faulty file may be the player's own copy of the default, so look where there are no such files.
        built_in = ThemeLibrary(Home.under(Path(__file__)), self.library.sections)
        return self._fitted(default_theme(self._depth), built_in)

    def _load(self) -> Palette:
        return self._fitted(self._wanted or default_theme(self._depth), self.library)

    def _fitted(self, name: str, library: ThemeLibrary) -> Palette:
        """NO_COLOR decides until the player chooses a theme in colour, or says `+P`."""
        palette = library.palette(name, self._colour_depth, allow_paths=self._asked_for is not None)
        if palette.monochrome and self._force_colour:
            return library.palette(_FORCED_THEME, self._colour_depth)
        if palette.monochrome and self._depth is not self._colour_depth:
            return library.palette(name, self._depth)
        return palette
