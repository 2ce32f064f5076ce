"""A bundle as four files that a board unpacks by itself, for dragging from a Mac.

Finder writes a hidden `._` file of 4 KB beside each file and folder that it copies. For a whole
bundle that is over 1 MB, on a drive of 1 or 2.
"""

import io
import tarfile
from collections.abc import Mapping
from pathlib import Path

from catgames_desktop.bundler import output

FIRST, SECOND = "first.pack", "second.pack"  # as in programs/unpack.py
SETTINGS = "settings.toml"
#: A board unpacks each entry in its memory, so a large file is cut into parts of this size.
PART = 8 * 1024
#: The second pack lies beside all the files at the end, so it has those that shrink the most.
_LARGE = 3000


def _parts(path: str, data: bytes) -> dict[str, bytes]:
    """The first part has the file's name, and the rest are PATH|001 and so on."""
    rest = enumerate(range(PART, len(data), PART), 1)
    return {path: data[:PART]} | {f"{path}|{count:03}": data[at : at + PART] for count, at in rest}


def pack(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files to drag. The settings stay outside the pack, where they can be edited."""
    packs: dict[str, dict[str, bytes]] = {FIRST: {}, SECOND: {}}
    for path in files.keys() - {SETTINGS}:
        late = path == "boot.py" or (path.endswith(".bmp") and len(files[path]) > _LARGE)
        packs[SECOND if late else FIRST] |= _parts(path, files[path])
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
