"""Keeps on the computer whatever an install would destroy, and finds it again."""

import itertools
import re
import time
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from catgames.core.version import VERSION
from catgames_desktop.installer import Refusal, disk, drives
from catgames_desktop.installer.record import is_inside

NOTE = "ABOUT THIS BACKUP.txt"
_NO_UID = "no-UID"
_MOST_BYTES = 32 * 1024 * 1024  # in a zip: more than any board's drive
#: The note says which of these a backup was made for.
INSTALL, UNINSTALL, FLASH = "install", "uninstall", "flash"
_PURPOSES = {
    INSTALL: (
        "These files were on the board, and installing Cat Games replaced or removed them.\n"
        "`catgames uninstall` puts back what the board had. For that, keep this backup's\n"
        "name and its files as they are. If you move it, give --backups the folder it is in."
    ),
    UNINSTALL: (
        "These files were on the board when Cat Games was uninstalled. They are settings, files\n"
        "of Cat Games that someone had changed, or files that stood where the board's own\n"
        "belong. A pupil's work may be among them, so look before you delete this backup."
    ),
    FLASH: (
        "CURRENT.UF2 is the program that the board ran before it got CircuitPython. To have it\n"
        "back, open the board's bootloader, and copy that file onto the drive that appears."
    ),
}


def default_folder() -> Path:
    """Where a teacher will find it."""
    return Path.home() / "Cat Games backups"


def check_folder(folder: Path, drive: Path) -> None:
    """A backup on the board itself would be none."""
    if folder.resolve().is_relative_to(drive.resolve()):
        raise Refusal("the backups would be on this drive: give --backups a folder on the computer")


def name_of(board: drives.Board) -> str:
    """How the names of a board's backups begin."""
    return f"{board.id}-{board.uid or _NO_UID}"


def stamped(board: str) -> str:
    """A name for a backup that is made now."""
    return f"{board}-{time.strftime('%Y-%m-%d-%H%M%S')}"


def with_a_note(board: str, files: Mapping[str, bytes], purpose: str) -> dict[str, bytes]:
    """The files, and a note that says what they are."""
    lines = [
        f"A backup made by Cat Games {VERSION}",
        "",
        f"Board: {board}",
        f"Time: {time.strftime('%Y-%m-%d %H:%M')}",
        f"Made for: {purpose}",
        "",
        *_PURPOSES[purpose].splitlines(),
        "",
        "A settings.toml may hold a Wi-Fi password, so take care where you share one.",
    ]
    return {**files, NOTE: "".join(f"{line}\r\n" for line in lines).encode()}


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


def save(folder: Path, board: str, files: Mapping[str, bytes], purpose: str = INSTALL) -> Path:
    """Write the files and a note into a new subfolder, and read them back."""
    try:
        path = _new_folder(folder, stamped(board))
        for name, data in with_a_note(board, files, purpose).items():
            disk.write_checked(path / name, data)
    except OSError as error:
        raise Refusal(
            f"no backup could be made in {folder} ({error.strerror}): give --backups another folder"
        ) from None
    return path


def _files_of(backup: Path) -> dict[str, bytes]:
    """A subfolder's files, or those of a zip that the web page saved."""
    if backup.is_dir():
        found = [it for it in backup.rglob("*") if it.is_file()]
        return {it.relative_to(backup).as_posix(): it.read_bytes() for it in found}
    try:
        with zipfile.ZipFile(backup) as archive:
            entries = [it for it in archive.infolist() if is_inside(it.filename)]
            if sum(it.file_size for it in entries) <= _MOST_BYTES:
                return {it.filename: archive.read(it) for it in entries}
    except (zipfile.BadZipFile, zlib.error):
        pass
    raise Refusal(f"a damaged backup: {backup} cannot be read, so move it out of that folder")


def of_board(folder: Path, board: drives.Board) -> list[dict[str, bytes]]:
    """The files of each backup of this very board, from the oldest. Each still has its note."""
    pattern = re.compile(
        rf"(?:backup-)?{re.escape(name_of(board))}-(\d{{4}}-\d\d-\d\d-\d{{6}})(?:-(\d+))?.*"
    )
    dated = []
    for path in folder.iterdir() if folder.is_dir() else ():
        named = pattern.fullmatch(path.name)
        if named and (path.is_dir() or path.suffix.lower() == ".zip"):
            dated.append((named[1], int(named[2] or 1), path))
    return [_files_of(path) for *_, path in sorted(dated)]


def is_of_an_uninstall(files: Mapping[str, bytes]) -> bool:
    """Whether a backup was made as Cat Games was taken off."""
    return f"Made for: {UNINSTALL}".encode() in files.get(NOTE, b"")
