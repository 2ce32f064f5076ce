"""A UF2 image, and the few routines in it that the emulator watches or calls."""

import re
import struct

from catgames_desktop.errors import UserError
from catgames_desktop.lab import images

BASE = 0x4000  # after the bootloader
NAME_SHIFT = 4  # from an interned name's number to its entry in a module's table
# The end of mp_hal_stdout_tx_strn: `if (len) serial_write_substring(str, len)`, and return.
CONSOLE_CALL = re.compile(
    rb"\x1c\xb1\x21\x46[\x28\x30]\x46(....)(?:\x20\x46)?\xbd\x46\xbd\xe8", re.S
)


class Firmware:
    def __init__(self, uf2: bytes) -> None:
        self.code = _unpack(uf2)
        self.banner = images.banner(self.code)
        self.console_write = self._find_console()
        self.heap_routines = self._find_heap_routines()

    def word(self, address: int) -> int:
        return int.from_bytes(self.code[address - BASE : address - BASE + 4], "little")

    def vector(self, number: int) -> int:
        return self.word(BASE + 4 * number)

    def _find_console(self) -> int:
        found = CONSOLE_CALL.search(self.code)
        if not found:
            raise UserError("the console routine was not found in this image")
        high, low = struct.unpack("<HH", found[1])
        sign = high >> 10 & 1
        upper = (~(low >> 13 ^ sign) & 1) << 23 | (~(low >> 11 ^ sign) & 1) << 22
        jump = upper + ((high & 0x3FF) << 12) + ((low & 0x7FF) << 1) - (sign << 24)
        return int(BASE + found.end(1) + jump)

    def _find_heap_routines(self) -> list[int]:
        """gc.collect and gc.mem_free, from gc's table of name and function pairs."""
        words = [word for (word,) in struct.iter_unpack("<I", self.code)]

        def slot(name: bytes) -> int:
            return words.index(BASE + self.code.index(name + b"\0"))

        try:
            before, after = (
                (slot(name) - slot(b"mem_free")) << NAME_SHIFT
                for name in (b"isenabled", b"mem_alloc")
            )
        except ValueError:
            return []
        for at in range(8, len(words) - 2):
            if words[at - 2] - words[at] == before and words[at + 2] - words[at] == after:
                return [self.word(words[entry + 1] + 4) for entry in (at - 8, at)]
        return []


def _unpack(uf2: bytes) -> bytes:
    code = bytearray()
    for address, data in images.blocks(uf2):
        if address != BASE + len(code):
            raise UserError("the firmware is not for a SAMD51")
        code += data
    return bytes(code)
