"""Moped, as the shared code knows it."""

from dragonbee.spec import GameSpec

SPEC = GameSpec(
    kind="moped",
    title="Moped",
    keeper="dragonbee.moped.records:KEEPER",
    screens="dragonbee.moped.screens.routes:SCREENS",
    previews="dragonbee.moped.drawing.previews:PREVIEWS",
    commands="dragonbee.moped.commands.grammar:COMMANDS",
    colours="dragonbee.moped.drawing.colours:COLOURS",
    settings="dragonbee.moped.settings:SETTINGS",
    racing="dragonbee.moped.racing:RACING",
    plain="dragonbee.moped.plain.game:PlainMoped",
    blurb="Sort the shapes until every row is one colour.",
    credit="after Marcus Johansson",
)
