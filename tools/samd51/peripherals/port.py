"""The pins. Pin 0 is PA00 and pin 32 is PB00; a mask has one bit a pin."""

from collections.abc import Callable

from samd51.bus import Registers

GROUP = 0x80
DIR, OUT, IN, WRCONFIG, PINCFG = 0x00, 0x10, 0x20, 0x28, 0x40
SET_TO, CLEAR, SET = 0, 4, 8  # and 12 toggles
PULLEN = 4


def pin(name: str) -> int:
    """The mask of a pin such as PB05."""
    return 1 << (32 * "ABCD".index(name[1]) + int(name[2:]))


class Port(Registers):
    def __init__(self) -> None:
        super().__init__()
        self.outputs = 0
        self.levels = 0
        self._pulled = 0
        self._driven = 0
        self._driven_high = 0
        self._listeners: list[tuple[int, Callable[[int], None]]] = []

    def listen(self, mask: int, callback: Callable[[int], None]) -> None:
        """`callback` gets the mask of the pins that changed, whenever one in `mask` does."""
        self._listeners.append((mask, callback))

    def drive(self, mask: int, high: bool | None) -> None:
        """Set a level from outside the chip, or with None let go."""
        self._driven = self._driven & ~mask if high is None else self._driven | mask
        self._driven_high = self._driven_high | mask if high else self._driven_high & ~mask

    def read(self, offset: int, size: int) -> int:
        at = offset % GROUP
        if at < OUT:
            bits = self.outputs
        elif at < IN:
            bits = self.levels
        elif at < IN + 4:
            own = self.outputs | (self._pulled & ~self._driven)
            bits = (self.levels & own) | (self._driven_high & ~own)
        else:
            return self.get(offset, size)
        return (bits >> (offset // GROUP * 32 + at % 4 * 8)) & ((1 << 8 * size) - 1)

    def write(self, offset: int, size: int, value: int) -> None:
        group, at = divmod(offset, GROUP)
        if at < OUT:
            self.outputs = _changed(self.outputs, offset, size, value)
        elif at < IN:
            before = self.levels
            self.levels = _changed(before, offset, size, value)
            changes = before ^ self.levels
            for mask, callback in self._listeners:
                if changes & mask:
                    callback(changes)
        elif at == WRCONFIG:
            if value & 1 << 30:
                first = 16 * (value >> 31)
                for number in range(16):
                    if value >> number & 1:
                        self._configure(group, first + number, value >> 16 & 0x47)
        elif PINCFG <= at < PINCFG + 32:
            self._configure(group, at - PINCFG, value)
        else:
            self.put(offset, size, value)

    def _configure(self, group: int, number: int, config: int) -> None:
        self.put(group * GROUP + PINCFG + number, 1, config)
        mask = 1 << (32 * group + number)
        self._pulled = self._pulled | mask if config & PULLEN else self._pulled & ~mask


def _changed(bits: int, offset: int, size: int, value: int) -> int:
    shift = offset // GROUP * 32 + offset % 4 * 8
    value <<= shift
    action = offset & 0x0C
    if action == SET:
        return bits | value
    if action == CLEAR:
        return bits & ~value
    if action == SET_TO:
        return bits & ~(((1 << 8 * size) - 1) << shift) | value
    return bits ^ value
