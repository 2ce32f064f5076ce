"""Runs a board's bundle on real CircuitPython, through tools/emulator or tools/samd51."""

import argparse
import importlib.util
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from catgames_desktop import paths
from catgames_desktop.bundler import bundle, contents, needs, output
from catgames_desktop.errors import UserError
from catgames_desktop.lab import images
from catgames_desktop.lab.images import PICO
from catgames_desktop.simulator import boards
from catgames_desktop.simulator.player import load_nvm

#: The screens that a Pico can have.
SIZES = needs.PANEL_SIZES
BUILT_IN_SIZES = {
    board.id: "{}x{}".format(*board.size)
    for board in boards.BOARDS.values()
    if board.size and board.id in images.BANNER_NAMES
}
BOARDS = (*BUILT_IN_SIZES, PICO)


class Result(NamedTuple):
    """What a run left. `report["failure"]` is None if all went well."""

    report: dict[str, Any]
    serial: str
    out: Path
    #: The `stats` lines, and the emulator's warnings.
    stdout: str
    stderr: str


def add_board_arguments(parser: argparse.ArgumentParser, default: str | None = PICO) -> None:
    """Declare --board and --firmware, for `run`'s arguments of the same names."""
    add = parser.add_argument
    add("--board", choices=BOARDS, default=default, help=f"the board (default: {default or 'all'})")
    variables = " or ".join(f"${name}" for name in images.VARIABLES.values())
    add("--firmware", type=Path, metavar="UF2", help=f"the board's image (default: {variables})")


def why_not(firmware: Path | None = None, board: str = PICO) -> str | None:
    """What keeps a board's emulator from running, if anything."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    if paths.CHECKOUT is None:
        return "the emulator is not installed: run `tools/dev.py emulate` in a checkout"
    try:
        images.find(board, firmware)
    except UserError as error:
        return str(error)
    if board == PICO and not shutil.which("node"):
        return "the emulator needs Node.js 20 or later"
    if board == PICO and not (cache / "catgames-emulator" / "bootrom.bin").exists():
        return "the emulator is not set up: run tools/emulator/setup"
    if board != PICO and not importlib.util.find_spec("unicorn"):
        return "the SAMD51 emulator needs Unicorn: run it by tools/dev.py, which installs that"
    path = os.environ.get("PATH", "") + ":/usr/sbin:/sbin"
    for program, package in (("mkfs.fat", "dosfstools"), ("mcopy", "mtools")):
        if not shutil.which(program, path=path):
            return f"the emulator needs {program}: install {package}"
    return None


def available(board: str = PICO) -> bool:
    """Whether `run` can work here."""
    return why_not(board=board) is None


def _with_screen(settings: bytes, size: str | None) -> tuple[bytes, str]:
    """Make the firmware and the emulated panel agree on a size."""
    parsed = contents.parse_settings(settings)
    if "screen" in parsed.lines:
        if size not in (None, parsed.screen):
            raise UserError(f"--size is {size}, but the settings' screen is {parsed.screen}")
        return settings, parsed.screen
    if size in (None, parsed.screen):
        return settings, parsed.screen
    return settings + f'\nCATGAMES_SCREEN = "{size}"\n'.encode(), str(size)


def build(
    board: str,
    settings: str | bytes = "",
    size: str | None = None,
    files: Mapping[str, bytes] | None = None,
) -> tuple[dict[str, bytes], str]:
    """The drive that `run` plays on, and the size of its screen."""
    text = settings.encode() if isinstance(settings, str) else settings
    if board == PICO:
        text, size = _with_screen(text, size)
    return bundle.build(board, text, extra=files), size or BUILT_IN_SIZES[board]


def run(
    script: str,
    settings: str | bytes = "",
    size: str | None = None,
    nvm: Path | None = None,
    out: Path | None = None,
    *,
    firmware: Path | None = None,
    scale: int = 1,
    files: Mapping[str, bytes] | None = None,
    board: str = PICO,
) -> Result:
    """Bundle for the board and play a script. `files` adds to the drive, or replaces code.py."""
    if reason := why_not(firmware, board):
        raise UserError(reason)
    built, size = build(board, settings, size, files)
    out = out or Path(tempfile.mkdtemp(prefix="catgames-emulator-"))
    return run_drive(built, script, size, out, nvm=nvm, firmware=firmware, scale=scale, board=board)


def _program(board: str, size: str) -> list[str | Path]:
    """How a board's emulator is started. The rest of the command line is the same for both."""
    if board == PICO:
        return ["node", paths.DRIVE / "tools/emulator/run", "--size", size]
    if size != BUILT_IN_SIZES[board]:
        raise UserError(f"--size is {size}, but a {board}'s screen is {BUILT_IN_SIZES[board]}")
    # -P keeps the current folder off the path: a board's code.py would hide Python's own.
    return [sys.executable, "-P", "-m", "samd51", "--board", board]


def run_drive(
    files: Mapping[str, bytes],
    script: str,
    size: str,
    out: Path,
    *,
    nvm: Path | None = None,
    firmware: Path | None = None,
    scale: int = 1,
    board: str = PICO,
) -> Result:
    """Play a script on a drive that holds just these files."""
    image = images.find(board, firmware)
    command = [*_program(board, size), "--firmware", image, "--scale", str(scale), "--out", out]
    out.mkdir(parents=True, exist_ok=True)
    if nvm:
        load_nvm(nvm, boards.BOARDS[board])  # to refuse a wrong file now, and not after the run
        command += ["--nvm", nvm]
    with tempfile.TemporaryDirectory() as drive:
        output.write_folder(dict(files), Path(drive))
        done = subprocess.run(
            [*command, drive, "-"], input=script, capture_output=True, encoding="utf-8"
        )
    # Python's own status for a fault in the emulator is 1 too, but that leaves no report.
    board_failed = done.returncode == 1 and re.search("^run: script line ", done.stderr, re.M)
    if done.returncode and not board_failed:
        said = done.stderr.strip().removeprefix("run: ")
        raise UserError(said or f"the emulator was stopped (status {done.returncode})")
    report = json.loads((out / "report.json").read_bytes())
    serial = (out / "serial.txt").read_text(encoding="utf-8")
    return Result(report, serial, out, done.stdout, done.stderr)
