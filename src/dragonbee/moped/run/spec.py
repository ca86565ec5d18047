"""A run of Moped, as the shared code knows it."""

from dragonbee.spec import GameSpec

SPEC = GameSpec(
    kind="run",
    title="Moped run",
    keeper="dragonbee.moped.run.keeper:KEEPER",
    screens="dragonbee.moped.screens.run.routes:SCREENS",
    previews="dragonbee.moped.art.previews:RUN_PREVIEWS",
    commands="dragonbee.moped.commands.grammar:RUN_COMMANDS",
    plain="dragonbee.moped.plain.run:PlainRun",
    racing="dragonbee.moped.run.racing:RACING",
)
