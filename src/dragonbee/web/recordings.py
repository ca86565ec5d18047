"""The tunes and effects for the page, each made when first asked for.

An effect is a WAV file. A tune would be megabytes of that, so it goes as its tones, which the page mixes.
"""

import asyncio
import io
import json
import wave
from collections.abc import Callable, Mapping

from dragonbee.devices.sound.instruments import Table
from dragonbee.devices.sound.notation import Part, read_melody
from dragonbee.devices.sound.synth import RATE, TICK, Note, play, render
from dragonbee.devices.sound.tunes import TUNES

_TICKS_BETWEEN_TURNS = 20
_TUNES = {f"tune-{number}": tune for number, tune in enumerate(TUNES)}


class Recordings:
    def __init__(self, effects: Mapping[str, Part]) -> None:
        self.names = {"tunes": list(_TUNES), "effects": list(effects)}
        self._effects = effects
        self._made: dict[str, asyncio.Task[bytes]] = {}

    async def file(self, name: str) -> bytes | None:
        if name not in self._made:
            stem, _, kind = name.partition(".")
            if kind not in _MAKERS or (stem not in _TUNES and stem not in self._effects):
                return None
            voices = _TUNES[stem].voices() if stem in _TUNES else [list(read_melody(self._effects[stem]))]
            self._made[name] = asyncio.create_task(_MAKERS[kind](voices))
        return await asyncio.shield(self._made[name])


async def _list_tones(voices: list[list[Note]]) -> bytes:
    """For each tick of each voice: its wave, its first phase, the step between samples, and its level."""
    waves: dict[Callable[[], Table], int] = {}
    ticks: list[list[object]] = []
    for voice in voices:
        ticks.append([])
        for note in voice:
            ticks[-1] += (
                tone
                and (
                    waves.setdefault(tone.wave, len(waves)),
                    tone.phases.start,
                    tone.phases.step,
                    round(tone.level, 5),
                )
                for tone in play([note])
            )
            await asyncio.sleep(0)
    tones = {"rate": RATE, "tick": TICK, "waves": [list(table()) for table in waves], "voices": ticks}
    return json.dumps(tones, separators=(",", ":")).encode()


async def _record(voices: list[list[Note]]) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as recording:
        recording.setnchannels(1)
        recording.setsampwidth(2)
        recording.setframerate(RATE)
        for count, tick in enumerate(render(voices)):
            recording.writeframesraw(tick)
            if count % _TICKS_BETWEEN_TURNS == 0:
                # Everybody's keys pass through this loop.
                await asyncio.sleep(0)
    return file.getvalue()


_MAKERS = {"wav": _record, "json": _list_tones}
