"""Moped's rules, with a leaf about the match in front and the two players' keys in place of the solo ones."""

from dragonbee.drawing.chrome import draw_glossary
from dragonbee.moped.screens.rules import SHARED_LEAVES
from dragonbee.moped.screens.versus.seats import first_players_keys
from dragonbee.moped.versus.match import COUNTDOWN_SECONDS, WARNING_SECONDS
from dragonbee.ui.rules import RulesPage, column_of
from dragonbee.ui.shell.sheet import Sheet

_LABEL_WIDTH = 11
_RULES = (
    ("Race", "Both have the same deal and the same colour changes. The higher score wins."),
    (
        "Attack",
        f"Each new full row converts one of your rival's shapes. It is marked with ! for {WARNING_SECONDS} "
        "seconds first.",
    ),
    ("Defend", "Take the marked shape away in time, or make its row full and of one colour."),
    (
        "Finish",
        f"Whoever finishes first is safe. The other has {COUNTDOWN_SECONDS} seconds more, and then scores "
        "the field as it stands.",
    ),
)


def rules_page() -> RulesPage:
    return RulesPage("How to play a match", {"The match": _draw_match, **SHARED_LEAVES})


def _draw_match(sheet: Sheet) -> int:
    steering, fire = first_players_keys(sheet.keymap)
    keys: tuple[tuple[str, str], ...] = (
        ("Player 1", f"{steering} steer and {fire} fires."),
        ("Player 2", "The arrows steer and Enter fires. Tap: no key needs holding."),
        ("Alone", "Against the computer, both sets of keys are yours."),
        ("Mouse", "A click on a row sends that field's Moper there and fires."),
        *[("Joystick", "Move one to take a free side. The menu swaps them.")] * sheet.joystick,
    )
    if sheet.look.touch:
        keys = (("Tap", "A row, to fire at it. A shot that would destroy takes a second tap."),)
    spaced = [entry for rule in _RULES for entry in (rule, ("", ""))]
    return draw_glossary(sheet, column_of(sheet), [*spaced, *keys], _LABEL_WIDTH, sheet.look)
