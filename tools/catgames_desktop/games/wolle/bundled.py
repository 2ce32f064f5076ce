"""A class's own carpets, on their way onto the boards."""

import re
import unicodedata
from pathlib import Path

from catgames.games.wolle import carpet_drive
from catgames_desktop import inputs
from catgames_desktop.browser.file_names import unlike
from catgames_desktop.errors import UserError
from catgames_desktop.games.wolle import checker

OWN_FOLDER = carpet_drive.FOLDER
_NOT_ON_A_DRIVE = re.compile(r'[<>:"\\|?*\0-\x1f\x7f\ud800-\udfff]')
_MOST_TOLD = 5


def own_files(folder: Path) -> dict[str, bytes]:
    """The folder's carpets, by their path on a drive. Every file in it must be a fair carpet."""
    found = inputs.in_folder(folder)
    if inner := next(filter(Path.is_dir, found), None):
        raise UserError(f"{inner} is a folder: move its carpets up into {folder}, and remove it")
    if not 0 < len(found) <= carpet_drive.MOST:
        most = carpet_drive.MOST
        raise UserError(f"{folder} has {len(found)} files, and a board takes 1 to {most} carpets")
    faults = [it for path in found if (it := checker.faults(str(path)))]
    if faults:
        told = "; ".join(first for first, *_ in faults[:_MOST_TOLD])
        more = f"; and {len(faults) - _MOST_TOLD} more files" if faults[_MOST_TOLD:] else ""
        raise UserError(f"{told}{more}. `catgames check {folder}` lists every fault")
    files: dict[str, bytes] = {}
    for path in found:
        stem = _NOT_ON_A_DRIVE.sub("_", unicodedata.normalize("NFC", path.stem))
        files[unlike(f"{OWN_FOLDER}/{stem}.txt", files)] = path.read_bytes()
    return files
