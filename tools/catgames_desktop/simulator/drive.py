"""A simulated drive is a dict: each file's path, and its bytes or where they lie."""

import errno
from pathlib import Path


def read(source: Path | bytes) -> bytes:
    """The contents of a file on the drive."""
    return source if isinstance(source, bytes) else source.read_bytes()


def on_drive(path: str) -> str:
    """A path as a key of the drive: "" for the root."""
    parts: list[str] = []
    for part in path.split("/"):
        if part == "..":
            parts = parts[:-1]
        elif part not in ("", "."):
            parts.append(part)
    return "/".join(parts)


def missing(path: str) -> OSError:
    """The error for a file that is not on the drive."""
    return OSError(errno.ENOENT, f"No such file/directory: {path}")
