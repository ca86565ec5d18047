"""Moped's rules, with a leaf about the match in front and the two players' keys in place of the solo ones."""

from dragonbee.drawing.canvas import width_of
from dragonbee.drawing.chrome import draw_glossary
from dragonbee.language import tr, tr_as
from dragonbee.moped.screens.rules import shared_leaves
from dragonbee.moped.screens.versus.seats import first_players_keys
from dragonbee.moped.versus.match import COUNTDOWN_SECONDS, WARNING_SECONDS
from dragonbee.ui.rules import RulesPage, column_of
from dragonbee.ui.shell.sheet import Sheet

_LABEL_WIDTH = 11


def rules_page() -> RulesPage:
    return RulesPage(tr("How to play a match"), {tr("The match"): _draw_match, **shared_leaves()})


def _rules() -> list[tuple[str, str]]:
    attack = tr(
        "Each new full row converts one of your rival's shapes. It is marked with ! for {seconds} "
        "seconds first.",
        seconds=WARNING_SECONDS,
    )
    finish = tr(
        "Whoever finishes first is safe. The other has {seconds} seconds more, and then scores "
        "the field as it stands.",
        seconds=COUNTDOWN_SECONDS,
    )
    return [
        (
            tr_as("rule of a match", "Race"),
            tr("Both have the same deal and the same colour changes. The higher score wins."),
        ),
        (tr_as("rule of a match", "Attack"), attack),
        (
            tr_as("rule of a match", "Defend"),
            tr("Take the marked shape away in time, or make its row full and of one colour."),
        ),
        (tr_as("rule of a match", "Finish"), finish),
    ]


def _draw_match(sheet: Sheet) -> int:
    steering, fire = first_players_keys(sheet.keymap)
    keys: tuple[tuple[str, str], ...] = (
        (tr("Player 1"), tr("{keys} steer and {key} fires.", keys=steering, key=fire)),
        # Translators: "Tap" is to press a key briefly.
        (tr("Player 2"), tr("The arrows steer and Enter fires. Tap: no key needs holding.")),
        (tr("Alone"), tr("Against the computer, both sets of keys are yours.")),
        (tr("Mouse"), tr("A click on a row sends that field's Moper there and fires.")),
        *[(tr("Joystick"), tr("Move one to take a free side. The menu swaps them."))] * sheet.joystick,
    )
    if sheet.look.touch:
        # Translators: the words go on from the heading "Tap".
        keys = ((tr("Tap"), tr("A row, to fire at it. A shot that would destroy takes a second tap.")),)
    spaced = [entry for rule in _rules() for entry in (rule, ("", ""))]
    indent = max(_LABEL_WIDTH, *(width_of(term) + 1 for term, _ in (*spaced, *keys)))
    return draw_glossary(sheet, column_of(sheet), [*spaced, *keys], indent, sheet.look)
