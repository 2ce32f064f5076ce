"""The converters, and the timers that pace the DAC."""

from collections.abc import Callable

from samd51.bus import Registers

ADC_BASES = (0x43001C00, 0x43002000)
TIMER_BASES = (0x40003800, 0x40003C00, 0x4101A000, 0x4101C000, 0x42001400, 0x42001800)
ADC_PINS = {  # by converter and channel
    (0, 2): "PB08",
    (0, 6): "PA06",
    (0, 12): "PB00",
    (0, 13): "PB01",
    (1, 8): "PB06",
    (1, 9): "PB07",
}
PRESCALERS = (1, 2, 4, 8, 16, 64, 256, 1024)


class Adc(Registers):
    INPUTCTRL, INTFLAG, RESULT = 0x04, 0x2E, 0x40

    def __init__(self, number: int, level: Callable[[str], float]) -> None:
        """`level` gives a pin's voltage, as a share of the supply."""
        super().__init__({self.INTFLAG: 1}, resets=True)
        self._number = number
        self._level = level

    def read(self, offset: int, size: int) -> int:
        if offset == self.RESULT:
            name = ADC_PINS.get((self._number, self.get(self.INPUTCTRL, 1) & 0x1F), "")
            return round(4095 * self._level(name))
        return self.get(offset, size)


class Timer(Registers):
    CTRLBSET, CC0 = 0x05, 0x1C
    RETRIGGER = 1

    def __init__(self) -> None:
        super().__init__(resets=True)
        #: Gets the rate when the timer is next started.
        self.on_start: Callable[[float], None] | None = None

    def write(self, offset: int, size: int, value: int) -> None:
        super().write(offset, size, value)
        if offset == self.CTRLBSET and value >> 5 & 7 == self.RETRIGGER and self.on_start:
            self.on_start(self.hertz)
            self.on_start = None

    @property
    def hertz(self) -> float:
        return 48e6 / PRESCALERS[self.get(1, 1) & 7] / (self.get(self.CC0, 2) + 1)


def dac() -> Registers:
    return Registers({0x07: 0x0F}, resets=True)  # both channels are always ready
