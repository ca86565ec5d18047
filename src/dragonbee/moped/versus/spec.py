"""A match of Moped, as the shared code knows it."""

from dragonbee.spec import GameSpec

SPEC = GameSpec(
    kind="versus",
    title="Versus",
    keeper="dragonbee.moped.versus.records:KEEPER",
    screens="dragonbee.moped.screens.versus.routes:SCREENS",
    previews="dragonbee.moped.drawing.previews:MATCH_PREVIEWS",
    commands="dragonbee.moped.commands.grammar:MATCH_COMMANDS",
)
