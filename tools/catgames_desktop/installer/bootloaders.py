"""Chooses and checks the CircuitPython image for a UF2 bootloader. Sources: docs/installer.md."""

import re
import struct
from pathlib import Path
from typing import NamedTuple

from catgames_desktop.bundler import descriptions
from catgames_desktop.installer import Refusal, drives

SAMD51, RP2040, RP2350 = 0x55114460, 0xE48BFF56, 0xE48BFF59
#: Where each family's programs start.
STARTS = {SAMD51: 0x4000, RP2040: 0x10000000, RP2350: 0x10000000}
MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
HAS_FAMILY = 0x2000
BLOCK = struct.Struct("<8I476sI")
#: Older SAMD51 bootloaders can erase part of the flash at power-on.
SAFE = (3, 9, 0)


class Kind(NamedTuple):
    """The boards that share a bootloader, and the name in its updater's file."""

    family: int
    boards: tuple[str, ...]
    updater: str = ""


def _with(chip: str) -> tuple[str, ...]:
    return tuple(it.id for it in descriptions.every() if it.chip == chip)


#: By a pattern for the Board-ID.
KINDS = {
    r"samd51\w+-pybadgelc-.*": Kind(SAMD51, ("pybadge",), "arcade_pybadge_lc"),
    r"samd51\w+-pybadge-.*": Kind(SAMD51, ("pybadge",), "arcade_pybadge"),
    r"samd51\w+-pygamer-.*": Kind(SAMD51, ("pygamer",), "arcade_pygamer"),
    r"samd51\w+-pyportal-.*": Kind(SAMD51, ("pyportal", "pyportal_titano"), "pyportal_m4"),
    r"rpi-rp2": Kind(RP2040, _with("rp2040")),
    r"rp2350.*": Kind(RP2350, _with("rp2350")),
}


class Image(NamedTuple):
    """A UF2 file of CircuitPython. `fault` says why it must not be copied."""

    path: Path
    board: str
    version: str
    data: bytes
    fault: str


def kind_of(loader: drives.Bootloader) -> Kind:
    """Refuses the bootloader of any other board."""
    for pattern, kind in KINDS.items():
        if re.fullmatch(pattern, loader.id.lower()):
            return kind
    raise Refusal(
        f"unsupported board: the bootloader's Board-ID is {loader.id or 'missing'}. If this is a "
        "PyBadge or PyGamer, update its bootloader from circuitpython.org first"
    )


def warnings(loader: drives.Bootloader, kind: Kind) -> list[str]:
    """The known faults of this bootloader that can still strike once its drive is there."""
    if kind.family != SAMD51 or drives.numbers(loader.version) >= SAFE:
        return []
    return [
        f"bootloader {loader.version} is older than 3.9.0, and can erase part of the flash at "
        f"power-on: copy update-bootloader-{kind.updater}-VERSION.uf2 from circuitpython.org onto "
        "its bootloader drive, then install again"
    ]


class _Block(NamedTuple):
    """The 512 bytes that a UF2 file is made of, in the order of BLOCK."""

    first_magic: int
    second_magic: int
    flags: int
    address: int
    size: int
    number: int
    total: int
    family: int
    data: bytes
    last_magic: int


def _blocks(data: bytes) -> list[_Block]:
    whole = data[: len(data) - len(data) % BLOCK.size]
    return [_Block(*fields) for fields in BLOCK.iter_unpack(whole)]


def _program(data: bytes) -> tuple[str, str] | None:
    """The board and version that a CircuitPython image would write into boot_out.txt."""
    flash = b"".join(data[at + 32 : at + 288] for at in range(0, len(data), BLOCK.size))
    found = re.search(
        rb"CircuitPython (\d[\w.+-]*) on [\d-]+; (?:Adafruit )?([ -~]+?) with ", flash
    )
    if not found:
        return None
    name = found[2].decode().lower().replace(" ", "_")
    ids = {it.replace("_", ""): it for it in descriptions.board_ids()}  # a Pico 2's id has no gap
    return ids.get(name.replace("_", ""), name), found[1].decode()


def _fault(data: bytes, family: int) -> str:
    blocks = _blocks(data)
    if not blocks or any(
        (it.first_magic, it.second_magic, it.last_magic) != MAGIC for it in blocks
    ):
        return "is not a UF2 file"
    in_order = [(256, at, len(blocks)) for at in range(len(blocks))]
    if [(it.size, it.number, it.total) for it in blocks] != in_order:
        return "is cut off or damaged"
    # The SAMD bootloader takes blocks that name no family. The RP2040's does not.
    families = {it.family if it.flags & HAS_FAMILY else SAMD51 for it in blocks}
    if families != {family} or min(it.address for it in blocks) != STARTS[family]:
        return "is for another chip"
    return ""


def _image(path: Path, kind: Kind) -> Image | None:
    """None for a file that has nothing to do with these boards."""
    data = path.read_bytes()
    name = re.match(r"adafruit-circuitpython-(\w+)-\w+-(\d+\.\d+\.\d+)", path.name)
    named = (name[1], name[2]) if name else ("", "")
    board, version = _program(data) or named
    if board not in kind.boards:
        wrong = named[0] in kind.boards
        return Image(path, named[0], version, b"", f"is really for {board}") if wrong else None
    unfit = "" if drives.supported(version) else f"is not CircuitPython {drives.VERSIONS}"
    return Image(path, board, version, data, _fault(data, kind.family) or unfit)


def choose(folder: Path | None, kind: Kind, current: bytes) -> Image:
    """The newest good image, of a version that has been tried if there is one.

    `current` is the board's present program, which may name the board.
    """
    running = _program(current)
    if running and running[0] in kind.boards:
        kind = kind._replace(boards=(running[0],))
    files = sorted(folder.iterdir()) if folder else []
    files = [path for path in files if path.suffix.lower() == ".uf2" and path.is_file()]
    images = [image for path in files if (image := _image(path, kind))]
    good = [image for image in images if not image.fault]
    if len(rivals := sorted({image.board for image in good})) > 1:
        raise Refusal(
            f"its bootloader cannot tell {' from '.join(rivals)}, and {folder} has images for "
            "each: install one kind at a time, from a folder with only that image"
        )
    if good:
        tried = [it for it in good if drives.numbers(it.version) < drives.TOO_NEW] or good
        return max(tried, key=lambda it: (drives.numbers(it.version), "-" not in it.version))
    wanted = " or ".join(
        f"adafruit-circuitpython-{board}-en_US-10.x.x.uf2 from circuitpython.org/board/{board}/"
        for board in kind.boards
    )
    faults = "".join(f"{image.path.name} {image.fault}; " for image in images)
    place = f"put it in {folder}" if folder else "name its folder with --firmware DIR"
    raise Refusal(f"no CircuitPython yet: {faults}get {wanted} and {place}")
