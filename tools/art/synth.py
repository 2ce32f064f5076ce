"""The instruments that the sounds are made with. A wave is a list of levels from -1 to 1."""

import io
import math
import random
import wave
from collections.abc import Sequence

RATE = 6400  # samples a second, as catgames/hardware/output.py expects

Wave = list[float]
#: Values at equal steps from a sound's start to its end. Between them it glides.
Curve = Sequence[float]

_HIGHEST = 0.47 * RATE  # an overtone above half the rate would come out at a false pitch
_FADE_MS = 4  # at a sound's end, or it would click
_WORD = 4  # a board plays whole words of samples


def _length(ms: float) -> int:
    return round(ms * RATE / 1000)


def _along(curve: Curve, ms: float) -> list[float]:
    """A curve's value at each sample."""
    length = _length(ms)
    values = []
    for at in range(length):
        step, part = divmod(at * (len(curve) - 1), length)
        following = curve[min(step + 1, len(curve) - 1)]
        values.append(curve[step] + (following - curve[step]) * part / length)
    return values


def _at_full(levels: Wave) -> Wave:
    peak = max(map(abs, levels))
    return [level / peak for level in levels]


def note(hertz: float, ms: float, loudness: Curve = (1, 0.8, 0.5, 0.1)) -> Wave:
    """A console's square wave, with the overtones that the rate has room for."""
    overtones = range(1, int(_HIGHEST / hertz) + 1, 2)
    return [
        gain * sum(math.sin(math.tau * hertz * n * at / RATE) / n for n in overtones)
        for at, gain in enumerate(_along(loudness, ms))
    ]


def ring(pitches: Sequence[float], ms: float, loudness: float = 1) -> Wave:
    """Something that is struck: its pitches sound together, and die away."""
    length = _length(ms)
    return [
        loudness
        * math.exp(-4 * at / length)
        * sum(math.sin(math.tau * hertz * at / RATE) for hertz in pitches)
        / len(pitches)
        for at in range(length)
    ]


def hiss(ms: float, hertz: Curve, loudness: Curve, sharpness: float = 0.6) -> Wave:
    """Noise around a pitch. The nearer `sharpness` is to 1, the more it whistles."""
    chance = random.Random(1)
    levels = [0.0, 0.0]
    for pitch in _along(hertz, ms):
        echo = 2 * sharpness * math.cos(math.tau * pitch / RATE) * levels[-1]
        levels.append(2 * chance.random() - 1 + echo - sharpness**2 * levels[-2])
    gains = _along(loudness, ms)
    return [level * gain for level, gain in zip(_at_full(levels[2:]), gains, strict=True)]


def voice(ms: float, hertz: Curve, mouth: Sequence[Curve], loudness: Curve) -> Wave:
    """A throat's buzz. Each curve of `mouth` is a pitch that it brings out, which makes a vowel."""
    vowels = zip(*(_along(curve, ms) for curve in mouth), strict=True)
    levels, angle = [], 0.0
    for pitch, peaks, gain in zip(_along(hertz, ms), vowels, _along(loudness, ms), strict=True):
        angle += math.tau * pitch / RATE
        level = 0.0
        for n in range(1, int(_HIGHEST / pitch) + 1):
            strength = sum(1 / (1 + ((n * pitch - peak) / 220) ** 2) for peak in peaks)
            level += strength * math.sin(n * angle + n * n) / math.sqrt(n)
        levels.append(level * gain)
    return _at_full(levels)


def growl(levels: Wave, hertz: float, depth: float) -> Wave:
    """The same, fluttering unevenly about so many times a second."""
    chance = random.Random(2)
    shaken, angle = [], 0.0
    for level in levels:
        angle += math.tau * hertz * (6 * chance.random() - 2) / RATE
        shaken.append(level * (1 - depth * (1 + math.sin(angle)) / 2))
    return shaken


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Waves together, each from its own ms."""
    levels = [0.0] * max(_length(ms) + len(part) for ms, part in parts)
    for ms, part in parts:
        for at, level in enumerate(part, _length(ms)):
            levels[at] += level
    return levels


def encode(levels: Wave, drive: float) -> bytes:
    """A WAV file. `drive` squashes the peaks, since a piezo needs a loud and squarish wave."""
    fade = _length(_FADE_MS)
    squashed = _at_full([math.tanh(drive * level) for level in _at_full(levels)])
    samples = bytes(
        128 + round(127 * level * min(1, (len(squashed) - 1 - at) / fade))
        for at, level in enumerate(squashed)
    )
    made = io.BytesIO()
    with wave.open(made, "wb") as file:
        file.setparams((1, 1, RATE, 0, "NONE", ""))
        file.writeframes(samples + b"\x80" * (-len(samples) % _WORD))
    return made.getvalue()
