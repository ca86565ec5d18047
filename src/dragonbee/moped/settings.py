"""What a player can choose about Moped."""

from dragonbee.core.settings import one_of, switch
from dragonbee.language import later

LEVEL = one_of("moped_level", 1, range(1, 6))
STRICT = switch(
    "moped_strict",
    later("Strict rule in Moped"),
    later("From the next game, no shape may return to the arm it left."),
)
OPPONENT = one_of("moped_opponent", "none", ("none", "human", "computer"))
STRENGTH = one_of("computer_strength", "normal", (later("easy"), later("normal"), later("hard")))
TIP_SEEN = switch("moped_tip_seen")

SETTINGS = (LEVEL, STRICT, OPPONENT, STRENGTH, TIP_SEEN)
