"""Keeps on the computer whatever an install would destroy."""

import itertools
import time
from collections.abc import Mapping
from pathlib import Path

from catgames_desktop.installer import Refusal, disk


def default_folder() -> Path:
    """Where a teacher will find it."""
    return Path.home() / "Cat Games backups"


def check_folder(folder: Path, drive: Path) -> None:
    """A backup on the board itself would be none."""
    if folder.resolve().is_relative_to(drive.resolve()):
        raise Refusal("the backups would be on this drive: give --backups a folder on the computer")


def _new_folder(folder: Path, name: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    count = itertools.count(2)
    path = folder / name
    while True:
        try:
            path.mkdir()
        except FileExistsError:
            path = folder / f"{name}-{next(count)}"
        else:
            return path


def save(folder: Path, board: str, files: Mapping[str, bytes]) -> Path:
    """Write the files into a new subfolder, and read them back."""
    try:
        path = _new_folder(folder, f"{board}-{time.strftime('%Y-%m-%d-%H%M%S')}")
        for name, data in files.items():
            disk.write_checked(path / name, data)
    except OSError as error:
        raise Refusal(
            f"no backup could be made in {folder} ({error.strerror}): give --backups another folder"
        ) from None
    return path
