"""A bundle as three files that a Pico unpacks by itself, for dragging from a Mac.

Finder writes a hidden `._` file of 4 KB beside each file and folder that it copies. For a whole
bundle that is over 700 KB, on a drive of 1 MB.
"""

import io
import tarfile
from collections.abc import Mapping
from pathlib import Path

from catgames_desktop.bundler import output

PACK = "catgames.pack"  # as in programs/unpack.py
SETTINGS = "settings.toml"


def pack(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files to drag. The settings stay outside the pack, where they can be edited."""
    inside = {path: data for path, data in files.items() if path != SETTINGS}
    program = (Path(__file__).parent / "programs/unpack.py").read_bytes()
    loose = {SETTINGS: files[SETTINGS]} if SETTINGS in files else {}
    return {"boot.py": program, PACK: output.zipped(inside)} | loose


def archive(files: Mapping[str, bytes]) -> bytes:
    """A tar of `pack`'s files, which a double click opens on a Mac."""
    made = io.BytesIO()
    with tarfile.open(fileobj=made, mode="w") as tar:
        for name, data in pack(files).items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            tar.addfile(entry, io.BytesIO(data))
    return made.getvalue()
