"""A SAMD51 from one reset to the next."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from catgames_desktop.simulator.lis3dh import Lis3dh
from samd51.boards import Board
from samd51.bus import attach
from samd51.cpu import Cpu
from samd51.firmware import BASE, Firmware
from samd51.peripherals import analog, rtc, sercom, storage, system
from samd51.peripherals.dmac import Dmac
from samd51.peripherals.evsys import Evsys
from samd51.peripherals.port import Port
from samd51.speaker import Speaker

RAM = 0x20000000
FIRST_IRQ = 16  # as an exception number
MASKED_SLICE_MS = 0.005
RACE_SLICE_MS = 0.0001


@dataclass
class Connections:
    """The chip's ways out, other than its pins."""

    console: Callable[[bytes], None]
    spi: Callable[[int, bytes], None]
    analog: Callable[[str], float]
    nvm_erased: Callable[[], None]
    speaker: Speaker
    entropy: random.Random
    tilt: Lis3dh | None


class Chip:
    def __init__(
        self,
        firmware: Firmware,
        board: Board,
        memories: storage.Storage,
        ram: bytearray,
        out: Connections,
        reset_cause: int,
    ) -> None:
        self._firmware = firmware
        self.ram = ram
        nvm_start = board.flash_size - storage.NVM_SIZE
        self.cpu = cpu = Cpu(nvm_start)
        cpu.core.mem_write(BASE, firmware.code)
        cpu.map_ram(nvm_start, memories.nvm)
        cpu.map_ram(storage.QSPI_WINDOW, memories.drive)
        cpu.map_ram(RAM, ram)
        cpu.core.mem_map(0x00800000, 0x8000)  # calibration and serial number, all zero
        cpu.core.mem_map(0x47000000, 0x2000)  # backup RAM

        self.port = Port()
        self.rtc = rtc.Rtc(cpu)
        self.control = system.SystemControl(cpu)
        self.qspi = storage.Qspi(cpu, memories)
        timers = [analog.Timer() for _ in analog.TIMER_BASES]
        sercoms = [sercom.Sercom(cpu, partial(out.spi, n), out.tilt) for n in range(6)]
        adcs = [analog.Adc(n, out.analog) for n in range(2)]
        self._events = Evsys()
        self._dmac = Dmac(cpu, sercoms, timers, self._events, out.speaker)
        peripherals = {
            **system.passive(reset_cause),
            **dict(zip(sercom.BASES, sercoms, strict=True)),
            **dict(zip(analog.TIMER_BASES, timers, strict=True)),
            **dict(zip(analog.ADC_BASES, adcs, strict=True)),
            0x40002400: self.rtc,
            0x41004000: storage.Nvmctrl(cpu, memories, board.flash_size, out.nvm_erased),
            0x41008000: self.port,
            0x4100A000: self._dmac,
            0x42002800: system.Trng(out.entropy),
            0x42003400: self.qspi,
            0x43002400: analog.dac(),
        }
        for base, registers in peripherals.items():
            attach(cpu, base, registers)
        attach(cpu, 0x4100E000, self._events, 0x1000)
        attach(cpu, 0xE000E000, self.control, 0x1000)

        def print_out(address: int, size: int) -> None:
            out.console(bytes(cpu.core.mem_read(address, size)))

        cpu.watch(firmware.console_write, print_out)
        cpu.start(firmware.vector(0), firmware.vector(1))

    def advance(self, until_ms: float) -> None:
        """Go on to the next event, or to `until_ms` if that is sooner."""
        cpu = self.cpu
        self._dmac.catch_up()
        pending = sorted(self._events.pending) + [rtc.IRQ] * self.rtc.pending
        for irq in pending:
            if self.control.enabled >> irq & 1:
                cpu.asleep = False
                if cpu.masked or self.rtc.just_read:
                    cpu.run(MASKED_SLICE_MS if cpu.masked else RACE_SLICE_MS)
                    return
                self._events.pending.discard(irq)
                cpu.handle(FIRST_IRQ + irq, self._firmware.vector(FIRST_IRQ + irq))
        due_ms = min(until_ms, self.rtc.next_event_ms, self._dmac.next_event_ms + 1e-6)
        ms = max(0.0, due_ms - cpu.now)
        if cpu.asleep:
            cpu.wait(ms)
        else:
            cpu.run(ms)

    def free_heap(self) -> int | None:
        """gc.mem_free() after a collection, which is then undone."""
        if not self._firmware.heap_routines:
            return None
        before = bytes(self.ram)
        result = self.cpu.call_unseen(self._firmware.heap_routines)
        self.ram[:] = before
        return result >> 1 if result and result & 1 else None  # a small integer is odd
