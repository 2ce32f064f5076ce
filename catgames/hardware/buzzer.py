"""A piezo on a chip that has no `audiopwmio`, and so cannot play to it in the background."""

from time import sleep

from pwmio import PWMOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BLIP_MS = 25  # a longer wait could miss a tap


class Buzzer:
    """A stand-in for `Speaker`. Plain PWM never ends by itself, so each tone is waited out."""

    def __init__(self, pin: "Any") -> None:
        self._out = PWMOut(pin, duty_cycle=0, frequency=440, variable_frequency=True)

    def tone(self, hertz: int, ms: int) -> None:
        """Sound a short blip; 0 for either number is silence."""
        if hertz > 0 and ms > 0:
            self._out.frequency = hertz
            self._out.duty_cycle = 0x8000
            sleep(min(ms, _BLIP_MS) / 1000)
            self._out.duty_cycle = 0

    def update(self, now: int) -> None:
        """There is never a tone left to end."""
