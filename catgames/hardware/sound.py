"""Sounds and tones, which the chip plays in the background (docs/sound.md).

A sound is a file that is read bit by bit, through a mixer that sets its volume. A tone is small
enough to be held whole. A `volume` of 1 is the usual, 2 a third of that, and 3 a seventh.
"""

from supervisor import ticks_ms

from catgames.core.numbers import divide_up
from catgames.hardware.events import TICKS, elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from catgames.hardware.buzzer import Buzzer

_MIDDLE = 128  # of a sample's range
_READ = 40  # bytes of a file that are held. Not a multiple of 16: output.py says why
_TAIL_MS = 80  # enough for the mixed samples to be played, after the file has ended
_LEAST_RATE = 2000  # an RP2040 cannot play fewer samples a second
_SPEAKER_SWING = 64  # how far the loudest sample is from the middle
_PIEZO_SWING = 127


class Speaker:
    """Plays on a pin. `enable` powers any amplifier: a pin, or its `DigitalInOut`."""

    def __init__(self, pin: "Any", enable: "Any", dac: bool) -> None:
        from catgames.hardware.output import open_output

        self._out, self._mixer, self._amplifier = open_output(pin, enable, dac)
        self._swing = _SPEAKER_SWING if dac else _PIEZO_SWING
        self._rest = _MIDDLE if dac else 0
        self._buffer = bytearray(_READ)  # kept, since a mixer that is stopped still points into it
        self._begin(0)

    def _begin(self, ms: int) -> None:
        """Stop what is playing, and keep the amplifier on for so long."""
        self._out.stop()
        self._mixer.stop_voice()  # which lets go of the file
        if self._amplifier:
            self._amplifier.value = ms > 0
        self._began = ticks_ms()
        self._ms = ms
        self._reading = False

    def play(self, sound: int, volume: int = 1) -> None:
        """Start a file in place of any other sound. If it cannot be played, there is silence."""
        self._begin(_TAIL_MS)
        try:
            from audiocore import WaveFile

            wave = WaveFile("assets/sounds/%d.wav" % sound, self._buffer)
            self._out.play(self._mixer)  # first, because it stops the mixer's voice
            self._mixer.voice[0].level = self._swing / (2**volume - 1) / _MIDDLE
            self._mixer.play(wave)
            self._reading = True
        except Exception:  # to list the kinds would take memory, and that may be what is lacking
            self._begin(0)

    def tone(self, hertz: int, ms: int, volume: int = 1) -> None:
        """Start a tone of at most `ms` in place of any other; 0 for either number is silence."""
        if hertz <= 0 or ms <= 0:
            self._begin(0)
            return
        self._begin(ms)
        swing = self._swing // (2**volume - 1)
        high = self._rest + swing if self._rest else 2 * swing  # a piezo rests at 0
        half = divide_up(_LEAST_RATE, 2 * hertz)  # samples to half a period
        try:
            from audiocore import RawSample

            # The pin stays at the last sample, so a period ends at rest.
            samples = bytearray([high] * half + [self._rest] * half) * max(1, hertz * ms // 1000)
            self._out.play(RawSample(samples, sample_rate=2 * half * hertz))
        except Exception:
            self._begin(0)

    def update(self, now: int) -> None:
        """Put the amplifier out after a sound. A `now` from just before it began does not."""
        if self._reading:
            self._reading = self._mixer.playing
            self._began = ticks_ms()
        elif self._ms and self._ms <= elapsed(self._began, now) < TICKS // 2:
            self._begin(0)


def open_speaker(pin: "Any", enable: "Any", dac: bool) -> "Speaker | Buzzer | None":
    """None if the board cannot make a sound on this pin: the games go on in silence."""
    try:
        try:
            return Speaker(pin, enable, dac)
        except ImportError:
            from catgames.hardware import buzzer

            return buzzer.Buzzer(pin)
    except (ImportError, MemoryError, RuntimeError, ValueError):
        return None


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
