"""Keeps one drive's trouble from the others, and one command from another's drive."""

import contextlib
import errno
import hashlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import filelock

from catgames_desktop.errors import UserError
from catgames_desktop.installer import Refusal, room
from catgames_desktop.installer.report import Outcome

_WRITE_PROTECTED = 19  # Windows' number for that error


def _in_words(error: OSError) -> str:
    if error.errno == errno.EROFS or getattr(error, "winerror", 0) == _WRITE_PROTECTED:
        return room.READ_ONLY
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "full drive: move some files off it, empty its bin, and repeat the command"
    return f"{error.strerror or error}: plug it in again and repeat the command"


@contextlib.contextmanager
def noted_in(outcome: Outcome) -> Iterator[None]:
    """Whatever goes wrong inside this becomes the outcome's problem."""
    try:
        yield
    except (Refusal, UserError) as error:
        outcome.problem = str(error)
    except OSError as error:
        outcome.problem = _in_words(error)


@contextlib.contextmanager
def alone_on(drive: Path) -> Iterator[None]:
    """Refuse a drive that another command is working on. The lock is on the computer."""
    name = hashlib.sha256(os.fsencode(os.path.normcase(drive.resolve()))).hexdigest()[:16]
    lock = filelock.FileLock(Path(tempfile.gettempdir(), f"catgames-{name}.lock"))
    try:
        lock.acquire(timeout=0)
    except filelock.Timeout:
        raise Refusal("busy drive: another catgames command is at work on it") from None
    try:
        yield
    finally:
        lock.release()
