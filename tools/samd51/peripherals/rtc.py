"""The real-time counter, which gives CircuitPython its time and its 1024 Hz tick."""

from samd51.bus import Registers
from samd51.cpu import Cpu

IRQ = 11
COUNTS_PER_MS = 16.384
COUNTS_PER_TICK = 16
INTENCLR, INTENSET, INTFLAG, COUNT, COMP0 = 0x08, 0x0A, 0x0C, 0x18, 0x20
PER2, CMP0 = 1 << 2, 1 << 8
SPIN_INSTRUCTIONS = 150  # reads this close together, many times over, are a busy wait
SPIN_READS = 8
RACE_INSTRUCTIONS = 16


class Rtc(Registers):
    def __init__(self, cpu: Cpu) -> None:
        super().__init__(resets=True)
        self._cpu = cpu
        self._enabled = self._flags = self._seen = 0
        self._read_at = self._quick_reads = 0

    @property
    def pending(self) -> bool:
        self._catch_up()
        return bool(self._flags & self._enabled)

    @property
    def just_read(self) -> bool:
        """An interrupt now could make the firmware believe that the counter has wrapped."""
        return self._cpu.instructions - self._read_at < RACE_INSTRUCTIONS

    @property
    def next_event_ms(self) -> float:
        due = (self._seen // COUNTS_PER_TICK + 1) * COUNTS_PER_TICK
        if self._seen < self.get(COMP0) < due:
            due = self.get(COMP0)
        return due / COUNTS_PER_MS + 1e-6

    def read(self, offset: int, size: int) -> int:
        if offset == COUNT:
            self._skip_spin()
            return int(self._cpu.now * COUNTS_PER_MS) & 0xFFFFFFFF
        if offset == INTFLAG:
            self._catch_up()
            return self._flags
        return self._enabled if offset in (INTENCLR, INTENSET) else self.get(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        self._catch_up()
        if offset == INTFLAG:
            self._flags &= ~value
        elif offset == INTENSET:
            self._enabled |= value
        elif offset == INTENCLR:
            self._enabled &= ~value
        else:
            super().write(offset, size, value)

    def _catch_up(self) -> None:
        count = int(self._cpu.now * COUNTS_PER_MS)
        if count // COUNTS_PER_TICK != self._seen // COUNTS_PER_TICK:
            self._flags |= PER2
        if self._seen < self.get(COMP0) <= count:
            self._flags |= CMP0
        self._seen = count

    def _skip_spin(self) -> None:
        at = self._cpu.instructions
        self._quick_reads = self._quick_reads + 1 if at - self._read_at < SPIN_INSTRUCTIONS else 0
        self._read_at = at
        if self._quick_reads > SPIN_READS:
            self._cpu.wait(1 / COUNTS_PER_MS)
            if self._cpu.now >= self.next_event_ms:
                self._cpu.interrupt_slice()
