"""Reads what is on a drive."""

import os
from pathlib import Path

from catgames_desktop.installer import Refusal

SETTINGS = "settings.toml"
#: It is there from the first step of an install to the last.
MARKER = "catgames/INSTALLING"


def parents(path: str) -> list[str]:
    """The folders that lead to a path, outermost first."""
    return [path[:at] for at, letter in enumerate(path) if letter == "/"]


def _fail(error: OSError) -> None:
    if not isinstance(error, PermissionError):  # such as System Volume Information
        raise error


class Contents:
    """What is on a drive. As on a board, letter case makes no difference to a name."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.sizes: dict[str, int] = {}
        self.folders: set[str] = set()
        for top, folders, files in os.walk(root, onerror=_fail):
            for entry in folders + files:
                path = Path(top, entry)
                name = path.relative_to(root).as_posix()
                if path.is_symlink() or not (path.is_file() or path.is_dir()):
                    raise Refusal(f"not a CircuitPython drive: {name} is no plain file or folder")
                if entry in folders:
                    self.folders.add(name)
                else:
                    self.sizes[name] = path.stat().st_size
        self._names = {name.lower(): name for name in sorted([*self.sizes, *self.folders])}

    def spelt(self, path: str) -> str:
        """A path in the letter case that the drive already has for it."""
        folder, _, name = path.rpartition("/")
        if known := self._names.get(path.lower()):
            return known
        return f"{self.spelt(folder)}/{name}" if folder else name

    def read(self, path: str) -> bytes | None:
        """A file, if it is there."""
        name = self.spelt(path)
        return (self.root / name).read_bytes() if name in self.sizes else None
