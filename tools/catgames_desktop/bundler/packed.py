"""A bundle as five files that a board unpacks by itself, for dragging from a Mac.

Finder writes a hidden `._` file of 4 KB beside each file and folder that it copies. For a whole
bundle that is over 1 MB, on a drive of 1 or 2.
"""

import io
import tarfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from catgames_desktop.bundler import output

PACKS = FIRST, SECOND, THIRD = "first.pack", "second.pack", "third.pack"  # as in programs/unpack.py
SETTINGS = "settings.toml"
#: A board unpacks each entry in its memory, so a large file is cut into parts of this size.
PART = 8 * 1024
#: A pack lies beside its own files and all earlier ones, so the later packs are small, and have
#: the files that shrink the most. They hold these shares of all bytes, out of a hundred.
_SECOND, _THIRD = 35, 17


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
        share = 100 * done // whole
        name = THIRD if share < _THIRD else SECOND if share < _THIRD + _SECOND else FIRST
        packs[THIRD if path == "boot.py" else name] |= _parts(path, files[path])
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
