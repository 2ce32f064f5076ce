"""Short tones that end by themselves, whatever the loop is busy with.

Each is a whole sample, which the chip plays once in the background. All share one small buffer:
a high tone gets fewer samples to a period than a low one.
"""

from digitalio import DigitalInOut
from supervisor import ticks_ms

from catgames.core.numbers import divide_up
from catgames.hardware.events import TICKS, elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from catgames.hardware.buzzer import Buzzer

# One period as unsigned 8-bit samples, starting at rest: soft for a speaker, hard for a piezo.
WAVE = b"\x80\x90\xa0\xb0\xc0\xb0\xa0\x90\x80\x70\x60\x50\x40\x50\x60\x70"
SQUARE = b"\x00\xff"
_SAMPLES = 560  # six to a period in the games' highest beep. Only a far longer tone needs more
_LEAST_STEPS = 4  # samples to a period
_LEAST_RATE = 2000  # an RP2040 cannot play fewer samples a second


class Speaker:
    """Plays tones on a pin. `enable` powers any amplifier: a pin, or its `DigitalInOut`."""

    def __init__(self, pin: "Any", enable: "Any", dac: bool) -> None:
        if enable and not isinstance(enable, DigitalInOut):
            enable = DigitalInOut(enable)
            enable.switch_to_output(False)
        self._amplifier = enable
        self._began = self._ms = 0
        self._period = WAVE if dac else SQUARE
        self._out: Any
        if dac:
            from audioio import AudioOut

            self._out = AudioOut(pin)
        else:
            from audiopwmio import PWMAudioOut

            self._out = PWMAudioOut(pin, quiescent_value=0)
        self._reserve(_SAMPLES)
        # The first `play` allocates a buffer of its own, so have that done before any game.
        self._out.play(self._sample)
        self._out.stop()

    def _reserve(self, size: int) -> None:
        from audiocore import RawSample

        samples = bytearray(self._period[:1] * size)
        self._sample = RawSample(samples)
        self._samples = memoryview(samples)

    def _play(self, hertz: int, ms: int) -> None:
        size = max(_SAMPLES, ms * max(_LEAST_STEPS * hertz, _LEAST_RATE) // 1000)
        if size != len(self._samples):
            self._reserve(size)
        samples, period = self._samples, self._period
        steps = divide_up(size * 1000, hertz * ms)  # rounded up, so that it ends in time
        filled = min(steps, size)
        for at in range(filled):
            samples[at] = period[at * len(period) // steps]
        while filled < size:  # copying is far quicker than a loop over every sample
            more = min(filled, size - filled)
            samples[filled : filled + more] = samples[:more]
            filled += more
        samples[size - 1] = period[0]  # the pin stays at the last sample
        self._sample.sample_rate = hertz * steps
        self._out.play(self._sample)

    def tone(self, hertz: int, ms: int) -> None:
        """Start a tone of at most `ms` in place of any other; 0 for either number is silence."""
        sounding = hertz > 0 and ms > 0
        self._out.stop()
        if self._amplifier:
            self._amplifier.value = sounding
        if sounding:
            self._play(hertz, ms)
        self._began = ticks_ms()
        self._ms = ms if sounding else 0

    def update(self, now: int) -> None:
        """Put the amplifier out after a tone. A `now` from just before it began does not."""
        if self._ms and self._ms <= elapsed(self._began, now) < TICKS // 2:
            self.tone(0, 0)


def open_speaker(pin: "Any", enable: "Any", dac: bool) -> "Speaker | Buzzer | None":
    """None if the board cannot make a tone on this pin: the games go on in silence."""
    try:
        try:
            return Speaker(pin, enable, dac)
        except ImportError:
            from catgames.hardware import buzzer

            return buzzer.Buzzer(pin)
    except (ImportError, RuntimeError, ValueError):
        return None
