"""Opens what a `Speaker` plays through. It is apart so that its code need not stay in memory."""

from audiomixer import Mixer
from digitalio import DigitalInOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_RATE = 6400  # samples a second in a sound's file. Each is one byte
# The samples that wait to be played, in two halves. They take twice as much heap. A half must not
# be a multiple of 16: a SAMD51 keeps the address of its end, which would then be the address of
# the next object in the heap, and that object could never be freed.
_MIXED = 392


def open_output(pin: "Any", enable: "Any", dac: bool) -> "tuple[Any, Mixer, Any]":
    """The pin's player, a mixer for it, and the amplifier's switch if there is one."""
    if enable and not isinstance(enable, DigitalInOut):
        enable = DigitalInOut(enable)
        enable.switch_to_output(False)
    out: Any
    if dac:
        from audioio import AudioOut

        out = AudioOut(pin)
    else:
        from audiopwmio import PWMAudioOut

        out = PWMAudioOut(pin, quiescent_value=0)
    mixer = Mixer(
        voice_count=1,
        buffer_size=_MIXED,
        channel_count=1,
        bits_per_sample=8,
        samples_signed=False,
        sample_rate=_RATE,
    )
    # The first `play` allocates buffers of its own, so have that done before any game.
    out.play(mixer)
    out.stop()
    return out, mixer, enable
