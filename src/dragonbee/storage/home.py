"""Where a player's files live."""

import os
from pathlib import Path
from typing import NamedTuple


class Home(NamedTuple):
    """The paths only: whoever writes a file makes its folder."""

    saves: Path
    layouts: Path
    hiscores: Path
    """The one file of version 1.0. The folder of tables is named after it, as it is for `statistics`."""
    themes: Path
    settings: Path

    @property
    def statistics(self) -> Path:
        """Beside the saves, because it is the player's own even where the hiscores are shared."""
        return self.saves.with_name("statistics.toml")

    @property
    def own_hiscores(self) -> Path:
        """The same as `hiscores`, unless those are shared."""
        return self.saves.with_name("hiscores.toml")

    @property
    def tiles(self) -> Path:
        return self.themes.with_name("tiles")

    @classmethod
    def under(cls, data: Path, config: Path | None = None) -> "Home":
        config = config or data
        return cls(
            data / "saves",
            data / "layouts",
            data / "hiscores.toml",
            config / "themes",
            config / "settings.toml",
        )

    @classmethod
    def find(cls) -> "Home":
        if folder := os.environ.get("DRAGONBEE_HOME"):
            # Path.expanduser raises for an unknown user.
            return cls.under(Path(os.path.expanduser(folder)).absolute())  # noqa: PTH111
        import platformdirs

        folders = platformdirs.PlatformDirs("dragonbee", appauthor=False)
        return cls.under(folders.user_data_path, folders.user_config_path)


def cache_folder() -> Path:
    """For what can be made again."""
    if os.environ.get("DRAGONBEE_HOME"):
        return Home.find().saves.with_name("cache")
    import platformdirs

    return platformdirs.user_cache_path("dragonbee", appauthor=False)
