"""The audio modules. They note what is played, and make no noise."""

from collections.abc import Sequence
from typing import Any

from catgames_desktop.simulator.standins.parts import Device, Pin, module


def period(samples: Sequence[int]) -> int:
    """After how many samples they repeat. The last may differ, to leave the pin at rest."""
    body = list(samples)[:-1]
    repeats = (steps for steps in range(1, len(body)) if body[steps:] == body[:-steps])
    return next(repeats, len(samples))


class RawSample(Device):
    """A sound, as a list of levels."""

    def __init__(
        self, buffer: Sequence[int], *, channel_count: int = 1, sample_rate: int = 8000
    ) -> None:
        self.buffer, self.sample_rate = buffer, sample_rate


class AudioOut(Device):
    """A SAMD51's way to play a sound."""

    _until = 0.0

    def __init__(self, left_channel: Pin, *, quiescent_value: int = 0x8000) -> None:
        if self.machine.board.samd51 and left_channel != Pin("SPEAKER"):
            raise ValueError("Invalid left_channel pin")
        self._claim(left_channel)

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        now, length = self.machine.now, len(sample.buffer)
        self._until = float("inf") if loop else now + 1000 * length / sample.sample_rate
        steps = length if loop else period(sample.buffer)  # a looped tone holds one period
        if steps > 1:  # or it is silence
            ms = None if loop else round(self._until - now, 2)
            hertz = sample.sample_rate // steps
            self.machine.sounds.append({"atMs": round(now, 2), "hertz": hertz, "ms": ms})

    def stop(self) -> None:
        self._until = 0.0

    @property
    def playing(self) -> bool:
        return self.machine.now < self._until


class PWMAudioOut(AudioOut):
    """An RP2040's way to play a sound."""


class PWMOut(Device):
    """A pin that is switched quickly on and off, to make a tone."""

    def __init__(
        self,
        pin: Pin,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        if self.machine.board.samd51 and pin == Pin("SPEAKER"):
            raise ValueError("Invalid pin")  # it has no timer
        self._claim(pin)
        self.frequency, self.duty_cycle = frequency, duty_cycle

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "duty_cycle" and value:
            self.machine.sounds.append(
                {"atMs": round(self.machine.now, 2), "hertz": self.frequency}
            )
        super().__setattr__(name, value)


MAKERS: dict[str, Any] = {
    "audiocore": lambda m: module("audiocore", m, RawSample),
    "audioio": lambda m: module("audioio", m, AudioOut) if m.board.samd51 else None,
    "audiopwmio": lambda m: None if m.board.samd51 else module("audiopwmio", m, PWMAudioOut),
    "pwmio": lambda m: module("pwmio", m, PWMOut),
}
