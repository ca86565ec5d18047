"""`dragonbee doctor`: what was detected, and what would give a better board."""

import asyncio
import os
import shutil
import sys
import textwrap
from argparse import Namespace
from collections.abc import Iterator, Mapping
from pathlib import Path

from dragonbee import __version__
from dragonbee.commands.output import complain
from dragonbee.core.settings import GRAPHICS, Settings
from dragonbee.devices.joystick import sources
from dragonbee.devices.joystick.hub import Hub, Pad
from dragonbee.devices.joystick.translator import Gesture
from dragonbee.devices.outlets.choosing import choose, multiplexer_of
from dragonbee.devices.sound.device import BACKENDS, Device, NoDeviceError
from dragonbee.devices.sound.speaker import open_sound
from dragonbee.devices.terminal.probe import Probe
from dragonbee.devices.terminal.questions import Answers
from dragonbee.drawing.themes.colour import Depth
from dragonbee.drawing.themes.detect import detect_depth, detect_glyphs, in_gnu_screen
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.storage.home import Home, cache_folder
from dragonbee.storage.paths import folder_for
from dragonbee.storage.settings import SettingsStore
from dragonbee.text import plain

_LEAST, _ROOMY = (44, 20), (128, 38)
_OUTLETS = {"kitty": "kitty's protocol", "tmux": "kitty's protocol, through tmux", "sixel": "Sixel"}
_COLOURS = {Depth.NONE: "none", Depth.SIXTEEN: "16", Depth.INDEXED: "256", Depth.TRUE: "true colour"}

Finding = tuple[str, str, str]
"""The subject, what was found, and any advice."""


def run(args: Namespace) -> int:
    home = Home.find()
    store = SettingsStore(home, GAMES)
    complain(*store.problems)
    unicode = detect_glyphs(os.environ, sys.stderr.encoding)[0] != "ascii"
    with Probe(os.environ, unicode) as probe:
        answers = probe.wait()
    answered = bool(probe.questions.asked) and not probe.questions.open
    known = answered or multiplexer_of(answers, os.environ)
    findings = [
        ("Dragonbee", f"{__version__}, on Python {sys.version.split()[0]} ({sys.platform})", ""),
        _terminal(answers, silent=bool(probe.questions.asked) and not answered),
        _size(answers),
        _colours(os.environ),
        _glyphs(answers, unicode, store.settings),
        _graphics(answers, unicode, store.settings) if known else _graphics_unasked(store.settings),
        *_focus(answers, store.settings),
        _sound(store.settings),
        asyncio.run(_pads()),
        *_folders(home),
    ]
    for subject, found, _advice in findings:
        print(f"{subject:<11}{plain(found)}")
    if advice := dict.fromkeys(advice for *_words, advice in findings if advice):
        print("\nFor a better game:")
        for each in advice:
            print(textwrap.fill(plain(each), 78, initial_indent="- ", subsequent_indent="  "))
    return 0


def _terminal(answers: Answers, silent: bool) -> Finding:
    program = "Windows Terminal" if "WT_SESSION" in os.environ else os.environ.get("TERM_PROGRAM")
    name = answers.name or program or "unnamed"
    if answers.tmux:
        outside = " and ".join(viewer.name or "an unnamed terminal" for viewer in answers.tmux.viewers)
        name = f"tmux {answers.tmux.version} in {outside or 'no terminal'}"
    term = f", TERM={os.environ['TERM']}" if "TERM" in os.environ else ""
    return "Terminal", name + term + ("; no answers from it" if silent else ""), ""


def _size(answers: Answers) -> Finding:
    try:
        columns, rows = os.get_terminal_size(sys.stderr.fileno())
    except (OSError, ValueError):
        columns, rows = shutil.get_terminal_size()
    pixels = answers.tmux.cell if answers.tmux else answers.cell
    about = "about " if answers.uneven and not answers.tmux else ""
    cell = f", each cell {about}{pixels[0]}x{pixels[1]} pixels" if pixels else ""
    advice = ""
    if columns < _LEAST[0] or rows < _LEAST[1]:
        advice = "The window is too small to play in. Make it 80x24 or more."
    elif columns < _ROOMY[0] or rows < _ROOMY[1]:
        advice = "A larger window gives larger tiles. Try {}x{} or more.".format(*_ROOMY)
    return "Size", f"{columns}x{rows}{cell}", advice


def _colours(environ: Mapping[str, str]) -> Finding:
    depth = detect_depth(environ)
    if environ.get("NO_COLOR"):
        advice = "NO_COLOR is set. +P gives colour all the same."
    elif in_gnu_screen(environ):
        advice = "GNU screen shows at most 256 colours, with TERM=screen-256color."
    else:
        advice = "" if depth is Depth.TRUE else "If the terminal has true colour, set COLORTERM=truecolor."
    return "Colours", _COLOURS[depth], advice


def _glyphs(answers: Answers, unicode: bool, settings: Settings) -> Finding:
    if answers.wide_ambiguous:
        advice = "Set the terminal to draw ambiguous-width characters narrow, for lines and blocks."
        return "Glyphs", "ascii, because lines and blocks take two cells here", advice
    if settings.glyphs != "auto":
        return "Glyphs", f"{settings.glyphs}, by your setting", ""
    if unicode:
        return "Glyphs", "unicode", ""
    return "Glyphs", "ascii", "A UTF-8 locale, such as LANG=en_US.UTF-8, gives lines and blocks."


def _graphics(answers: Answers, unicode: bool, settings: Settings) -> Finding:
    ascii_only = settings.glyphs == "ascii" or (settings.glyphs == "auto" and not unicode)
    # A theme that the player has chosen overrules NO_COLOR.
    colourless = detect_depth({**os.environ, "NO_COLOR": ""} if settings.theme else os.environ) is Depth.NONE
    outlet, _, obstacle = choose(settings[GRAPHICS], None, answers, os.environ, ascii_only or colourless)
    if outlet:
        return "Graphics", f"pictures, by {_OUTLETS.get(outlet, outlet)}", ""
    if obstacle:
        return "Graphics", f"characters, because {obstacle.cause}", obstacle.remedy
    return "Graphics", "characters, by your setting", ""


def _graphics_unasked(settings: Settings) -> Finding:
    """On Windows only the game itself can put questions to the terminal."""
    if settings[GRAPHICS] == "off":
        return "Graphics", "characters, by your setting", ""
    if "WT_SESSION" in os.environ:
        advice = "If the board is in characters, update Windows Terminal to 1.22 or later."
        return "Graphics", "pictures, by Sixel, if Windows Terminal is 1.22 or later", advice
    return "Graphics", "not known", ""


def _focus(answers: Answers, settings: Settings) -> Iterator[Finding]:
    if answers.tmux and not answers.tmux.focus_events and settings.pause_unfocused:
        advice = "Add 'set -g focus-events on' to ~/.tmux.conf, and the game pauses when you look away."
        yield "Focus", "tmux does not say when the game loses it", advice


def _sound(settings: Settings) -> Finding:
    if settings.sound == "off":
        return "Sound", "off, by your setting", ""
    if open_sound(settings.sound, {}).problem:
        return "Sound", "silent over SSH", "With Sound on in Settings, the far machine's speakers play."
    try:
        Device(bytes, BACKENDS).close()
    except NoDeviceError:
        return "Sound", "no device", ""
    return "Sound", "ready", ""


class _Roll:
    """Notes the pads that are there, and those that cannot be opened."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self.problems: list[str] = []

    def arrived(self, pad: Pad) -> None:
        self.names.append(pad.name)

    def failed(self, problem: DragonbeeError) -> None:
        self.problems.append(str(problem))

    def acted(self, pad: Pad, gesture: Gesture) -> None: ...

    def left(self, pad: Pad) -> None: ...

    def ended(self, pad: Pad) -> None: ...


async def _pads() -> Finding:
    roll = _Roll()
    hub = Hub(roll)
    try:
        await sources.start(hub)
    finally:
        hub.close()
    return "Pads", ", ".join(roll.names) or "none", " ".join(roll.problems)


def _folders(home: Home) -> Iterator[Finding]:
    places = {
        **home._asdict(),
        "hiscores": folder_for(home.hiscores),
        "tiles": home.tiles,
        "cache": cache_folder(),
    }
    for name, path in places.items():
        nearest = next((each for each in (path, *path.parents) if os.access(each, os.F_OK)), Path())
        if os.access(nearest, os.W_OK) and (nearest == path or nearest.is_dir()):
            yield name.title(), str(path), ""
        else:
            advice = f"{nearest} cannot be written to. DRAGONBEE_HOME names another folder."
            yield name.title(), f"{path} (cannot be written)", advice
