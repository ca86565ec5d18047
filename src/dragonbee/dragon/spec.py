"""Dragon, as the shared code knows it."""

from dragonbee.spec import GameSpec

SPEC = GameSpec(
    kind="dragon",
    title="Dragon",
    keeper="dragonbee.dragon.records:KEEPER",
    screens="dragonbee.dragon.screens.routes:SCREENS",
    previews="dragonbee.dragon.drawing.previews:PREVIEWS",
    commands="dragonbee.dragon.commands.grammar:COMMANDS",
    colours="dragonbee.dragon.drawing.colours:COLOURS",
    settings="dragonbee.dragon.settings:SETTINGS",
    tile_sets="dragonbee.dragon.drawing.tilesets.library",
    racing="dragonbee.dragon.racing:RACING",
    plain="dragonbee.dragon.plain.game:PlainDragon",
    blurb="Clear the pile of tiles, a matching pair at a time.",
    credit="after Keith Wood",
)
