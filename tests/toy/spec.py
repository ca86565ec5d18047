from dragonbee.spec import GameSpec

SPEC = GameSpec(
    kind="countdown",
    title="Countdown",
    keeper="tests.toy.keeper:KEEPER",
    screens="tests.toy.screens:SCREENS",
    settings="tests.toy.keeper:SETTINGS",
    blurb="Fire until nothing is left.",
)
