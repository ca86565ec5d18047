"""Dragon, as the shared code knows it."""

from dragonbee.spec import GameSpec

SPEC = GameSpec(
    kind="dragon",
    title="Dragon",
    keeper="dragonbee.dragon.keeper:KEEPER",
    screens="dragonbee.dragon.screens.routes:SCREENS",
    previews="dragonbee.dragon.previews:PREVIEWS",
    commands="dragonbee.dragon.commands.grammar:COMMANDS",
    colours="dragonbee.dragon.colours:COLOURS",
    settings="dragonbee.dragon.settings:SETTINGS",
    tile_sets="dragonbee.dragon.tilesets.library",
    racing="dragonbee.dragon.racing:RACING",
    plain="dragonbee.dragon.plain.game:PlainDragon",
    blurb="Clear the pile of tiles, a matching pair at a time.",
    credit="after Keith Wood",
)
