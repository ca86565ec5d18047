"""The built-in layouts' names, by the start of their `Layout.shape`, so that no file is read to know one."""

BUILT_IN_SHAPES = {
    "e5d8188f1ff0d22c": "dragon",
    "00c8e488782e7d1d": "anchor",
    "861f1056792a51a4": "bee",
    "f375c86182816761": "cassette",
    "c8824a0c20fcc880": "crown",
    "7249dd14adae30c3": "duck",
    "4bc5f1a3e2476a0a": "floppy",
    "7d8a430379fb2ba9": "joystick",
    "10a527d1a0dab084": "kangaroo",
    "87ea40eb882333d3": "locomotive",
    "a01336deeef99195": "moped",
    "95117ed490018778": "quavers",
    "ebb8ea4872cafb4b": "sailboat",
    "67b3025f160fa5b2": "skull",
    "24804aef3ee15a61": "teapot",
    "bd8ea6095447b804": "umbrella",
    "55f9b1a36b1d36ad": "whale",
}
