"""A piezo on a chip that has no `audiopwmio`, and so cannot play to it in the background."""

from time import sleep

from pwmio import PWMOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BLIP_MS = 25  # a longer wait could miss a tap
_SOUND_MS = 4  # of the tick that stands for a sound
_LOWEST = 1000  # hertz of that tick, for the first sound
_APART = 100  # and how much higher it is for each next one
_HALF_ON = 0x8000


class Buzzer:
    """A stand-in for `Speaker`. Plain PWM never ends by itself, so each tone is waited out."""

    def __init__(self, pin: "Any") -> None:
        self._out = PWMOut(pin, duty_cycle=0, frequency=440, variable_frequency=True)

    def play(self, sound: int, volume: int = 1) -> None:
        """A file cannot be played here, so each sound is a tick at a pitch of its own."""
        self.tone(_LOWEST + _APART * sound, _SOUND_MS, volume)

    def tone(self, hertz: int, ms: int, volume: int = 1) -> None:
        """Sound a short blip; 0 for either number is silence."""
        if hertz > 0 and ms > 0:
            self._out.frequency = hertz
            self._out.duty_cycle = _HALF_ON // volume**3  # narrow pulses are quieter
            sleep(min(ms, _BLIP_MS) / 1000)
            self._out.duty_cycle = 0

    def update(self, now: int) -> None:
        """There is never a tone left to end."""
