"""Works out, from a drive's record and its backups, what a board had before Cat Games."""

import dataclasses
import re
from collections.abc import Sequence
from typing import NamedTuple

from catgames_desktop.bundler import listing
from catgames_desktop.bundler.output import digest
from catgames_desktop.installer import backups, settings
from catgames_desktop.installer.contents import SETTINGS, Contents
from catgames_desktop.installer.record import Record, sizes_in

Files = dict[str, bytes]

#: What a computer adds to a folder that someone has looked into.
_CLUTTER = re.compile(r"(.*/)?(\._.*|\.ds_store|thumbs\.db|desktop\.ini)", re.IGNORECASE)


class Originals(NamedTuple):
    """The board's own files by path, and the paths of those that no backup has."""

    files: Files
    missing: list[str]


def is_clutter(name: str) -> bool:
    """Whether a file is the computer's, and nobody's work."""
    return bool(_CLUTTER.fullmatch(name))


def _owners(backup: Files, record: Record) -> Files:
    """A backup without what is Cat Games', such as an older copy that was put there by hand."""
    lowered = {name.lower(): data for name, data in backup.items()}
    if older := sizes_in(lowered.get(listing.PATH.lower())):
        record = dataclasses.replace(record, listed=older)
    found = {
        name: data
        for name, data in backup.items()
        if not (name == backups.NOTE or is_clutter(name) or record.is_cat_games(name, data))
    }
    # Settings with our keys are of an earlier install, unless the owner's program is beside them.
    if len(found) == 1 and settings.has_ours(lowered.get(SETTINGS, b"")):
        return {}
    return found


def _inferred(record: Record, saved: Sequence[Files]) -> Files:
    """With no record of the first install: each path as its oldest backup has it."""
    ends = [at for at, backup in enumerate(saved) if backups.is_of_an_uninstall(backup)]
    found: dict[str, tuple[str, bytes]] = {}
    for at, backup in enumerate(saved[ends[-1] + 1 if ends else 0 :]):
        for name, data in _owners(backup, record).items():
            if not (at and name.lower() == SETTINGS and settings.has_ours(data)):
                found.setdefault(name.lower(), (name, data))
    return dict(found.values())


def find(drive: Contents, record: Record, saved: Sequence[Files], has_a_uid: bool) -> Originals:
    """`saved` are the backups with this board's name. With no UID, other boards have that too."""
    files = {} if record.complete or not has_a_uid else _inferred(record, saved)
    known, missing = {name.lower() for name in files}, []
    for name, wanted in record.had.items():
        if name.lower() in known:
            continue
        copies = [b"", drive.read(name), *(backup.get(name) for backup in saved)]
        same = [data for data in copies if data is not None and digest(data) == wanted]
        if same:
            files[name] = same[0]
        elif name.lower() != SETTINGS:  # which may have been edited, and never backed up
            missing.append(name)
    return Originals(files, missing)
