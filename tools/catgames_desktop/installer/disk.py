"""The few things that are done to a disk. Each has reached it by the time it returns."""

import contextlib
import errno
import os
import shutil
import stat
import sys
from pathlib import Path


def read_only(path: Path) -> bool:
    """By the mount, or by the mode bits, which the system would let an administrator ignore."""
    if sys.platform == "win32":
        return path.is_file() and not os.access(path, os.W_OK)  # a folder's flag means nothing
    mounted_so = bool(os.statvfs(path).f_flag & os.ST_RDONLY)
    may_write = "w" in stat.filemode(path.stat().st_mode)
    return mounted_so or not may_write or not os.access(path, os.W_OK)


def room(path: Path, usual_cluster: int) -> tuple[int, int]:
    """The free bytes, and the bytes of a cluster."""
    if sys.platform == "win32":
        return shutil.disk_usage(path).free, usual_cluster
    return shutil.disk_usage(path).free, os.statvfs(path).f_frsize or usual_cluster


def _flush_folder(folder: Path) -> None:
    with contextlib.suppress(OSError):  # Windows cannot open a folder
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def write(path: Path, data: bytes) -> None:
    """Write and flush a file, and keep it out of the computer's cache where that can be done."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        if sys.platform == "darwin":
            import fcntl

            fcntl.fcntl(file, fcntl.F_NOCACHE, 1)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
        if sys.platform == "linux":
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    _flush_folder(path.parent)


def write_checked(path: Path, data: bytes) -> None:
    """Write a file, and read it back."""
    write(path, data)
    if path.read_bytes() != data:
        raise OSError(errno.EIO, "it reads back differently", str(path))


def move(source: Path, path: Path) -> None:
    """Give a finished file its name."""
    path.parent.mkdir(parents=True, exist_ok=True)
    os.replace(source, path)
    if sys.platform == "darwin":  # its attributes would take 4 KB for each file
        path.with_name(f"._{path.name}").unlink(missing_ok=True)
    _flush_folder(path.parent)


def remove(path: Path) -> None:
    """Remove a file, or an empty folder."""
    if path.is_dir():
        path.rmdir()
    else:
        path.unlink(missing_ok=True)  # macOS removes a `._` file along with its owner
    _flush_folder(path.parent)
