"""Small UF2 files that hold nothing but a version line."""

import struct


def uf2(board, address=0x4000):
    text = f"Adafruit CircuitPython 9.2.1 on 2024-11-20; {board}" if board else "Arduino"
    return b"".join(
        struct.pack("<8s6I", b"UF2\nWQ]\x9e", 0, address + 256 * number, 256, number, 2, 0)
        + data.ljust(480, b"\0")
        for number, data in enumerate((text.encode(), b""))
    )
