"""A bundle as six files that a board unpacks by itself, for dragging from a Mac.

Finder writes a hidden `._` file of 4 KB beside each file and folder that it copies. For a whole
bundle that is over 1 MB, on a drive of 1 or 2.
"""

import bisect
import io
import tarfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from catgames_desktop.bundler import output

PACKS = ("first.pack", "second.pack", "third.pack", "fourth.pack")  # as in programs/unpack.py
FIRST, SECOND = PACKS[:2]
SETTINGS = "settings.toml"
#: A board unpacks each entry in its memory, so a large file is cut into parts of this size.
PART = 8 * 1024
#: A pack lies beside its own files and all earlier ones, so the later packs are small, and have
#: the files that shrink the most. From the last pack back, each ends at this share of all bytes.
_ENDS = (0.08, 0.28, 0.6)


def _parts(path: str, data: bytes) -> dict[str, bytes]:
    """The first part has the file's name, and the rest are PATH|001 and so on."""
    rest = enumerate(range(PART, len(data), PART), 1)
    return {path: data[:PART]} | {f"{path}|{count:03}": data[at : at + PART] for count, at in rest}


def _shrunk(data: bytes) -> float:
    """The share of its size that is left of a file in a pack."""
    return len(zlib.compress(data)) / (len(data) or 1)


def pack(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files to drag. The settings stay outside the pack, where they can be edited."""
    packs: dict[str, dict[str, bytes]] = {name: {} for name in PACKS}
    whole, done = sum(map(len, files.values())), 0
    for path in sorted(files.keys() - {SETTINGS}, key=lambda it: (_shrunk(files[it]), it)):
        from_the_last = 0 if path == "boot.py" else bisect.bisect(_ENDS, done / whole)
        packs[PACKS[-1 - from_the_last]] |= _parts(path, files[path])
        done += len(files[path])
    program = (Path(__file__).parent / "programs/unpack.py").read_bytes()
    loose = {SETTINGS: files[SETTINGS]} if SETTINGS in files else {}
    zips = {name: output.zipped(inside) for name, inside in packs.items()}
    return {"boot.py": program} | zips | loose


def archive(files: Mapping[str, bytes]) -> bytes:
    """A tar of `pack`'s files, which a double click opens on a Mac."""
    made = io.BytesIO()
    with tarfile.open(fileobj=made, mode="w") as tar:
        for name, data in pack(files).items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            tar.addfile(entry, io.BytesIO(data))
    return made.getvalue()
