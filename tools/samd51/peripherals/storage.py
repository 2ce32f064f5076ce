"""The QSPI flash that holds the drive, and the controller of the chip's own flash."""

from collections.abc import Callable
from dataclasses import dataclass

from samd51.bus import Registers
from samd51.cpu import Cpu

QSPI_WINDOW = 0x04000000
SECTOR = 4096
NVM_SIZE = 8192


@dataclass
class Storage:
    """What outlives a reset."""

    drive: bytearray
    jedec_id: bytes
    nvm: bytearray
    drive_erases: int = 0


class Qspi(Registers):
    """The window is plain memory. A command's reply borrows its first bytes for a moment."""

    INTFLAG, INSTRADDR, INSTRCTRL, INSTRFRAME = 0x1C, 0x30, 0x34, 0x38
    READ_ID, READ_STATUS_2, ERASE_SECTOR, PROGRAM_PAGE = 0x9F, 0x35, 0x20, 0x02
    LAST_TRANSFER, IS_MEMORY = 1 << 24, 1 << 12
    ERASE_MS, PAGE_MS = 45.0, 0.6

    def __init__(self, cpu: Cpu, storage: Storage) -> None:
        super().__init__({self.INTFLAG + 1: 0x04}, resets=True)  # an instruction has always ended
        self._cpu = cpu
        self._storage = storage
        self._borrowed: bytearray | None = None

    def give_back(self) -> None:
        if self._borrowed:
            self._storage.drive[:4] = self._borrowed
        self._borrowed = None

    def write(self, offset: int, size: int, value: int) -> None:
        super().write(offset, size, value)
        storage, command = self._storage, self.get(self.INSTRCTRL, 1)
        if offset == self.INSTRFRAME and not value & self.IS_MEMORY:
            replies = {self.READ_ID: storage.jedec_id, self.READ_STATUS_2: b"\x02"}  # quad is on
            self._borrowed = storage.drive[:4]
            storage.drive[:4] = replies.get(command, b"").ljust(4, b"\0")
        elif offset == 0 and value & self.LAST_TRANSFER:
            self.give_back()
            if command == self.ERASE_SECTOR:
                start = self.get(self.INSTRADDR) & -SECTOR
                storage.drive[start : start + SECTOR] = b"\xff" * SECTOR
                storage.drive_erases += 1
                self._cpu.wait(self.ERASE_MS)
            elif command == self.PROGRAM_PAGE:
                self._cpu.wait(self.PAGE_MS)


class Nvmctrl(Registers):
    """Only the last block, `microcontroller.nvm`, can be written. Writes land at once."""

    CTRLB, PARAM, STATUS, RUNLOCK = 0x04, 0x08, 0x12, 0x18
    ERASE_BLOCK, WRITE_PAGE = 0xA501, 0xA503
    ERASE_MS, PAGE_MS, POLL_MS = 50.0, 1.5, 0.25

    def __init__(
        self, cpu: Cpu, storage: Storage, flash_size: int, on_erase: Callable[[], None]
    ) -> None:
        super().__init__()
        self.put(self.PARAM, 4, 6 << 16 | flash_size // 512)  # pages of 512 bytes
        self.put(self.RUNLOCK, 4, 0xFFFFFFFF)  # nothing is locked
        self._cpu = cpu
        self._storage = storage
        self._on_erase = on_erase
        self._busy_until = 0.0

    def read(self, offset: int, size: int) -> int:
        if offset != self.STATUS:
            return self.get(offset, size)
        if self._cpu.now >= self._busy_until:
            return 1
        self._cpu.wait(self.POLL_MS)
        self._cpu.interrupt_slice()
        return 0

    def write(self, offset: int, size: int, value: int) -> None:
        self.put(offset, size, value)
        if (offset, value) == (self.CTRLB, self.ERASE_BLOCK):
            self._storage.nvm[:] = b"\xff" * NVM_SIZE
            self._on_erase()
            self._busy_until = self._cpu.now + self.ERASE_MS
        elif (offset, value) == (self.CTRLB, self.WRITE_PAGE):
            self._busy_until = self._cpu.now + self.PAGE_MS
