"""Finds the CircuitPython image that an emulator is to run, and checks that it fits the board."""

import os
import re
import struct
from pathlib import Path

from catgames_desktop.bundler.descriptions import PICO as PICO
from catgames_desktop.errors import UserError
from catgames_desktop.simulator.boards import BOARDS

#: Each board's name in its image's version line.
BANNER_NAMES = {
    "pybadge": "Adafruit Pybadge",
    "pygamer": "Adafruit PyGamer",
    "pyportal": "Adafruit PyPortal",
    "pyportal_titano": "Adafruit PyPortal Titano",
    PICO: "Raspberry Pi Pico",
}
VARIABLES = {"pybadge": "CIRCUITPYTHON_PYBADGE_UF2", PICO: "CIRCUITPYTHON_UF2"}
_UF2_MAGIC = b"UF2\nWQ]\x9e"
_UF2_BLOCK = 512


def blocks(uf2: bytes) -> list[tuple[int, bytes]]:
    """The address and bytes of each block, or nothing if this is not a whole UF2 file."""
    found = []
    for at in range(0, len(uf2), _UF2_BLOCK):
        block = uf2[at : at + _UF2_BLOCK]
        if len(block) < _UF2_BLOCK or not block.startswith(_UF2_MAGIC):
            return []
        address, size, number, count = struct.unpack_from("<4I", block, 12)
        found.append((address, block[32 : 32 + size]))
    return found if found and number == count - 1 else []


def banner(code: bytes) -> str:
    """The version line, such as "Adafruit CircuitPython 9.2.1 on DATE; BOARD with CHIP"."""
    found = re.search(rb"Adafruit CircuitPython \S+ on [ -~]+; [ -~]+ with [ -~]+", code)
    return found[0].decode() if found else ""


def find(board: str, firmware: Path | None = None) -> Path:
    """The image that was named, or else the one in the board's environment variable."""
    if board not in BANNER_NAMES:
        raise UserError(f"unknown board {board!r} (choose from {', '.join(BANNER_NAMES)})")
    wanted = f"a {BOARDS[board].name} UF2 from circuitpython.org"
    variable = VARIABLES.get(board, "")
    if not (named := firmware or os.environ.get(variable)):
        places = f"{variable} or --firmware" if variable else "--firmware"
        raise UserError(f"no image: set {places} to {wanted}")
    image = Path(named)
    if not image.is_file():
        raise UserError(f"{image}: no such file ({wanted} is wanted)")
    if fault := _fault(image.read_bytes(), board):
        raise UserError(f"{image}: {fault} ({wanted} is wanted)")
    return image


def _fault(uf2: bytes, board: str) -> str | None:
    if not (parts := blocks(uf2)):
        return "this UF2 file is cut short" if uf2.startswith(_UF2_MAGIC) else "not a UF2 file"
    if not (line := banner(b"".join(data for _, data in parts))):
        return "this UF2 file does not hold CircuitPython"
    name, chip = line.split("; ", 1)[1].rsplit(" with ", 1)
    # The RP2040 emulator is just the chip, so it takes other boards' images too.
    if name == BANNER_NAMES[board] or (board == PICO and chip.lower() == "rp2040"):
        return None
    for other, known in BANNER_NAMES.items():
        if name == known:
            return f"this image is for --board {other}"
    return f"this image is for the {name}, which is not emulated"
