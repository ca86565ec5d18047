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
from dragonbee.devices.outlets.choosing import LEAST_SIXEL_COLOURS, outlet_for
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
_WITH_PICTURES = "kitty, Ghostty, WezTerm, Konsole, foot, iTerm2 and Windows Terminal"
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
    findings = [
        ("Dragonbee", f"{__version__}, on Python {sys.version.split()[0]} ({sys.platform})", ""),
        _terminal(answers, answered),
        _size(answers),
        _colours(os.environ),
        _glyphs(answers, unicode, store.settings),
        _graphics(answers, answered, store.settings[GRAPHICS], os.environ),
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


def _terminal(answers: Answers, answered: bool) -> Finding:
    name = answers.name or os.environ.get("TERM_PROGRAM") or "unnamed"
    silent = "" if answered else "; no answers from it"
    return "Terminal", f"{name}, TERM={os.environ.get('TERM', '')}{silent}", ""


def _size(answers: Answers) -> Finding:
    try:
        columns, rows = os.get_terminal_size(sys.stderr.fileno())
    except (OSError, ValueError):
        columns, rows = shutil.get_terminal_size()
    cell = ", each cell {}x{} pixels".format(*answers.cell) if answers.cell else ""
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


def _graphics(answers: Answers, answered: bool, wanted: str, environ: Mapping[str, str]) -> Finding:
    sixel = f"Sixel with {answers.sixel_colours} colours" if answers.sixel_colours else "Sixel"
    offered = " and ".join(["kitty"] * answers.kitty + [sixel] * answers.sixel) or "none"
    if not answered:
        return "Graphics", "not known", ""
    if wanted == "off":
        return "Graphics", f"{offered}; off, by your setting", ""
    if outlet := outlet_for(wanted, answers, environ):
        return "Graphics", f"{offered}; pictures go by {outlet}", ""
    if "TMUX" in environ or in_gnu_screen(environ):
        advice = "Outside tmux and GNU screen, tiles can be real pictures."
    elif answers.sixel and (answers.sixel_colours or LEAST_SIXEL_COLOURS) < LEAST_SIXEL_COLOURS:
        advice = "Pictures need more Sixel colours. In xterm, set XTerm*numColorRegisters to 256."
    else:
        advice = f"Tiles are real pictures in {_WITH_PICTURES}, and in a browser with 'dragonbee serve'."
    return "Graphics", f"{offered}; the board is drawn in characters", advice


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
