"""The DMA controller: SPI transfers, done at once, and samples that a timer paces to the DAC."""

import struct

from samd51.bus import Registers
from samd51.cpu import Cpu
from samd51.peripherals.analog import Timer
from samd51.peripherals.sercom import Sercom
from samd51.speaker import Speaker

BASEADDR, CHANNELS, CHANNEL_SIZE = 0x34, 0x40, 0x10
CHCTRLA, CHINTFLAG = 0x00, 0x0E
ENABLE, COMPLETE, SOURCE_INCREMENTS = 2, 2, 1 << 10
FIRST_SERCOM_TRIGGER, FIRST_TIMER_TRIGGER = 0x04, 0x2C


class Dmac(Registers):
    def __init__(
        self, cpu: Cpu, sercoms: list[Sercom], timers: list[Timer], speaker: Speaker
    ) -> None:
        super().__init__(resets=True)
        self._cpu = cpu
        self._sercoms = sercoms
        self._timers = timers
        self._speaker = speaker

    def write(self, offset: int, size: int, value: int) -> None:
        channel, at = divmod(offset - CHANNELS, CHANNEL_SIZE)
        if offset < CHANNELS:
            super().write(offset, size, value)
        elif at == CHCTRLA:
            self._control(channel, offset, size, value)
        elif at != CHINTFLAG:  # the firmware clears the flags just after a start, when we are done
            self.put(offset, size, value)

    def _control(self, channel: int, offset: int, size: int, value: int) -> None:
        was_on, trigger = self.get(offset, 1) & ENABLE, self.get(offset + 1, 1)
        self.put(offset, size, 0 if value & 1 else value)
        if was_on and not value & ENABLE and trigger >= FIRST_TIMER_TRIGGER:
            self._speaker.stop()
        if was_on or not value & ENABLE:
            return
        trigger = self.get(offset + 1, 1)
        if trigger >= FIRST_TIMER_TRIGGER:
            self.put(offset + CHINTFLAG, 1, 0)
            samples, looped = self._source(channel), self._is_chained(channel)
            timer = self._timers[(trigger - FIRST_TIMER_TRIGGER) // 3]
            timer.on_start = lambda rate: self._speaker.play(samples, rate, looped)
            return
        number, sends = divmod(trigger - FIRST_SERCOM_TRIGGER, 2)
        if sends:
            self._sercoms[number].send(self._source(channel))
        self.put(offset, 1, value & ~ENABLE)
        self.put(offset + CHINTFLAG, 1, COMPLETE)

    def _is_chained(self, channel: int) -> bool:
        """A looped sample's descriptor names itself as the next. Any other ends by itself."""
        return any(self._cpu.core.mem_read(self.get(BASEADDR) + 16 * channel + 12, 4))

    def _source(self, channel: int) -> bytes:
        """The most significant byte of each beat of the channel's first block."""
        read = self._cpu.core.mem_read
        control, beats, source = struct.unpack("<HHI", read(self.get(BASEADDR) + 16 * channel, 8))
        width = 1 << (control >> 8 & 3)
        if not control & SOURCE_INCREMENTS:
            return bytes(read(source, 1) * beats)
        return bytes(read(source - beats * width, beats * width)[width - 1 :: width])
