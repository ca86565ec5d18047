"""What a game tells the shared code about itself."""

from typing import NamedTuple


class GameSpec(NamedTuple):
    """Each part is named as `module:object`, so that it is imported only by whoever needs it."""

    kind: str
    """Its name in the catalogue and in files. The game's own `kind` is the same."""
    title: str
    keeper: str
    """A `storage.kinds.Keeper`: how to store, sum up and rank it."""
    screens: str
    """A `ui.game_screens.GameScreens`: how to open and replay it."""
    previews: str = ""
    """An `art.previews.Previews`: its small pictures."""
    commands: str = ""
    colours: str = ""
    settings: str = ""
    tile_sets: str = ""
    """A `ui.tile_choice.TileSets`, in the one game whose pictures a player can replace."""
    blurb: str = ""
    """A line for the home screen. A game without one is reached through another."""
    credit: str = ""
    racing: str = ""
    """A `storage.racing.Racing`, in a solo game that can be shared and raced."""
    plain: str = ""
    """A subclass of `plain.game.PlainGame`, in a game that can be played in lines of text."""
