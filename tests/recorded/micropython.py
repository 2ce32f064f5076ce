"""Runs programs under MicroPython, on the firmware as the bundler transforms and compiles it."""

import functools
import shutil
import subprocess
from pathlib import Path

import pytest

from catgames_desktop.bundler import bundle, compiler, output

HERE = Path(__file__).resolve().parent
PROGRAM = shutil.which("micropython")
needed = pytest.mark.skipif(
    not (PROGRAM and compiler.available()), reason="micropython is not on PATH, or no mpy-cross"
)


def _for_micropython(drive):
    """MicroPython wants another first byte in each `.mpy`."""
    return {path: b"M" + it[1:] if path.endswith(".mpy") else it for path, it in drive.items()}


def compiled(files):
    """A drive of sources, as the bundler would compile it."""
    return _for_micropython(compiler.compile_drive(files))


@functools.cache
def _bundle():
    # The programs lie beside code.py, so the few names that they use are kept, as its are.
    programs = {name: (HERE / name).read_bytes() for name in ("parsers.py", "replay.py")}
    drive = bundle.build("pybadge", extra=programs)
    assert b"_scan" not in drive["catgames/core/saves.mpy"], "the firmware is not renamed"
    return _for_micropython({path: it for path, it in drive.items() if not path.endswith(".bmp")})


def run(folder, *words):
    """Run one of the programs in a folder, which gets a PyBadge's bundle."""
    output.write_folder(_bundle(), folder)
    return subprocess.run(
        [PROGRAM, *words], cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
