"""What a joystick costs: idle CPU and wake-ups in the real program, and the translator's speed.

Run with `python -m benchmarks.joystick [SECONDS]`, on Linux. The programs idle side by side.
"""

import os
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from dragonbee.devices.joystick import events as ev
from dragonbee.devices.joystick.description import standard_pad
from dragonbee.devices.joystick.events import Unpacker
from dragonbee.devices.joystick.translator import Translator
from tests.support.pads import axis, make_fifo, raw, taps
from tests.support.terminal import Terminal

DRAGON = ("dragon", "--deal", 7)


def usage(program: Terminal) -> tuple[float, int]:
    """Seconds on a processor and times put on one, over all its threads."""
    tasks = Path(f"/proc/{program.process.pid}/task").glob("*/schedstat")
    figures = [[int(word) for word in task.read_text().split()] for task in tasks]
    return sum(nanoseconds for nanoseconds, _, _ in figures) / 1e9, sum(turns for _, _, turns in figures)


def idle(programs: dict[str, Terminal], seconds: float) -> None:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        for program in programs.values():
            program.read(0.02)


def start(stack: ExitStack, command: tuple[object, ...], ready: str, writer: str | None) -> Terminal:
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    fifo = make_fifo(folder)
    option = ("--joystick", fifo) if writer else ()
    environment = {"DRAGONBEE_HOME": str(folder), "TERM": "xterm-256color"}
    program = stack.enter_context(Terminal(*command, *option, env=environment))
    program.wait_for(ready)
    if writer:
        pipe = stack.enter_context(fifo.open("wb", buffering=0))
        pipe.write(raw(taps("left", "right")))
        if writer == "gone":
            pipe.close()
    return program


def measure_idle(seconds: float) -> None:
    with ExitStack() as stack:
        programs = {
            "Dragon, no pad": start(stack, DRAGON, "Tiles 144", None),
            "Dragon, a still pad": start(stack, DRAGON, "Tiles 144", "stays"),
            "Dragon, the writer gone": start(stack, DRAGON, "Tiles 144", "gone"),
            "joystick, a still pad": start(stack, ("joystick",), "Listening", "stays"),
        }
        idle(programs, 6)  # Until the notices have gone.
        before = {name: usage(program) for name, program in programs.items()}
        idle(programs, seconds)
        for name, program in programs.items():
            cpu, turns = (after - first for after, first in zip(usage(program), before[name], strict=True))
            print(f"{name:26}{cpu / seconds:7.2%} of a core {turns / seconds:6.1f} wake-ups a second")


def measure_jitter() -> None:
    reports = 100_000
    data = raw(axis(ev.ABS_Y, -314) + axis(ev.ABS_Y, -392)) * (reports // 2)
    translator, began = Translator(standard_pad("Pad")), time.process_time()
    assert not translator.feed(Unpacker().take(data), 0)
    print(f"Translating a stick's jitter: {(time.process_time() - began) / reports * 1e6:.1f} µs a report")


if __name__ == "__main__":
    print(f"{os.cpu_count()} cores")
    measure_idle(float(sys.argv[1]) if sys.argv[1:] else 20)
    measure_jitter()
