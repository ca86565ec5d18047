"""Everything that a game gives the rest of the program, as one object.

Each layer below knows it by a protocol that has only the parts for that layer. A part that is a function
is imported when it is first called, because it brings in pages or pictures.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from dragonbee.commands.grammar import GameCommands
from dragonbee.core.game import GameRecords
from dragonbee.core.racing import Racing
from dragonbee.core.settings import Setting
from dragonbee.session.records import Earned, Feat
from dragonbee.session.session import Session

if TYPE_CHECKING:
    from dragonbee.devices.sound.notation import Part
    from dragonbee.drawing.previews import Previews
    from dragonbee.drawing.themes.sections import Section
    from dragonbee.plain.game import PlainGame
    from dragonbee.ui.app import GameScreens
    from dragonbee.ui.tile_choice import TileSets


@dataclass(eq=False, kw_only=True)
class GameKind:
    name: str
    title: str
    records: GameRecords[Any]
    session: type[Session[Any]]
    screens: "Callable[[], GameScreens]"
    previews: "Callable[[], Previews[Any]] | None" = None
    plain: "Callable[[], type[PlainGame[Any]]] | None" = None
    racing: Racing[Any] | None = None
    commands: GameCommands = field(default_factory=GameCommands)
    settings: Sequence[Setting[Any]] = ()
    colours: "Section | None" = None
    sounds: "Mapping[str, Part]" = field(default_factory=dict)
    tile_sets: "Callable[[], TileSets] | None" = None
    blurb: str = ""
    """A line for the home screen. A game without one is reached through another, and has no command."""
    credit: str = ""
    part_of: str = ""
    """The game under which Records counts it, if not its own."""
    feats: Callable[[Earned], Sequence[Feat]] | None = None
    """Its own figures in Records."""
