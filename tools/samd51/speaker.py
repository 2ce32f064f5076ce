"""A record of what the speaker is given: samples from the DAC, and the amplifier's switch."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any


@dataclass
class Sound:
    at_ms: float
    samples: bytes
    rate: float  # samples a second
    looped: bool
    end_ms: float


def _pitch(sound: Sound) -> float:
    """From how often the wave rises through its middle. For a tune, that is an average."""
    middle = (min(sound.samples) + max(sound.samples)) / 2
    wave = sound.samples + sound.samples[:1]
    rises = sum(before <= middle < after for before, after in pairwise(wave))
    return rises * sound.rate / len(sound.samples)


class Speaker:
    def __init__(self, clock: Callable[[], float]) -> None:
        #: Each change of the amplifier's pin. It starts off.
        self.switches: list[dict[str, Any]] = []
        self._clock = clock
        self._sounds: list[Sound] = []

    def switch(self, on: bool) -> None:
        if on != bool(self.switches and self.switches[-1]["on"]):
            self.switches.append({"atMs": self._clock(), "on": on})

    def play(self, samples: bytes, rate: float, looped: bool) -> None:
        self.stop()
        now = self._clock()
        length_ms = float("inf") if looped else 1000 * len(samples) / rate
        self._sounds.append(Sound(now, samples, rate, looped, now + length_ms))

    def extend(self, samples: bytes) -> None:
        """The next block of the sound that is playing."""
        sound = self._sounds[-1]
        sound.samples += samples
        sound.end_ms += 1000 * len(samples) / sound.rate

    def stop(self) -> None:
        if self._sounds:
            self._sounds[-1].end_ms = min(self._sounds[-1].end_ms, self._clock())

    def tones(self) -> list[dict[str, Any]]:
        """For the report. A sound that is still playing has its length so far."""
        return [
            {
                "atMs": sound.at_ms,
                "ms": min(sound.end_ms, self._clock()) - sound.at_ms,
                "hertz": _pitch(sound),
                "range": [min(sound.samples), max(sound.samples)],
                "looped": sound.looped,
                "amplified": self._was_amplified(sound),
                "rate": sound.rate,
                "samples": sound.samples.hex(),
            }
            for sound in self._sounds
        ]

    def _was_amplified(self, sound: Sound) -> bool:
        before = [switch["on"] for switch in self.switches if switch["atMs"] <= sound.at_ms]
        during = [s["on"] for s in self.switches if sound.at_ms < s["atMs"] < sound.end_ms]
        return any(before[-1:] + during)
