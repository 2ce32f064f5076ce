"""Memory-mapped registers."""

from samd51.cpu import Cpu

PAGE = 0x400


class Registers:
    """A peripheral that remembers what is written. Subclasses add the behaviour."""

    def __init__(self, fixed: dict[int, int] | None = None, resets: bool = False) -> None:
        """`fixed` maps offsets to read-only bytes. With `resets`, bit 0 is a software reset."""
        self._fixed = fixed or {}
        self._resets = resets
        self._bytes = bytearray()
        self.reset()

    def reset(self) -> None:
        self._bytes = bytearray(0x1000)
        self._restore_fixed()

    def get(self, offset: int, size: int = 4) -> int:
        return int.from_bytes(self._bytes[offset : offset + size], "little")

    def put(self, offset: int, size: int, value: int) -> None:
        self._bytes[offset : offset + size] = (value & ((1 << 8 * size) - 1)).to_bytes(
            size, "little"
        )

    def read(self, offset: int, size: int) -> int:
        return self.get(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        if self._resets and offset == 0 and value & 1:
            self.reset()
        else:
            self.put(offset, size, value)
            self._restore_fixed()

    def _restore_fixed(self) -> None:
        for offset, value in self._fixed.items():
            self._bytes[offset] = value


def attach(cpu: Cpu, base: int, registers: Registers, size: int = PAGE) -> None:
    read, write = registers.read, registers.write
    cpu.core.mmio_map(
        base,
        size,
        lambda _core, offset, width, _data: read(offset, width),
        None,
        lambda _core, offset, width, value, _data: write(offset, width, value),
        None,
    )
