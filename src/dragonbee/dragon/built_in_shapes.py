"""The built-in layouts' names, by the start of their `Layout.shape`, so that no file is read to know one."""

from dragonbee.language import later, tr

BUILT_IN_SHAPES = {
    # Translators: the name of a layout, a picture made of tiles.
    "e5d8188f1ff0d22c": later("dragon"),
    # Translators: the name of a layout, a picture made of tiles.
    "00c8e488782e7d1d": later("anchor"),
    # Translators: the name of a layout, a picture made of tiles.
    "861f1056792a51a4": later("bee"),
    # Translators: the name of a layout, a picture made of tiles.
    "f375c86182816761": later("cassette"),
    # Translators: the name of a layout, a picture made of tiles.
    "c8824a0c20fcc880": later("crown"),
    # Translators: the name of a layout, a picture made of tiles.
    "7249dd14adae30c3": later("duck"),
    # Translators: the name of a layout, a picture made of tiles.
    "4bc5f1a3e2476a0a": later("floppy"),
    # Translators: the name of a layout, a picture made of tiles.
    "7d8a430379fb2ba9": later("joystick"),
    # Translators: the name of a layout, a picture made of tiles.
    "10a527d1a0dab084": later("kangaroo"),
    # Translators: the name of a layout, a picture made of tiles.
    "87ea40eb882333d3": later("locomotive"),
    # Translators: the name of a layout, a picture made of tiles.
    "a01336deeef99195": later("moped"),
    # Translators: the name of a layout, a picture made of tiles.
    "95117ed490018778": later("quavers"),
    # Translators: the name of a layout, a picture made of tiles.
    "ebb8ea4872cafb4b": later("sailboat"),
    # Translators: the name of a layout, a picture made of tiles.
    "67b3025f160fa5b2": later("skull"),
    # Translators: the name of a layout, a picture made of tiles.
    "24804aef3ee15a61": later("teapot"),
    # Translators: the name of a layout, a picture made of tiles.
    "bd8ea6095447b804": later("umbrella"),
    # Translators: the name of a layout, a picture made of tiles.
    "55f9b1a36b1d36ad": later("whale"),
}


def title_of(name: str) -> str:
    """A built-in layout's name in the player's language, and any other name as it is."""
    return tr(name) if name in BUILT_IN_SHAPES.values() else name
