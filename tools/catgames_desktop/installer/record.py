"""What a drive remembers of its installs: which files are ours, and what it had before them.

All of it is in the bundle's manifest. docs/installer.md has the format.
"""

import contextlib
import dataclasses
import json
import re
from collections.abc import Mapping
from typing import Any

from catgames_desktop.bundler import listing, readme
from catgames_desktop.bundler.output import MANIFEST, digest
from catgames_desktop.installer.contents import MARKER, Contents

#: The manifest's one key that is not a file.
_BEFORE = "(before)"
#: Files of ours that the board's own list leaves out, or that an install writes before it.
_UNLISTED = re.compile(
    r"assets/(sounds/\d+\.wav|puzzles/\d\d\.txt|languages/\w+\.words)"
    r"|catgames/(files\.txt|license\.txt|names\.gz|installing(\.tmp)?|rescue/\w+\.m?py)"
    rf"|code\.py|{re.escape(readme.PATH.lower())}"
)
_NO_SIZE = ("-", "?")


def is_inside(path: str) -> bool:
    """Whether a path stays on the drive. Anyone can edit what a drive or a backup says."""
    return not re.search(r"[\\:\0]", path) and not {"", ".", ".."} & set(path.split("/"))


def sizes_in(listed: bytes | None) -> dict[str, str]:
    """Each file of the board's own list, with its size as it is written there."""
    sizes = {}
    for line in (listed or b"").decode("utf-8", "replace").splitlines():
        if line.startswith("/"):
            folder, *words = line.split()
            for name, _, size in (word.rpartition(":") for word in words[1:]):
                sizes[f"{folder}/{name}".lstrip("/").lower()] = size
    return sizes


@dataclasses.dataclass
class Record:
    """Names in `installed` and `listed` are in small letters."""

    #: The digest of each file that the last install or `catgames bundle` wrote.
    installed: dict[str, str]
    #: From the board's own list, which a bundle that was copied by hand has too.
    listed: dict[str, str]
    #: Whether the drive has Cat Games, or a part of it.
    present: bool
    #: The digest of each file of the owner's that an install took away, or took over.
    had: dict[str, str] = dataclasses.field(default_factory=dict)
    #: The owner's folders that an install used or took away.
    folders: set[str] = dataclasses.field(default_factory=set)
    #: False if Cat Games came in a way that kept no record: by hand, or by the first release.
    complete: bool = True
    #: Whether this is the record of an install that did not finish.
    interrupted: bool = False

    def claims(self, name: str) -> bool:
        """Whether Cat Games put a file of this name there. It may have been changed since."""
        name = name.lower()
        unlisted = bool(self.listed or self.interrupted) and _UNLISTED.fullmatch(name)
        return name in self.installed or name in self.listed or bool(unlisted)

    def is_unchanged(self, name: str, data: bytes) -> bool:
        """Whether a file is just as we wrote it."""
        return self.installed.get(name.lower()) == digest(data)

    def is_the_owners(self, name: str, data: bytes) -> bool:
        """Whether a file is just as the board had it."""
        return digest(data) in [it for had, it in self.had.items() if had.lower() == name.lower()]

    def is_spare(self, name: str, data: bytes) -> bool:
        """Whether a file may go without a backup: it is as we wrote it, and was not the owner's."""
        return self.is_unchanged(name, data) and not self.is_the_owners(name, data)

    def is_cat_games(self, name: str, data: bytes) -> bool:
        """Whether a file is ours, even if edited. Something else under our name is not."""
        name = name.lower()
        if not self.claims(name):
            return False
        is_a_program = "/" not in name and b"catgames" in data
        return (
            name.startswith(("catgames/", "assets/", readme.PATH.lower()))
            or is_a_program
            or self.is_unchanged(name, data)
            or (name not in self.installed and self.listed.get(name) in _NO_SIZE)
            or self.listed.get(name) == str(len(data))
        )

    def _before(self) -> dict[str, Any]:
        had = dict(sorted(self.had.items()))
        return {_BEFORE: {"had": had, "folders": sorted(self.folders), "complete": self.complete}}

    def manifest(self, digests: Mapping[str, str]) -> bytes:
        """The manifest of a drive with these files. The marker has the same form."""
        whole = dict(sorted(digests.items())) | self._before()
        return json.dumps(whole, separators=(",", ":")).encode()


def _loaded(data: bytes | None) -> dict[Any, Any]:
    with contextlib.suppress(ValueError, TypeError):
        return dict(json.loads(data or b"{}"))
    return {}


def read(drive: Contents) -> Record:
    """The drive's record. One that is damaged counts as none."""
    manifest, marker = _loaded(drive.read(MANIFEST)), drive.read(MARKER)
    both = manifest | _loaded(marker)
    before = both.pop(_BEFORE, None)
    installed = {str(name).lower(): str(it) for name, it in both.items()}
    listed = sizes_in(drive.read(listing.PATH))
    present = bool(manifest or listed) or marker is not None
    record = Record(installed, listed, present, interrupted=marker is not None)
    try:
        had, folders = dict(before["had"]), list(before["folders"])
        record.had = {name: str(it) for name, it in had.items() if is_inside(name)}
        record.folders = {name for name in folders if is_inside(name)}
        record.complete = bool(before["complete"])
    except (KeyError, TypeError, ValueError):
        if present:  # CircuitPython makes this folder on every new drive
            record.had, record.folders, record.complete = {}, {"lib"}, False
    return record


def version_on(drive: Contents, record: Record) -> str:
    """The version of Cat Games on a drive with this record, or "none"."""
    if not record.present:
        return "none"
    return "unfinished" if record.interrupted else readme.version_in(drive.read(readme.PATH))
