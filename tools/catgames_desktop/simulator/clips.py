"""What a board sends to its speaker, in a form that a desktop can play."""

import io
from array import array
from collections import namedtuple

from catgames.ui import sounds

MIDDLE = 128  # of a sample's range
DESKTOP_RATE = 48_000
_SERIES = {"ROAR": 4, "STEP": 6}
_SINGLE = "CLICK NOPE CARD CHIP POINT MEOW KNOCK CRASH RATTLE CHEER WIN LOSS"
#: Each sound's name by its number, such as "MEOW" or "ROAR+3".
NAMES: dict[int, str] = {getattr(sounds, name): name for name in _SINGLE.split()} | {
    getattr(sounds, name) + at: f"{name}+{at}"
    for name, count in _SERIES.items()
    for at in range(count)
}


class Clip(namedtuple("Clip", ("samples", "rate"))):
    """A sound's samples, of one byte each, and how many are played in a second."""

    def wav(self) -> bytes:
        """A WAV file. Each level is held until the next, as on a pin, and silence is their mean."""
        import wave  # here, since the web page's Python lacks it

        mean = sum(self.samples) // max(1, len(self.samples))
        levels = [max(-MIDDLE, min(level - mean, MIDDLE - 1)) * 256 for level in self.samples]
        length = len(levels) * DESKTOP_RATE // self.rate
        held = array("h", (levels[at * self.rate // DESKTOP_RATE] for at in range(length)))
        made = io.BytesIO()
        with wave.open(made, "wb") as file:
            file.setparams((1, 2, DESKTOP_RATE, 0, "NONE", ""))
            file.writeframes(held.tobytes())
        return made.getvalue()
