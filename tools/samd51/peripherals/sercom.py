"""A serial unit, as an SPI master that only sends or an I2C master for the tilt sensor."""

from collections.abc import Callable

from catgames_desktop.simulator import lis3dh
from samd51.bus import Registers
from samd51.cpu import Cpu

BASES = (0x40003000, 0x40003400, 0x41012000, 0x41014000, 0x43000000, 0x43000400)
BAUD, INTFLAG, STATUS, ADDR, DATA = 0x0C, 0x18, 0x1A, 0x24, 0x28
I2C_MASTER = 5
CORE_CLOCK_KHZ = 48_000
EMPTY_AND_SENT, RECEIVED = 3, 4
MASTER_ON_BUS, SLAVE_ON_BUS = 1, 2  # a byte has been sent, or has come
BUS_IDLE, NOT_ACKNOWLEDGED = 0x10, 4
READING = 1  # the last bit of an address
I2C_BYTE_MS = 0.1


class Sercom(Registers):
    def __init__(self, cpu: Cpu, sink: Callable[[bytes], None], tilt: lis3dh.Lis3dh | None) -> None:
        super().__init__(resets=True)
        self._cpu = cpu
        self._sink = sink
        self._tilt = tilt
        self._received = False

    def send(self, data: bytes) -> None:
        """The core stands still meanwhile, as the firmware waits for each transfer anyway."""
        self._cpu.wait(len(data) * 8 * 2 * (self.get(BAUD, 1) + 1) / CORE_CLOCK_KHZ)
        self._sink(data)
        self._cpu.interrupt_slice()

    def read(self, offset: int, size: int) -> int:
        if self._is_i2c():
            chip = self._addressed()
            if offset == INTFLAG:
                return SLAVE_ON_BUS if chip and self.get(ADDR, 1) & READING else MASTER_ON_BUS
            if offset == STATUS:
                return BUS_IDLE | (0 if chip else NOT_ACKNOWLEDGED)
            if offset == DATA and chip:
                self._cpu.wait(I2C_BYTE_MS)
                return chip.read()
        elif offset == INTFLAG:
            return EMPTY_AND_SENT | (RECEIVED if self._received else 0)
        elif offset == STATUS:
            return 0
        elif offset == DATA:
            self._received = False
            return 0xFF
        return self.get(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        super().write(offset, size, value)
        if self._is_i2c():
            if offset in (ADDR, DATA):
                self._cpu.wait(I2C_BYTE_MS)
            chip = self._addressed()
            if chip and offset == ADDR:
                chip.begin()
            elif chip and offset == DATA:
                chip.write(value & 0xFF)
        elif offset == DATA:
            self._received = True
            self.send(bytes([value & 0xFF]))

    def _addressed(self) -> lis3dh.Lis3dh | None:
        return self._tilt if self.get(ADDR, 1) >> 1 == lis3dh.ADDRESS else None

    def _is_i2c(self) -> bool:
        return self.get(0, 1) >> 2 & 7 == I2C_MASTER
