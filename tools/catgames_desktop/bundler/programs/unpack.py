"""Unpacks Cat Games at the next power-on, and then gives way to Cat Games' own boot.py.

A Mac adds 4 KB to every file that it copies, and a small drive has no room for that. So the
files come as four zips, and each is deleted to make room for the files of the next. If the
power fails midway, the next start goes on.
"""

import os
import struct
from binascii import crc32
from zlib import decompress

import microcontroller
import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

PACKS = ("first.pack", "second.pack", "third.pack", "fourth.pack")
DONE = ".done"  # after a pack's name: an empty file, which says why that pack has gone
NEW_BOOT = "boot.new"
HEAD = "<4s10xIIIHH"  # a mark, the checksum, two sizes, and the lengths of the name and the extras
HEAD_SIZE = 30
INDEX = (b"PK\x01\x02", b"PK\x05\x06")  # what follows the last file, and what an empty zip has


def entries(name: str) -> "Iterator[tuple[str, bytes]]":
    """Each file's path and contents. Raises ValueError if the pack is cut off or spoilt."""
    with open(name, "rb") as pack:
        while True:
            head = pack.read(HEAD_SIZE)
            if head[:4] in INDEX:
                return
            if len(head) < HEAD_SIZE or head[:4] != b"PK\x03\x04":
                raise ValueError
            _, checksum, size, _, name_size, extra_size = struct.unpack(HEAD, head)
            path = pack.read(name_size).decode()
            pack.read(extra_size)
            packed = pack.read(size)
            if len(packed) < size:
                raise ValueError
            data = decompress(packed, -15)
            if crc32(data) != checksum:
                raise ValueError
            yield path, data


def write(path: str, data: bytes) -> None:
    """Write a file, and make its folders. PATH|NUMBER is a further part of a large one."""
    path, further, _ = path.partition("|")
    parts = path.split("/")
    for depth in range(1, len(parts)):
        try:
            os.mkdir("/".join(parts[:depth]))
        except OSError:  # it is there already
            pass
    with open(path, "ab" if further else "wb") as file:
        file.write(data)


def waiting() -> "list[str]":
    """The packs that are still to be unpacked."""
    present = os.listdir(".")
    return [name for name in PACKS if name in present or name + DONE not in present]


def unpack() -> None:
    """Nothing is written unless the packs are whole and sound, and boot.py is replaced last."""
    for name in waiting():
        try:
            for _ in entries(name):
                pass
        except Exception as error:
            print("%s is missing or cut off: copy it again. (%r)" % (name, error))
            return
    storage.remount("/", readonly=False)
    try:
        for name in waiting():
            for path, data in entries(name):
                write(NEW_BOOT if path == "boot.py" else path, data)
            if name != PACKS[-1]:
                write(name + DONE, b"")
                os.remove(name)
        os.rename(NEW_BOOT, "boot.py")
        os.remove(PACKS[-1])
        for name in PACKS[:-1]:
            os.remove(name + DONE)
    except Exception as error:
        storage.remount("/", readonly=True)  # or a computer could not put it right
        print("Cat Games could not be unpacked. Is the drive full? (%r)" % error)
        return
    microcontroller.reset()


unpack()
