"""What a player can choose about Dragon."""

from dragonbee.core.settings import Setting, one_of, switch
from dragonbee.language import later

TURN_BOARD = one_of(
    "turn_board",
    "auto",
    (later("auto"), later("never")),
    later("Turn the board"),
    later("Auto turns Dragon's board in a tall window, for bigger tiles."),
)
DIM_BLOCKED = switch("dim_blocked", later("Dim blocked tiles"), later("Makes the free tiles stand out."))
SHOW_TWINS = switch(
    "show_twins", later("Light up twins"), later("Marks the tiles that match the one selected.")
)
START_LABELLED = switch(
    "labels", later("Start with labels"), later("Typing the label on a free tile selects it.")
)
BEEPS = switch(
    "dragon_sound", later("Beeps in Dragon"), later("One-bit square waves, as from the Microbee's speaker.")
)
LAYOUT = Setting("layout", "dragon")
# Translators: the kinds of deal: "fair" needs no luck, "shuffled" can be won, "unchecked" may not.
DEAL_KIND = one_of("deal_kind", "fair", (later("fair"), later("shuffled"), later("unchecked")))._replace(
    former_switch=("purist", "unchecked")
)
DIFFICULTY = one_of("difficulty", "", (later("any"), "easy", "normal", "hard"))
"""Empty until the player chooses."""
COACH = switch(
    "coach",
    # Translators: a trainer who says whether the game can still be won.
    later("Coach"),
    later("Says after each move whether you can still win. Wins then count as helped."),
)
TIP_SEEN = switch("dragon_tip_seen")

SETTINGS = (
    TURN_BOARD,
    DIM_BLOCKED,
    SHOW_TWINS,
    START_LABELLED,
    BEEPS,
    LAYOUT,
    DEAL_KIND,
    DIFFICULTY,
    COACH,
    TIP_SEEN,
)
