"""What a player can choose about Dragon."""

from dragonbee.core.settings import Setting, one_of, switch

TURN_BOARD = one_of(
    "turn_board",
    "auto",
    ("auto", "never"),
    "Turn the board",
    "Auto turns Dragon's board in a tall window, for bigger tiles.",
)
DIM_BLOCKED = switch("dim_blocked", "Dim blocked tiles", "Makes the free tiles stand out.")
SHOW_TWINS = switch("show_twins", "Light up twins", "Marks the tiles that match the one selected.")
START_LABELLED = switch("labels", "Start with labels", "Typing the label on a free tile selects it.")
BEEPS = switch("dragon_sound", "Beeps in Dragon", "One-bit square waves, as from the Microbee's speaker.")
LAYOUT = Setting("layout", "dragon")
DEAL_KIND = one_of("deal_kind", "fair", ("fair", "shuffled", "unchecked"))._replace(
    former_switch=("purist", "unchecked")
)
DIFFICULTY = one_of("difficulty", "", ("any", "easy", "normal", "hard"))
"""Empty until the player chooses."""
COACH = switch("coach", "Coach", "Says after each move whether you can still win. Wins then count as helped.")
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
