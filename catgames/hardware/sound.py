"""Short tones that never block: by PWM, or by the DAC where the speaker's pin has no timer."""

from supervisor import ticks_ms

from catgames.hardware.events import TICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# One period of a soft triangle wave, as unsigned 8-bit samples.
WAVE = b"\x80\x90\xa0\xb0\xc0\xb0\xa0\x90\x80\x70\x60\x50\x40\x50\x60\x70"


class Speaker:
    """`enable` is the pin that powers the amplifier, if there is one."""

    def __init__(self, pin: "Any", enable: "Any", dac: bool) -> None:
        self._sample: Any = None
        self._out: Any
        if dac:
            from audiocore import RawSample
            from audioio import AudioOut

            self._sample = RawSample(bytearray(WAVE))
            self._out = AudioOut(pin)
        else:
            from pwmio import PWMOut

            self._out = PWMOut(pin, duty_cycle=0, frequency=440, variable_frequency=True)
        self._amplifier = None
        if enable:
            from digitalio import DigitalInOut

            self._amplifier = DigitalInOut(enable)
            self._amplifier.switch_to_output(False)
        self._began = self._ms = 0

    def tone(self, hertz: int, ms: int) -> None:
        """Start a tone in place of any other; 0 for either number is silence. `update` ends it."""
        sounding = hertz > 0 and ms > 0
        self._began = ticks_ms()
        self._ms = ms if sounding else 0
        if self._sample:
            self._out.stop()
            if sounding:
                self._sample.sample_rate = hertz * len(WAVE)
                self._out.play(self._sample, loop=True)
        else:
            if sounding:
                self._out.frequency = hertz
            self._out.duty_cycle = 0x8000 if sounding else 0
        if self._amplifier:
            self._amplifier.value = sounding

    def update(self, now: int) -> None:
        """End the tone when its time is up. A `now` from just before it began does not."""
        if self._ms and self._ms <= (now - self._began) & TICKS < TICKS // 2:
            self.tone(0, 0)


def open_speaker(pin: "Any", enable: "Any", dac: bool) -> "Speaker | None":
    """None if the board cannot make a tone on this pin: the games go on in silence."""
    try:
        return Speaker(pin, enable, dac)
    except (ImportError, RuntimeError, ValueError):
        return None
