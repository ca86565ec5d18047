"""What sound costs: its share of a core, its longest hold on the interpreter, and start-up.

Run with `python benchmarks/sound.py`. It plays to miniaudio's null device, which pulls in real time.
"""

import statistics
import subprocess
import sys
import time

from dragonbee.devices.sound.mixer import Mixer
from dragonbee.devices.sound.speaker import Speaker
from dragonbee.devices.sound.synth import RATE
from dragonbee.devices.sound.tunes import TUNES
from dragonbee.games import SOUND_EFFECTS

BLOCK = RATE * 30 // 1000
OPENING = """
import time, dragonbee, textual.app
start = time.process_time()
from dragonbee.games import SOUND_EFFECTS
from dragonbee.devices.sound.speaker import open_sound
open_sound("on", SOUND_EFFECTS).music(0)
print(time.process_time() - start)
"""


def share_of_a_core(seconds: float, each_tenth=lambda: None) -> float:
    cpu, wall = time.process_time(), time.monotonic()
    while time.monotonic() - wall < seconds:
        each_tenth()
        time.sleep(0.1)
    return (time.process_time() - cpu) / (time.monotonic() - wall)


def block_times(tune: int) -> list[float]:
    mixer = Mixer({})
    times = []
    for _ in range(45 * RATE // BLOCK):
        start = time.thread_time()
        mixer.music(tune)
        mixer.read(BLOCK)
        times.append(time.thread_time() - start)
    return times


def main() -> int:
    for number, tune in enumerate(TUNES):
        times = block_times(number)
        print(
            f"{tune.title:14} {sum(times) / 45:.1%} of a core to render; a 30 ms block takes "
            f"{statistics.median(times) * 1000:.2f} ms, at most {max(times) * 1000:.1f} ms"
        )
    sound = Speaker(SOUND_EFFECTS, ["NULL"])
    sound.music(0)
    time.sleep(2)
    loud = share_of_a_core(8, lambda: sound.effect("join"))
    sound.music(None)
    while sound.playing:
        time.sleep(0.1)
    print(f"Playing, with ten effects a second: {loud:.1%}. Silent: {share_of_a_core(3):.2%}")
    sound.close()
    openings = [float(subprocess.check_output([sys.executable, "-c", OPENING])) for _ in range(5)]
    print(f"Before the first frame: {statistics.median(openings) * 1000:.1f} ms")
    return 0 if loud < 0.05 else 1


if __name__ == "__main__":
    sys.exit(main())
