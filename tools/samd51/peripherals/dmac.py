"""The DMA controller: SPI transfers, done at once, and samples that a timer paces to the DAC."""

import math
import struct

from samd51.bus import Registers
from samd51.cpu import Cpu
from samd51.peripherals.analog import Timer
from samd51.peripherals.evsys import FIRST_DMA_GENERATOR, Evsys
from samd51.peripherals.sercom import Sercom
from samd51.speaker import Speaker

BASEADDR, WRBADDR, CHANNELS, CHANNEL_SIZE = 0x34, 0x38, 0x40, 0x10
DESCRIPTOR_SIZE = 16
CHCTRLA, CHINTFLAG = 0x00, 0x0E
ENABLE, COMPLETE, SOURCE_INCREMENTS = 2, 2, 1 << 10
FIRST_SERCOM_TRIGGER, FIRST_TIMER_TRIGGER = 0x04, 0x2C


class Dmac(Registers):
    def __init__(
        self, cpu: Cpu, sercoms: list[Sercom], timers: list[Timer], events: Evsys, speaker: Speaker
    ) -> None:
        super().__init__(resets=True)
        self._cpu = cpu
        self._sercoms = sercoms
        self._timers = timers
        self._events = events
        self._speaker = speaker
        #: When the block of samples that is playing ends, if another follows it.
        self.next_event_ms = math.inf
        self._playing = self._next_descriptor = 0  # a channel, and an address
        self._rate = 1.0

    def catch_up(self) -> None:
        """Go on to each block whose time has come, whether or not the firmware has refilled it."""
        while self._cpu.now >= self.next_event_ms:
            self._speaker.extend(self._take_block(self._next_descriptor, self.next_event_ms))
            self._events.signal(FIRST_DMA_GENERATOR + self._playing)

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
            self.next_event_ms = math.inf
        if was_on or not value & ENABLE:
            return
        trigger = self.get(offset + 1, 1)
        if trigger >= FIRST_TIMER_TRIGGER:
            self.put(offset + CHINTFLAG, 1, 0)
            timer = self._timers[(trigger - FIRST_TIMER_TRIGGER) // 3]
            timer.on_start = lambda rate: self._play(channel, rate)
            return
        number, sends = divmod(trigger - FIRST_SERCOM_TRIGGER, 2)
        if sends:
            self._sercoms[number].send(self._source(self._first_descriptor(channel)))
        self.put(offset, 1, value & ~ENABLE)
        self.put(offset + CHINTFLAG, 1, COMPLETE)

    def _play(self, channel: int, rate: float) -> None:
        self._playing, self._rate = channel, rate
        first = self._first_descriptor(channel)
        samples = self._take_block(first, self._cpu.now)
        looped = self._next_descriptor == first
        if looped:
            self.next_event_ms = math.inf
        self._speaker.play(samples, rate, looped)
        self._cpu.interrupt_slice()

    def _take_block(self, descriptor: int, at_ms: float) -> bytes:
        """Begin a descriptor's block. The firmware sees which one by the written-back copy."""
        fields = bytes(self._cpu.core.mem_read(descriptor, DESCRIPTOR_SIZE))
        self._cpu.core.mem_write(self.get(WRBADDR) + DESCRIPTOR_SIZE * self._playing, fields)
        self._next_descriptor = int.from_bytes(fields[-4:], "little")
        samples = self._source(descriptor)
        ends_ms = at_ms + 1000 * len(samples) / self._rate
        self.next_event_ms = ends_ms if self._next_descriptor else math.inf
        return samples

    def _first_descriptor(self, channel: int) -> int:
        return self.get(BASEADDR) + DESCRIPTOR_SIZE * channel

    def _source(self, descriptor: int) -> bytes:
        """The most significant byte of each beat of a descriptor's block."""
        read = self._cpu.core.mem_read
        control, beats, source = struct.unpack("<HHI", read(descriptor, 8))
        width = 1 << (control >> 8 & 3)
        if not control & SOURCE_INCREMENTS:
            return bytes(read(source, 1) * beats)
        return bytes(read(source - beats * width, beats * width)[width - 1 :: width])
