"""The installed program against real input devices. scripts/prove-joysticks runs this, as root."""

import os
import signal
import tempfile
import time
from contextlib import suppress
from itertools import islice
from pathlib import Path

from dragonbee.devices.joystick import events as ev
from tests.joystick.routes import dragon_moves
from tests.joystick.uinput.devices import KEYBOARD, OLD_STICK, PAD, SENSOR, TABLET, VirtualDevice
from tests.support import terminal
from tests.support.pads import axis, click, key, taps
from tests.support.terminal import Terminal, run

# Root may read anything. This runs the program as root without that power.
WITHOUT_PRIVILEGE = ("setpriv", "--bounding-set=-dac_override,-dac_read_search", terminal.DRAGONBEE)
TALL = (120, 60)


def proved(claim):
    print(f"ok  {claim}", flush=True)


def open_devices(program):
    targets = set()
    for link in Path(f"/proc/{program.process.pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            targets.add(link.readlink())
    return targets


def wait_until_open(program, device):
    # On a slow machine the notice can be over before it is drawn.
    program.wait_until(lambda: device.node() in open_devices(program), "the device opened")


def wakeups(program):
    status = Path(f"/proc/{program.process.pid}/status").read_text()
    return int(status.partition("\nvoluntary_ctxt_switches:")[2].split()[0])


def prove_discovery():
    others = [VirtualDevice(device) for device in (KEYBOARD, TABLET, SENSOR)]
    pad = VirtualDevice(PAD)
    with Terminal("joystick", size=TALL) as echo:
        echo.wait_for("Listening")
        assert "is Proof pad" in echo.text and echo.text.count("Passed over: Proof") == 3, echo.text
        assert pad.node() in open_devices(echo)
        assert not open_devices(echo) & {other.node() for other in others}
        proved("a pad is found; a keyboard, a tablet and a sensor with pad buttons are passed over")

        before = wakeups(echo)
        time.sleep(5)
        assert wakeups(echo) - before <= 1
        proved("with the pad still, the program sleeps for 5 seconds on end")

        prove_dropped_events(echo, pad)
        prove_hot_plug(echo)
    refusal = run("joystick", "--joystick", others[0].node())
    assert refusal.returncode == 1 and "'Proof keyboard' is a keyboard" in refusal.stderr, refusal
    proved("a keyboard named by --joystick is refused")
    with Terminal("joystick", "--joystick", pad.node("js"), size=TALL) as echo:
        echo.wait_for("Pad 1 is Proof pad")
        proved("--joystick takes the older js node for its event device")
    for device in (pad, *others):
        device.unplug()


def prove_dropped_events(echo, pad):
    pad.send(axis(ev.ABS_HAT0X, 1))
    echo.wait_for("right (d-pad, held)")
    # While the reader is stopped, jitter pushes the release out of the kernel's queue.
    echo.process.send_signal(signal.SIGSTOP)
    os.waitpid(echo.process.pid, os.WUNTRACED)
    pad.send(axis(ev.ABS_HAT0X, 0) + key(ev.BTN_NORTH, 1))
    pad.send((axis(ev.ABS_Y, -314) + axis(ev.ABS_Y, -392)) * 2000)
    echo.process.send_signal(signal.SIGCONT)
    echo.wait_for("help (north)")
    while echo.read(1):
        assert "right" not in echo.text.partition("help (north)")[2]
    proved("after the kernel drops events, a lost release and a lost press are both recovered")


def prove_hot_plug(echo):
    stick = VirtualDevice(OLD_STICK)
    echo.wait_for("is Proof stick")
    stick.send(axis(ev.ABS_Y, 0) + axis(ev.ABS_Y, 128) + click(ev.BTN_TRIGGER))
    echo.wait_for("up (stick)")
    echo.wait_for("fire (button1)")
    stick.send(key(ev.BTN_TRIGGER, 1))
    echo.wait_for("menu (button1)")
    stick.unplug()
    echo.wait_for("was unplugged")
    proved("a one-button stick is plugged in, steers, fires, opens the menu and is unplugged")


def prove_permission():
    pad = VirtualDevice(PAD)
    time.sleep(1)  # Where there is a udev, let it set the mode first.
    pad.node().chmod(0)
    with Terminal("joystick", program=WITHOUT_PRIVILEGE, size=TALL) as echo:
        echo.wait_for(f"{pad.node()}: no permission to read 'Proof pad'")
        pad.node().chmod(0o600)
        echo.wait_for("is Proof pad")
    pad.unplug()
    proved("a pad without permission is named, and opened as soon as it is given")


def play(game, pad, actions):
    for action in actions:
        pad.send(taps(action))
        # At a person's pace, which the kernel's short queue is made for.
        end = time.monotonic() + 0.3
        while time.monotonic() < end:
            game.read()


def prove_dragon():
    moves = list(islice(dragon_moves(7), 3))
    with Terminal("dragon", "--deal", 7) as game:
        game.wait_for("Tiles 144")
        pad = VirtualDevice(PAD)
        wait_until_open(game, pad)
        play(game, pad, moves[0] + moves[1])
        game.wait_for("Tiles 140")
        pad.unplug()
        game.wait_for("Paused")
        pad = VirtualDevice(PAD)
        wait_until_open(game, pad)
        play(game, pad, ["fire", *moves[2]])
        game.wait_for("Tiles 138")
    pad.unplug()
    proved(
        "Dragon takes a pad plugged in mid-game, pauses when it is pulled out, and goes on when it is back"
    )


def prove_moped():
    stick = VirtualDevice(OLD_STICK)
    with Terminal("moped") as game:
        wait_until_open(game, stick)
        for expected in ("Start Game", "Wasted"):
            stick.send(click(ev.BTN_TRIGGER))
            game.wait_for(expected)
        stick.send(key(ev.BTN_TRIGGER, 1))
        game.wait_for("Back to the game")
    stick.unplug()
    proved("a one-button stick goes from Moped's title through Options to the field and its menu")


def main():
    terminal.PATIENCE = 240  # Emulation is slow.
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(DRAGONBEE_HOME=home, TERM="xterm-256color")
        prove_discovery()
        prove_permission()
        prove_dragon()
        prove_moped()


if __name__ == "__main__":
    main()
