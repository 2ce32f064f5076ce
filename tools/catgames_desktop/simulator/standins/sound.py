"""The audio modules. They note what is played, and leave its samples for the window."""

import struct
from collections.abc import Sequence
from typing import Any

from catgames.ui.sounds import CLICK, CLICK_HERTZ, CLICK_MS
from catgames_desktop.simulator.clips import MIDDLE, NAMES, Clip
from catgames_desktop.simulator.drive import missing, on_drive, read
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


def _chunks(data: bytes) -> dict[bytes, bytes]:
    """The parts of a WAV file, by their tags. The web page's Python has no module for this."""
    found, at = {}, 12
    while data[:4] == b"RIFF" and data[8:12] == b"WAVE" and at + 8 <= len(data):
        tag, size = struct.unpack_from("<4sI", data, at)
        found[tag] = data[at + 8 : at + 8 + size]
        at += 8 + size + size % 2
    return found


class WaveFile(Device):
    """A sound on the drive, of one byte a sample."""

    def __init__(self, path: str, buffer: bytearray | None = None) -> None:
        if (source := self.machine.drive.get(on_drive(path))) is None:
            raise missing(path)
        chunks = _chunks(read(source))
        if len(chunks.get(b"fmt ", b"")) < 16 or b"data" not in chunks:
            raise ValueError("Invalid file")
        _, channels, rate, _, _, bits = struct.unpack_from("<HHIIHH", chunks[b"fmt "])
        self.samples, self.format = chunks[b"data"], (rate, channels, bits)
        stem = path.rpartition("/")[2].partition(".")[0]
        self.name = NAMES.get(int(stem), stem) if stem.isdigit() else stem


class MixerVoice:
    """One of a mixer's inputs."""

    level = 1.0


class Mixer(Device):
    """Plays a file at a level. It is heard only while an output is playing the mixer."""

    heard = False
    _until = 0.0

    def __init__(
        self,
        *,
        voice_count: int,
        buffer_size: int,
        channel_count: int,
        bits_per_sample: int,
        samples_signed: bool,
        sample_rate: int,
    ) -> None:
        self.voice = tuple(MixerVoice() for _ in range(voice_count))
        self.sample_rate = sample_rate
        self._format = sample_rate, channel_count, bits_per_sample

    def play(self, sample: WaveFile) -> None:
        if sample.format != self._format:
            raise ValueError("The sample's format does not match")
        now, level = self.machine.now, self.voice[0].level
        ms = 1000 * len(sample.samples) / self.sample_rate
        self._until = now + ms
        if self.heard:
            levels = [int(MIDDLE + (it - MIDDLE) * level) for it in range(256)]
            mixed = bytes([levels[it] for it in sample.samples])
            _note(self, Clip(mixed, self.sample_rate), name=sample.name, hertz=None, ms=ms)

    def stop_voice(self) -> None:
        self._until = 0.0

    @property
    def playing(self) -> bool:
        return self.machine.now < self._until


def _note(
    device: Device, clip: Clip, name: str | None, hertz: int | None, ms: float | None
) -> None:
    machine = device.machine
    machine.clip = clip
    machine.sounds.append(
        {
            "atMs": round(machine.now, 2),
            "name": name,
            "hertz": hertz,
            "ms": ms and round(ms, 2),
            "range": [min(clip.samples, default=MIDDLE), max(clip.samples, default=MIDDLE)],
        }
    )


class AudioOut(Device):
    """A SAMD51's way to play a sound."""

    _until = 0.0
    _mixer: Mixer | None = None

    def __init__(self, left_channel: Pin, *, quiescent_value: int = 0x8000) -> None:
        if self.machine.board.samd51 and left_channel != Pin("SPEAKER"):
            raise ValueError("Invalid left_channel pin")
        self._claim(left_channel)

    def play(self, sample: RawSample | Mixer, *, loop: bool = False) -> None:
        self.stop()
        if isinstance(sample, Mixer):
            sample.stop_voice()
            sample.heard, self._mixer, self._until = True, sample, float("inf")
            return
        length = len(sample.buffer)
        ms = 1000 * length / sample.sample_rate
        self._until = float("inf") if loop else self.machine.now + ms
        steps = length if loop else period(sample.buffer)  # a looped tone holds one period
        if steps > 1:  # or it is silence
            hertz = sample.sample_rate // steps
            name = NAMES[CLICK] if (hertz, ms) == (CLICK_HERTZ, CLICK_MS) else None
            clip = Clip(_as_bytes(sample.buffer), sample.sample_rate)
            _note(self, clip, name, hertz, None if loop else ms)

    def stop(self) -> None:
        if self._mixer:
            self._mixer.heard = False
        self._mixer, self._until = None, 0.0

    @property
    def playing(self) -> bool:
        return self.machine.now < self._until


def _as_bytes(buffer: Sequence[int]) -> bytes:
    """Samples of any of an array's kinds, as unsigned bytes."""
    kind = getattr(buffer, "typecode", "B")
    shift, offset = 8 if kind in "hH" else 0, MIDDLE if kind in "bh" else 0
    return bytes((level >> shift) + offset for level in buffer)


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
                {"atMs": round(self.machine.now, 2), "name": None, "hertz": self.frequency}
            )
        super().__setattr__(name, value)


MAKERS: dict[str, Any] = {
    "audiocore": lambda m: module("audiocore", m, RawSample, WaveFile),
    "audiomixer": lambda m: module("audiomixer", m, Mixer),
    "audioio": lambda m: module("audioio", m, AudioOut) if m.board.samd51 else None,
    "audiopwmio": lambda m: None if m.board.samd51 else module("audiopwmio", m, PWMAudioOut),
    "pwmio": lambda m: module("pwmio", m, PWMOut),
}
