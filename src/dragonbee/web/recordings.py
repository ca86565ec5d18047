"""The tunes and effects as WAV files for the page, each rendered when first asked for."""

import asyncio
import io
import wave

from dragonbee.audio.effects import effects
from dragonbee.audio.notation import read_melody
from dragonbee.audio.synth import RATE, Note, render
from dragonbee.audio.tunes import TUNES

_TICKS_BETWEEN_TURNS = 20
_TUNES = {f"tune-{number}": tune for number, tune in enumerate(TUNES)}

CATALOGUE = {"tunes": list(_TUNES), "effects": list(effects())}


class Recordings:
    def __init__(self) -> None:
        self._made: dict[str, asyncio.Task[bytes]] = {}

    async def wav(self, name: str) -> bytes | None:
        if name not in self._made:
            if name not in _TUNES and name not in effects():
                return None
            voices = _TUNES[name].voices() if name in _TUNES else [list(read_melody(effects()[name]))]
            self._made[name] = asyncio.create_task(_record(voices))
        return await asyncio.shield(self._made[name])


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
