"""The core's own registers, the random generator, and peripherals that only need to look ready."""

import random

from samd51.bus import Registers
from samd51.cpu import Cpu

ISER, ICER, ICSR, AIRCR = 0x100, 0x180, 0xD04, 0xD0C
RESET_CAUSES = {"power": 0x01, "brownout": 0x04, "software": 0x40}  # as RCAUSE gives them


class SystemControl(Registers):
    """The interrupt controller and the reset request."""

    def __init__(self, cpu: Cpu) -> None:
        super().__init__()
        self._cpu = cpu
        self.enabled = 0
        self.reset_requested = False

    def read(self, offset: int, size: int) -> int:
        if offset == ICSR:
            return self._cpu.active_exception
        return self.get(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        if ISER <= offset < ISER + 0x20:
            self.enabled |= value << 8 * (offset - ISER)
        elif ICER <= offset < ICER + 0x20:
            self.enabled &= ~(value << 8 * (offset - ICER))
        elif offset == AIRCR and value & 4:
            self.reset_requested = True
            self._cpu.interrupt_slice()
        else:
            self.put(offset, size, value)


class Trng(Registers):
    INTFLAG, DATA = 0x0A, 0x20

    def __init__(self, source: random.Random) -> None:
        super().__init__({self.INTFLAG: 1})
        self._source = source

    def read(self, offset: int, size: int) -> int:
        return self._source.getrandbits(32) if offset == self.DATA else self.get(offset, size)


class Usb(Registers):
    """Has no cable. Its driver waits to see a reset both begin and end."""

    SYNCBUSY = 0x02

    def read(self, offset: int, size: int) -> int:
        if offset != self.SYNCBUSY:
            return self.get(offset, size)
        resetting = self.get(0, 1) & 1
        if resetting:
            self.reset()
        return resetting


def passive(reset_cause: int) -> dict[int, Registers]:
    """By base address."""
    return {
        0x40000000: Registers(),  # PAC
        0x40000400: Registers(),  # PM
        0x40000800: Registers(),  # MCLK
        0x40000C00: Registers({0: reset_cause}),  # RSTC
        0x40001000: Registers({0x11: 0x0F, 0x40: 3, 0x54: 3}),  # OSCCTRL: DFLL and DPLLs locked
        0x40001400: Registers({0x0C: 1}),  # OSC32KCTRL
        0x40001800: Registers({0x0C: 0x05, 0x0D: 0x05}),  # SUPC
        0x40001C00: Registers(resets=True),  # GCLK
        0x40002000: Registers(),  # WDT
        0x40002800: Registers(resets=True),  # EIC
        0x41000000: Usb(),
        0x41002000: Registers(),  # DSU
        0x41006000: Registers(),  # CMCC
        0x41016000: Registers(resets=True),  # TCC0 to TCC4
        0x41018000: Registers(resets=True),
        0x42000C00: Registers(resets=True),
        0x42001000: Registers(resets=True),
        0x43001000: Registers(resets=True),
        0x43002800: Registers(resets=True),  # I2S
    }
