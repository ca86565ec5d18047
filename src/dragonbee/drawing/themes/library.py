"""Finds themes: the built-in ones, the player's own, and any file."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from dragonbee.drawing.themes.colour import Depth
from dragonbee.drawing.themes.palette import Palette
from dragonbee.drawing.themes.sections import UI, Section
from dragonbee.drawing.themes.settle import settle
from dragonbee.drawing.themes.source import ThemeSource, read_source
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr
from dragonbee.storage.home import Home
from dragonbee.storage.paths import looks_like_file
from dragonbee.text import plain, quoted

BUILT_IN = (
    "jade",
    "paper",
    "amiga",
    "microbee-colour",
    "microbee-green",
    "microbee-amber",
    "microbee-white",
    "high-contrast",
    "terminal",
)
BASE = "jade"
"""What a player's theme extends unless it says otherwise."""
MAX_LINE = 16


def default_theme(depth: Depth) -> str:
    return {Depth.NONE: "microbee-green", Depth.SIXTEEN: "microbee-colour"}.get(depth, "jade")


def built_in_folder() -> Path:
    """Inside the package when installed from a wheel, and beside `src` in a checkout."""
    package = Path(__file__).parents[2]
    return package / "themes" if (package / "themes").is_dir() else package.parents[1] / "themes"


class ThemeLibrary:
    """Reads the disk afresh each time. A player's theme hides a built-in one of the same name."""

    def __init__(self, home: Home, sections: Iterable[Section]) -> None:
        """`sections` are the games'. Games that share one may each give it."""
        self.folder = home.themes
        self.sections = tuple({section.name: section for section in (UI, *sections)}.values())

    def names(self) -> list[str]:
        return [*BUILT_IN, *sorted(self.players_themes().keys() - BUILT_IN)]

    def players_themes(self) -> dict[str, Path]:
        """The player's files, by theme name."""
        return _themes_in(self.folder)

    def palette(self, name_or_file: str | Path, depth: Depth, allow_paths: bool = True) -> Palette:
        line: list[ThemeSource] = []
        self._trace(str(name_or_file), allow_paths, line, [])
        return settle(_name_of(line[0].path), line[::-1], self.sections, depth)

    def files(self, name_or_file: str | Path) -> list[Path]:
        """The player's files that the theme is made from, up to and including any that is faulty."""
        paths: list[Path] = []
        with suppress(DragonbeeError):
            self._trace(str(name_or_file), True, [], paths)
        return [path for path in paths if path.parent != built_in_folder()]

    def _trace(self, wanted: str, allow_paths: bool, line: list[ThemeSource], paths: list[Path]) -> None:
        """Fills the lists with the theme, then the one that it extends, and so on."""
        path = self._named(wanted)
        if path is None and allow_paths and looks_like_file(wanted):
            path = Path(wanted)
        if path is None:
            raise DragonbeeError(
                tr("there is no theme called {name}; 'dragonbee themes' lists them", name=quoted(wanted))
            )
        while path:
            paths.append(path)
            line.append(read_source(path, self.sections))
            path = self._parent(line[-1], paths)

    def _named(self, name: str, built_in_only: bool = False) -> Path | None:
        name = name.strip().lower()
        if not built_in_only and (path := self.players_themes().get(name)):
            return path
        return built_in_folder() / f"{name}.toml" if name in BUILT_IN else None

    def _parent(self, source: ThemeSource, paths: list[Path]) -> Path | None:
        built_in = source.path.parent == built_in_folder()
        if not source.extends:
            return None if built_in else self._named(BASE, built_in_only=True)
        name = source.extends.lower().removesuffix(".toml")
        # A player's `jade.toml` may extend "jade", and means the built-in one.
        parent = self._named(name, built_in or (name in BUILT_IN and name == _name_of(source.path)))
        parent = parent or _themes_in(source.path.parent).get(name)
        if parent is None:
            raise DragonbeeError(f"'extends' names {quoted(source.extends)}, which is no theme", source.path)
        if parent in paths:
            loop = " > ".join(map(_name_of, (*paths[paths.index(parent) :], parent)))
            raise DragonbeeError(f"'extends' goes round in a loop: {loop}", source.path)
        if len(paths) >= MAX_LINE:
            raise DragonbeeError(f"'extends' goes deeper than the limit of {MAX_LINE} themes", paths[0])
        return parent


def _name_of(path: Path) -> str:
    return plain(path.stem).lower()


def _themes_in(folder: Path) -> dict[str, Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return {}
    # Editors leave hidden lock files with the same ending.
    return {_name_of(path): path for path in paths if path.suffix.lower() == ".toml" and path.name[0] != "."}
