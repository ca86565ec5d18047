"""The list of games. The front doors hand it down, and no shared module names a game."""

from dragonbee.devices.sound.notation import effects_of
from dragonbee.dragon.kinds import DRAGON_KIND, TOUR_KIND
from dragonbee.moped.kinds import MATCH_KIND, MOPED_KIND, RUN_KIND

GAMES = {kind.name: kind for kind in (DRAGON_KIND, TOUR_KIND, MOPED_KIND, RUN_KIND, MATCH_KIND)}


COLOUR_SECTIONS = [kind.colours for kind in GAMES.values() if kind.colours]
SOUND_EFFECTS = effects_of(kind.sounds for kind in GAMES.values())
