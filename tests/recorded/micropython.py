"""Runs a program under MicroPython, on the firmware as the bundler transforms and compiles it."""

import shutil

import pytest

from catgames_desktop.bundler import compiler

PROGRAM = shutil.which("micropython")
needed = pytest.mark.skipif(
    not (PROGRAM and compiler.available()), reason="micropython is not on PATH, or no mpy-cross"
)


def compiled(files):
    """A compiled drive, with the first byte that MicroPython wants in each `.mpy`."""
    drive = compiler.compile_drive(files)
    return {path: b"M" + it[1:] if path.endswith(".mpy") else it for path, it in drive.items()}
