"""Takes the pictures in docs/pictures from the real program, in kitty and xterm under Xvfb.

    .venv/bin/python scripts/gallery.py [NAME...]

It needs kitty, xterm, Xvfb, xdotool, DejaVu Sans Mono, and Noto Sans CJK for the hanzi.
"""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

REPOSITORY = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(REPOSITORY))

from dragonbee.drawing.themes.library import BUILT_IN  # noqa: E402
from dragonbee.moped.game import MopedGame  # noqa: E402
from dragonbee.moped.planner.plan import plan  # noqa: E402
from scripts.xvfb import box_of, grab, virtual_screen, window_of, xdotool  # noqa: E402
from tests.support.dragon import KEY_OF, keys_for, solved_deal  # noqa: E402
from tests.support.terminal import DRAGONBEE  # noqa: E402

PICTURES = REPOSITORY / "docs" / "pictures"
SETTINGS = 'format = 1\nsound = "off"\nname = "Player"\ndragon_tip_seen = true\nmoped_tip_seen = true\n'
DRAGON, MOPED = "dragon --deal 7", "moped --deal 12 --level 2"
DRAGON_MOVES = list(keys_for(*solved_deal(7)))


class Window:
    def __init__(self, terminal):
        self.id = window_of(terminal)
        self.box = box_of(self.id)
        xdotool("mousemove", "2500", "1400", "windowfocus", self.id)
        deadline = time.monotonic() + 30
        while len(self.grab().getcolors(1 << 24)) < 4 and time.monotonic() < deadline:
            time.sleep(0.1)

    def type(self, keys):
        if keys:
            xdotool("type", "--delay", "8", keys)

    def grab(self):
        return grab(self.box)


def kitty(size, font):
    columns, rows = size.split("x")
    options = (
        "font_family=DejaVu Sans Mono",
        f"font_size={font}",
        "remember_window_size=no",
        f"initial_window_width={columns}c",
        f"initial_window_height={rows}c",
    )
    return ["kitty", "--config", "NONE", *(word for option in options for word in ("-o", option))]


def xterm(size, font):
    fonts = ["-fa", "DejaVu Sans Mono", "-fd", "Noto Sans Mono CJK SC", "-fs", str(font)]
    look = ["-b", "0", "-bw", "0", "-bg", "black", "-fg", "gray90", "-tn", "xterm-256color"]
    return ["xterm", "-u8", *fonts, *look, "-geometry", size, "-e"]


@contextmanager
def window(command, size="80x24", font=12, settings="", env="", home=None, terminal=kitty):
    """kitty shows pictures, and xterm the text boards."""
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(home or scratch)
        (home / "settings.toml").write_text(SETTINGS + settings)
        program = f"env DRAGONBEE_HOME={home} COLORTERM=truecolor {env} {DRAGONBEE} {command}"
        running = subprocess.Popen([*terminal(size, font), *program.split()], stderr=subprocess.DEVNULL)
        try:
            yield Window(terminal.__name__)
        finally:
            running.terminate()
            running.wait()
            time.sleep(0.3)


def shot(command, keys="", wait=1.5, still=True, settings="", **options):
    with window(command, settings=settings + "reduced_motion = true\n" * still, **options) as game:
        game.type(keys)
        time.sleep(wait + len(keys) / 200)
        return game.grab()


def sheet(labelled, columns):
    """Pictures of one size in a grid, each under its name."""
    width, height = labelled[0][1].width + 8, labelled[0][1].height + 30
    grid = Image.new("RGB", (width * columns + 8, height * -(-len(labelled) // columns) + 8), "#303030")
    for index, (label, picture) in enumerate(labelled):
        x, y = index % columns * width + 8, index // columns * height
        ImageDraw.Draw(grid).text((x, y + 9), label, "white", ImageFont.load_default(15))
        grid.paste(picture, (x, y + 30))
    return grid


def moped_moves():
    game = MopedGame.begin(2, 12)
    for row in plan(game.field).fires:
        route = game.moper.route(row)
        yield "".join(map(KEY_OF.get, route)) + " "
        for direction in route:
            game = game.steered(direction)


def in_one_palette(frames):
    palette = sheet([("", frame) for frame in frames[::5]], 1).quantize(255, kmeans=1)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def animation():
    frames = []

    def film(game, keys, milliseconds):
        for key in keys:
            game.type(key)
            for _ in range(2 if key == " " else 1):
                time.sleep(0.07)
                frames.append((game.grab(), milliseconds * (2 if key == " " else 1)))

    with window(DRAGON, "80x24", 13) as game:
        time.sleep(1)
        frames.append((game.grab(), 900))
        film(game, "".join(DRAGON_MOVES[:5]), 80)
    cut = len(frames)
    with window(MOPED, "80x24", 13) as game:
        time.sleep(1)
        frames.append((game.grab(), 700))
        film(game, "".join(list(moped_moves())[:16]), 80)
    # With one palette for a game, what has not moved is stored only once.
    scenes = ([frame for frame, _ in part] for part in (frames[:cut], frames[cut:]))
    first, *rest = (frame for scene in scenes for frame in in_one_palette(scene))
    durations = [duration for _, duration in frames]
    first.save(
        PICTURES / "play.gif", save_all=True, append_images=rest, duration=durations, loop=0, optimize=True
    )


def code(home):
    """Of the first win in this folder."""
    win = next(Path(home).glob("saves/finished-dragon-*.toml"))
    return json.loads(subprocess.check_output([DRAGONBEE, "share", win, "--json"]))["code"]


def screens():
    with tempfile.TemporaryDirectory() as home:
        return sheet(
            [
                ("A win", shot(DRAGON, "".join(DRAGON_MOVES), 3, still=False, home=home)),
                ("A puzzle of the tour", shot("dragon --tour 4", home=home)),
                ("The tour's map", shot("", " e ")),
                ("Moped's title", shot("moped", home=home)),
                ("Moped's rules", shot(MOPED, "".join(list(moped_moves())[:9]) + "?", home=home)),
                ("Two players", shot(f"{MOPED} --versus computer", " d d s x ", 8, home=home)),
                ("Saved games", shot("", "eeee ", home=home)),
                ("Records", shot("", "eee x", home=home)),
                ("Settings", shot("", "ee ", home=home)),
                ("Layouts", shot("", "x x ", home=home)),
                ("The daily", shot("", "xxx ", home=home)),
                ("Labels", shot(DRAGON, "j", home=home)),
                ("The editor", shot("layouts edit bee", home=home)),
                ("A race", shot(f"race {code(home)}", " " + "".join(DRAGON_MOVES[:9]), home=home)),
                ("In Japanese", shot("dragon --fair --deal 2", "h", env="LANGUAGE=ja")),
                ("In Russian", shot("", env="LANGUAGE=ru", home=home)),
            ],
            2,
        )


def themes(command, keys):
    return sheet([(name, shot(f"{command} --theme {name}", keys, font=8)) for name in BUILT_IN], 3)


def terminals():
    cases = (
        ("hanzi", {"settings": 'glyphs = "hanzi"\n'}),
        ("ascii", {"env": "LANG=C"}),
        ("256 colours", {"env": "COLORTERM="}),
        ("TERM=linux, drawn by xterm", {"env": "TERM=linux"}),
        ("16 colours", {"env": "COLORTERM= TERM=xterm"}),
        ("NO_COLOR", {"env": "NO_COLOR=1"}),
    )
    return sheet([(name, shot(DRAGON, "h", terminal=xterm, **options)) for name, options in cases], 2)


def layouts():
    names = sorted(
        path.stem for path in (REPOSITORY / "src/dragonbee/dragon/layouts/built_in").glob("*.toml")
    )
    return sheet([(name, shot(f"dragon --deal 1 --layout {name}", font=6)) for name in names], 4)


MID_GAME = "".join(DRAGON_MOVES[:6]) + DRAGON_MOVES[6].split(" ")[0] + " ss"
MOPED_GAME = "".join(list(moped_moves())[:21])
GALLERY = {
    "play": animation,
    "home": lambda: shot("", size="120x35", font=12),
    "dragon": lambda: shot(DRAGON, MID_GAME, font=13),
    "sweep": lambda: shot("dragon --fair --deal 3", "h", font=13),
    "moped": lambda: shot(MOPED, MOPED_GAME, font=13),
    "dragon-small": lambda: shot(DRAGON, MID_GAME, terminal=xterm),
    "dragon-medium": lambda: shot(DRAGON, MID_GAME, size="120x36", terminal=xterm),
    "dragon-large": lambda: shot(DRAGON, MID_GAME, size="200x55", terminal=xterm),
    "moped-small": lambda: shot(MOPED, MOPED_GAME, terminal=xterm),
    "dragon-themes": lambda: themes(DRAGON, "h"),
    "moped-themes": lambda: themes(MOPED, MOPED_GAME),
    "terminals": terminals,
    "screens": screens,
    "layouts": layouts,
}


def main(names):
    PICTURES.mkdir(exist_ok=True)
    with virtual_screen():
        for name in names:
            if picture := GALLERY[name]():
                picture.save(PICTURES / f"{name}.png", optimize=True)
            print(name, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or GALLERY)
