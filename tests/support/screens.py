"""The way to each screen: a command line, and keys."""

from tests.support import saves

DRAGON = ("dragon", "--deal", 7)
SCREENS = {
    "home": ((), []),
    "settings": ((), ["up", "up", "space"]),
    "new-game": ((), ["space"]),
    "dragon": (DRAGON, []),
    "dragon-microbee-colour": ((*DRAGON, "--theme", "microbee-colour"), []),
    "dragon-microbee-green": ((*DRAGON, "--theme", "microbee-green"), []),
    "dragon-not-free": (DRAGON, ["s", "space"]),
    "dragon-paused": (DRAGON, ["p"]),
    "dragon-menu": (DRAGON, ["m"]),
    "dragon-help": (DRAGON, ["m", "down", "space"]),
    "dragon-question": (DRAGON, ["q"]),
    "dragon-rules": (DRAGON, ["?"]),
    "dragon-keys": (DRAGON, ["?", "right"]),
    "dragon-strategy": (DRAGON, ["?", "right", "right"]),
    "dragon-labels": (DRAGON, ["j", "a"]),
    "dragon-counts": (DRAGON, ["c"]),
    "dragon-tiles": (DRAGON, ["?", "left"]),
    "tour": ((), ["space", "up", "space"]),
    "puzzle": (("dragon", "--tour", 4), []),
    "moped-options": (("moped",), ["space"]),
    "moped-rules": (("moped", "--deal", 7), ["?"]),
    "moped": (("moped", "--deal", 7), []),
    "match": (("moped", "--deal", 7, "--versus", "human"), ["space", "enter"]),
    "editor": (("layouts", "edit"), ["i", "a", "space"] + ["d", "d", "space"] * 2 + ["+"]),
    "picker": ((), ["space", "down", "space"]),
    "daily": ((), ["down", "down", "space", "up", "left"]),
    "run": (("moped", "--run", "--deal", 7), []),
    "records": ((), ["up", "up", "up", "space", "down"]),
    "recent": ((), ["up", "up", "up", "space", "right", "right", "down"]),
    "hiscores": ((), ["up", "up", "up", "space", "left", "down", "down"]),
    "saves": ((), ["up", "up", "up", "up", "space"]),
}


def stock(home, settings="", records=True):
    """Still and silent settings, with some wins and a named save."""
    home.settings.parent.mkdir(parents=True)
    home.settings.write_text(f'format = 1\nreduced_motion = true\nsound = "off"\n{settings}')
    if records:
        for number, player in enumerate(("Ann", "Bob", "Cy"), 1):
            saves.win(home, saves.dragon(3, number), 50.0 + 20 * number, player)
        saves.put(home, saves.moped(1), name="Monday")
