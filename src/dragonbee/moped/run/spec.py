"""A run of Moped, as the shared code knows it."""

from dragonbee.spec import GameSpec

SPEC = GameSpec(
    kind="run",
    title="Moped run",
    keeper="dragonbee.moped.run.records:KEEPER",
    screens="dragonbee.moped.screens.run.routes:SCREENS",
    previews="dragonbee.moped.drawing.previews:RUN_PREVIEWS",
    commands="dragonbee.moped.commands.grammar:RUN_COMMANDS",
    plain="dragonbee.moped.plain.run:PlainRun",
    racing="dragonbee.moped.run.racing:RACING",
)
