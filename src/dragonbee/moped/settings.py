"""What a player can choose about Moped."""

from dragonbee.core.settings import one_of, switch

LEVEL = one_of("moped_level", 1, range(1, 6))
STRICT = switch(
    "moped_strict", "Strict rule in Moped", "From the next game, no shape may return to the arm it left."
)
OPPONENT = one_of("moped_opponent", "none", ("none", "human", "computer"))
STRENGTH = one_of("computer_strength", "normal", ("easy", "normal", "hard"))
TIP_SEEN = switch("moped_tip_seen")

SETTINGS = (LEVEL, STRICT, OPPONENT, STRENGTH, TIP_SEEN)
