"""Chooses between this machine's speakers and silence."""

import os

from dragonbee.devices.sound.sound import Sound
from dragonbee.devices.sound.speaker import Speaker


def open_sound(setting: str) -> Sound:
    """The sound that the `sound` setting asks for. No device is opened until something is to be heard."""
    if setting == "off":
        return Sound()
    if setting != "on" and any(os.environ.get(name) for name in ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY")):
        # The speakers belong to whoever sits at the far machine.
        silence = Sound()
        silence.problem = "Silent over SSH."
        return silence
    return Speaker()
