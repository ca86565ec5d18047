"""`dragonbee joystick`: lists the controllers, says why any cannot be opened, and echoes their input."""

import asyncio
import sys
from argparse import Namespace

from dragonbee.commands.output import complain
from dragonbee.devices.joystick import sources
from dragonbee.devices.joystick.buttons import Remapping
from dragonbee.devices.joystick.hub import Hub, Pad
from dragonbee.devices.joystick.translator import Gesture
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.storage.home import Home
from dragonbee.storage.settings import SettingsStore
from dragonbee.text import plain


def run(args: Namespace) -> int:
    if args.joystick is not None:
        sources.check_path(args.joystick)
    store = SettingsStore(Home.find(), GAMES)
    complain(*store.problems)
    asyncio.run(_listen(args.joystick, store.settings.buttons))
    return 0


async def _listen(path: str | None, remapping: Remapping) -> None:
    echo = _Echo()
    hub = Hub(echo)
    try:
        hub.remap(remapping)
        await sources.start(hub, path)
        if path is None:
            _list_other_devices(echo)
        if not hub.pads:
            echo.say("No joystick can be read." if echo.problems else "No joystick found.")
        # With no pad to echo and no player to plug one in, the list is the whole answer.
        if hub.pads or (sys.stdin.isatty() and sys.stdout.isatty()):
            echo.say(f"{'Listening' if hub.pads else 'Waiting for one to be plugged in'}; Ctrl+C stops.")
            await echo.done
    except asyncio.CancelledError:
        pass  # Ctrl+C is the ordinary way out.
    finally:
        hub.close()


def _list_other_devices(echo: "_Echo") -> None:
    if sys.platform.startswith("linux"):
        from dragonbee.devices.joystick.linux.discovery import survey

        for path, device in survey().items():
            if device.objection:
                echo.say(f"Passed over: {device.label} ({path}), {device.objection}")


class _Echo:
    def __init__(self) -> None:
        self.done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.problems = 0

    def acted(self, pad: Pad, gesture: Gesture) -> None:
        held = ", held" if gesture.repeat else ""
        self.say(f"Pad {pad.number + 1}: {gesture.action or 'no action'} ({gesture.control}{held})")

    def arrived(self, pad: Pad) -> None:
        self.say(f"Pad {pad.number + 1} is {pad.name} ({plain(pad.origin)})")

    def left(self, pad: Pad) -> None:
        self.say(f"Pad {pad.number + 1} was unplugged")

    def ended(self, pad: Pad) -> None:
        self.say("End of the recording.")
        if not self.done.done():
            self.done.set_result(None)

    def failed(self, problem: DragonbeeError) -> None:
        self.problems += 1
        complain(problem)

    def say(self, line: str) -> None:
        try:
            print(line, flush=True)
        except OSError as error:
            # Raised in a callback of the loop, it would only be logged.
            if not self.done.done():
                self.done.set_exception(error)
