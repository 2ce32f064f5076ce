"""Makes the CIRCUITPY drive from a folder, with dosfstools and mtools."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from catgames_desktop.errors import UserError
from samd51.boards import Board
from samd51.peripherals.storage import SECTOR

_ENVIRONMENT = {
    "LC_ALL": "C.UTF-8",
    "TZ": "UTC",
    "MTOOLS_SKIP_CHECK": "1",
    "SOURCE_DATE_EPOCH": "1609459200",  # fixed file dates, so equal folders give equal images
}


def make_drive(folder: Path, board: Board, banner: str) -> bytearray:
    """CircuitPython keeps the flash's last sector for itself, and invents the partition table."""
    with tempfile.TemporaryDirectory() as scratch:
        image, files = str(Path(scratch, "drive.img")), Path(scratch, "files")
        shutil.copytree(folder, files, ignore=shutil.ignore_patterns(".*", "__pycache__"))
        (files / "boot_out.txt").write_bytes(_boot_output(folder, board, banner))
        kilobytes = str((board.drive_size - SECTOR) // 1024)
        _run("mkfs.fat", "--invariant", "-C", "-f1", "-s2", "-nCIRCUITPY", image, kilobytes)
        for path in sorted(files.rglob("*")):  # one by one, for a repeatable layout
            target = f"::{path.relative_to(files).as_posix()}"
            if path.is_dir():
                _run("mmd", "-i", image, target)
            else:
                _run("mcopy", "-i", image, str(path), target)
        return bytearray(Path(image).read_bytes().ljust(board.drive_size, b"\xff"))


def _boot_output(folder: Path, board: Board, banner: str) -> bytes:
    """The boot_out.txt of a board that has booted before. Rewriting it would slow the boot."""
    lines = [banner, f"Board ID:{board.id}", "UID:" + "0" * 32]
    if (folder / "boot.py").exists():
        lines.append("boot.py output:")
    return "".join(f"{line}\r\n" for line in lines).encode()


def _run(*command: str) -> None:
    path = {"PATH": os.environ.get("PATH", "") + ":/usr/sbin:/sbin"}
    try:
        subprocess.run(
            command,
            check=True,
            capture_output=True,
            text=True,
            env=os.environ | _ENVIRONMENT | path,
        )
    except FileNotFoundError:
        raise UserError(f"cannot run {command[0]}; install dosfstools and mtools") from None
    except subprocess.CalledProcessError as error:
        raise UserError(f"CIRCUITPY: {command[0]}: {error.stderr.strip()}") from None
